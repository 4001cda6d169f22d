package dev.halflight.lanes;

import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;

/** The bytecode for each operation. Operands are pushed between {@link #before} and {@link #after}. */
interface Instructions {
    ClassDesc SCALAR = ClassDesc.of(Scalar.class.getName());

    /** Pushes what goes beneath the operands. */
    default void before(CodeBuilder code, Node node) {}

    /** Adapts the operand just pushed. */
    default void afterOperand(CodeBuilder code, Node node, Node operand) {}

    /** Replaces the operands with the result. */
    void after(CodeBuilder code, Node node);
}
