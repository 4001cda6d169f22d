package dev.halflight.lanes;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** Operations on 4, 8 or 16 lanes, as calls of the Vector API. It names the module's classes and never loads them. */
final class VectorInstructions implements Instructions {
    private static final ClassDesc VECTOR = named("Vector");
    private static final ClassDesc FLOATS = named("FloatVector");
    private static final ClassDesc INTS = named("IntVector");
    private static final ClassDesc MASK = named("VectorMask");
    private static final ClassDesc SPECIES = named("VectorSpecies");
    private static final ClassDesc OPERATORS = named("VectorOperators");
    private static final ClassDesc BINARY = OPERATORS.nested("Binary");
    private static final ClassDesc COMPARISON = OPERATORS.nested("Comparison");
    private static final ClassDesc CONVERSION = OPERATORS.nested("Conversion");

    private final String speciesField;

    VectorInstructions(int lanes) {
        speciesField = "SPECIES_" + lanes * Float.SIZE;
    }

    @Override
    public void before(CodeBuilder code, Node node) {
        if (node.op() == Op.LOAD || node.op() == Op.BROADCAST || node.op() == Op.LANE_INDEX) {
            pushSpecies(code, elementType(node));
        }
    }

    @Override
    public void afterOperand(CodeBuilder code, Node node, Node operand) {
        boolean needsCast = operand.type() == Type.MASK
                && operand.varying()
                && node.op() != Op.MASK_BITS
                && elementType(operand) != elementType(node);
        if (needsCast) {
            pushSpecies(code, elementType(node));
            code.invokevirtual(MASK, "cast", MethodTypeDesc.of(MASK, SPECIES));
        }
    }

    @Override
    public void after(CodeBuilder code, Node node) {
        ClassDesc result = classOf(node.type());
        ClassDesc peer = node.type() == Type.MASK ? MASK : VECTOR;
        switch (node.op()) {
            case ADD -> call(code, result, "add", result, peer);
            case SUBTRACT -> call(code, result, "sub", result, peer);
            case MULTIPLY -> call(code, result, "mul", result, peer);
            case DIVIDE -> call(code, result, "div", result, peer);
            case SQRT -> call(code, result, "sqrt", result);
            case ABS -> call(code, result, "abs", result);
            case LESS -> compare(code, node, "LT");
            case LESS_OR_EQUAL -> compare(code, node, "LE");
            case EQUAL -> compare(code, node, "EQ");
            case AND -> call(code, result, "and", result, peer);
            case OR -> call(code, result, "or", result, peer);
            case NOT -> call(code, result, "not", result);
            case SELECT -> call(code, result, "blend", result, VECTOR, MASK);
            case INT_MIN -> call(code, result, "min", result, peer);
            case INT_MAX -> call(code, result, "max", result, peer);
            case SHIFT_LEFT -> shift(code, node, "LSHL");
            case SHIFT_RIGHT -> shift(code, node, "ASHR");
            case SHIFT_RIGHT_UNSIGNED -> shift(code, node, "LSHR");
            case INT_TO_FLOAT -> {
                code.getstatic(OPERATORS, "I2F", CONVERSION).iconst_0();
                call(code, INTS, "convert", VECTOR, CONVERSION, CD_int);
                code.checkcast(FLOATS);
            }
            case FLOAT_TO_BITS -> call(code, FLOATS, "reinterpretAsInts", INTS);
            case BITS_TO_FLOAT -> call(code, INTS, "reinterpretAsFloats", FLOATS);
            case MASK_BITS -> {
                call(code, MASK, "toLong", CD_long);
                code.l2i();
            }
            case BROADCAST -> broadcast(code, node.type());
            case LANE_INDEX -> {
                code.getstatic(SCALAR, "LANE_INDICES", CD_int.arrayType()).iconst_0();
                load(code, Type.INT);
            }
            case PERMUTE -> call(code, INTS, "selectFrom", INTS, VECTOR);
            case PERMUTE_PAIR -> call(code, INTS, "selectFrom", INTS, VECTOR, VECTOR);
            case COMPRESS -> call(code, INTS, "compress", INTS, MASK);
            case LOAD -> load(code, node.type());
            default -> throw new IllegalArgumentException(node.op() + " has no vector instruction");
        }
    }

    /**
     * Pushes a variable, cast to its exact class. C2 forgets that class around a loop, and would box the vector whenever
     * the Vector API's shared type profile happened not to name it.
     */
    void loadVariable(CodeBuilder code, int slot) {
        pushSpecies(code, Type.INT);
        code.invokeinterface(SPECIES, "vectorType", MethodTypeDesc.of(CD_Class)).aload(slot);
        call(code, CD_Class, "cast", CD_Object, CD_Object);
        code.checkcast(INTS);
    }

    /** Consumes a vector, an array and an index. */
    static void store(CodeBuilder code, Type type) {
        call(
                code,
                classOf(type),
                "intoArray",
                CD_void,
                ScalarInstructions.primitive(type).arrayType(),
                CD_int);
    }

    static void pushPairSpecies(CodeBuilder code) {
        code.getstatic(INTS, "SPECIES_64", SPECIES);
    }

    /** Consumes a species, an array and an index. */
    static void load(CodeBuilder code, Type type) {
        ClassDesc array = ScalarInstructions.primitive(type).arrayType();
        code.invokestatic(classOf(type), "fromArray", MethodTypeDesc.of(classOf(type), SPECIES, array, CD_int));
    }

    private static void broadcast(CodeBuilder code, Type type) {
        if (type == Type.MASK) {
            code.invokeinterface(SPECIES, "maskAll", MethodTypeDesc.of(MASK, CD_boolean));
        } else {
            ClassDesc element = ScalarInstructions.primitive(type);
            code.invokestatic(classOf(type), "broadcast", MethodTypeDesc.of(classOf(type), SPECIES, element));
        }
    }

    private static void compare(CodeBuilder code, Node node, String operator) {
        code.getstatic(OPERATORS, operator, COMPARISON).swap();
        call(code, classOf(node.operand(0).type()), "compare", MASK, COMPARISON, VECTOR);
    }

    private static void shift(CodeBuilder code, Node node, String operator) {
        code.getstatic(OPERATORS, operator, BINARY).swap();
        call(code, INTS, "lanewise", INTS, BINARY, node.operand(1).varying() ? VECTOR : CD_int);
    }

    private static void call(
            CodeBuilder code, ClassDesc owner, String method, ClassDesc result, ClassDesc... parameters) {
        code.invokevirtual(owner, method, MethodTypeDesc.of(result, parameters));
    }

    private void pushSpecies(CodeBuilder code, Type type) {
        code.getstatic(classOf(type), speciesField, SPECIES);
    }

    /** The API's masks belong to float or int vectors: to those that were compared first. */
    private static Type elementType(Node node) {
        Node source = node;
        while (source.type() == Type.MASK) {
            if (source.op() == Op.BROADCAST) {
                return Type.FLOAT;
            }
            source = source.operand(0);
        }
        return source.type();
    }

    private static ClassDesc classOf(Type type) {
        return switch (type) {
            case FLOAT -> FLOATS;
            case INT -> INTS;
            case MASK -> MASK;
        };
    }

    private static ClassDesc named(String name) {
        return ClassDesc.of("jdk.incubator.vector", name);
    }
}
