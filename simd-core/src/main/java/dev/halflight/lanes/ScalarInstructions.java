package dev.halflight.lanes;

import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.MethodTypeDesc;

/** Operations on one lane, or on a value that all lanes share. */
final class ScalarInstructions implements Instructions {
    private static final ClassDesc MATH = ClassDesc.of("java.lang.Math");

    static ClassDesc primitive(Type type) {
        return switch (type) {
            case FLOAT -> CD_float;
            case INT -> CD_int;
            case MASK -> CD_boolean;
        };
    }

    @Override
    public void after(CodeBuilder code, Node node) {
        boolean isFloat = node.type() == Type.FLOAT;
        switch (node.op()) {
            case CONSTANT -> code.loadConstant((ConstantDesc) node.payload());
            case LANE_INDEX -> code.iconst_0();
            case ADD -> code.with(OperatorInstruction.of(isFloat ? Opcode.FADD : Opcode.IADD));
            case SUBTRACT -> code.with(OperatorInstruction.of(isFloat ? Opcode.FSUB : Opcode.ISUB));
            case MULTIPLY -> code.with(OperatorInstruction.of(isFloat ? Opcode.FMUL : Opcode.IMUL));
            case DIVIDE -> code.fdiv();
            case SQRT -> call(code, SCALAR, "sqrt", node);
            case ABS -> call(code, MATH, "abs", node);
            case LESS -> call(code, SCALAR, "less", node);
            case LESS_OR_EQUAL -> call(code, SCALAR, "lessOrEqual", node);
            case EQUAL -> call(code, SCALAR, "equal", node);
            case AND -> code.iand();
            case OR -> code.ior();
            case NOT -> code.iconst_1().ixor();
            case SELECT -> call(code, SCALAR, "select", node);
            case INT_MIN -> call(code, MATH, "min", node);
            case INT_MAX -> call(code, MATH, "max", node);
            case SHIFT_LEFT -> code.ishl();
            case SHIFT_RIGHT -> code.ishr();
            case SHIFT_RIGHT_UNSIGNED -> code.iushr();
            case INT_TO_FLOAT -> code.i2f();
            case FLOAT_TO_INT -> code.f2i();
            case FLOAT_TO_BITS -> call(code, CD_Float, "floatToRawIntBits", node);
            case BITS_TO_FLOAT -> call(code, CD_Float, "intBitsToFloat", node);
            case TRAILING_ZEROS -> call(code, CD_Integer, "numberOfTrailingZeros", node);
            case BIT_COUNT -> call(code, CD_Integer, "bitCount", node);
            case MASK_BITS, BROADCAST -> {}
            case LOAD -> code.arrayLoad(Emitter.kindOf(node.type()));
            default -> throw new IllegalArgumentException(node.op() + " has no scalar instruction");
        }
    }

    private static void call(CodeBuilder code, ClassDesc owner, String method, Node node) {
        ClassDesc[] parameters = new ClassDesc[node.operands().size()];
        int next = 0;
        for (Node operand : Emitter.pushOrder(node)) {
            parameters[next++] = primitive(operand.type());
        }
        code.invokestatic(owner, method, MethodTypeDesc.of(primitive(node.type()), parameters));
    }
}
