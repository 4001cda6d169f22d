package dev.halflight.lanes;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.List;

/**
 * Turns a kernel into one flat method of a hidden class. No vector crosses a call of ours, so C2 keeps them all in
 * registers however many helpers described the kernel.
 */
public final class Emitter {
    private static final ClassDesc COMPILED = ClassDesc.of(Compiled.class.getName());
    private static final ClassDesc MEMORY = ClassDesc.of(Memory.class.getName());
    private static final MethodTypeDesc RUN = MethodTypeDesc.of(CD_int, MEMORY, CD_int, CD_int);
    private static final Instructions SCALAR = new ScalarInstructions();

    private final CodeBuilder code;
    private final Locals locals;
    private final Instructions wide;

    /** Names the local that holds an array's skew. */
    private record Skew(ArrayId array) {}

    private Emitter(CodeBuilder code, List<Statement> kernel, int lanes) {
        this.code = code;
        locals = new Locals(kernel);
        wide = lanes == 1 ? SCALAR : new VectorInstructions(lanes);
    }

    /** Returns the kernel as a class, which is unloaded once it is unreachable. Profilers show its {@code name}. */
    public static Compiled compile(String name, List<Statement> kernel, int lanes) {
        ClassDesc self = ClassDesc.of(Emitter.class.getPackageName(), name + lanes);
        byte[] bytes = ClassFile.of()
                .build(
                        self,
                        type -> type.withSuperclass(COMPILED)
                                .withMethodBody(
                                        INIT_NAME,
                                        MTD_void,
                                        ClassFile.ACC_PUBLIC,
                                        code -> code.aload(0)
                                                .invokespecial(COMPILED, INIT_NAME, MTD_void)
                                                .return_())
                                .withMethodBody(
                                        "run",
                                        RUN,
                                        ClassFile.ACC_PUBLIC,
                                        code -> new Emitter(code, kernel, lanes).method(kernel)));
        try {
            Class<?> type =
                    MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
            return (Compiled) type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load kernel " + name, e);
        }
    }

    static TypeKind kindOf(Type type) {
        return type == Type.FLOAT ? TypeKind.FLOAT : TypeKind.INT;
    }

    /** A select's operands go in the order of the API's {@code ifFalse.blend(ifTrue, mask)}. */
    static List<Node> pushOrder(Node node) {
        return node.op() == Op.SELECT ? node.operands().reversed() : node.operands();
    }

    private void method(List<Statement> kernel) {
        Label start = code.newLabel();
        code.iload(locals.slotOf(Variable.COUNT))
                .ifge(start)
                .iconst_0()
                .ireturn()
                .labelBinding(start);
        for (ArrayId array : locals.arrays()) {
            ClassDesc table = ScalarInstructions.primitive(array.type()).arrayType(2);
            code.aload(1).getfield(MEMORY, array.type() == Type.FLOAT ? "floats" : "ints", table);
            code.loadConstant(array.index()).aaload().astore(locals.slotOf(array));
            if (array.isSkewed()) {
                code.aload(1).getfield(MEMORY, "skews", CD_int.arrayType());
                code.loadConstant(array.index()).iaload().istore(locals.slotOf(new Skew(array)));
            }
        }
        code.iconst_0().istore(locals.slotOf(Variable.RESULT));
        block(kernel);
        code.iload(locals.slotOf(Variable.RESULT)).ireturn();
    }

    private void block(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Evaluate(Node value)) {
                push(value);
                code.pop();
            } else if (statement instanceof Statement.Assign(Variable variable, Node value)) {
                push(value);
                code.storeLocal(localKind(value), locals.slotOf(variable));
            } else if (statement instanceof Statement.Store store) {
                store(store);
            } else if (statement instanceof Statement.CopyPair copy) {
                copyPair(copy);
            } else if (statement instanceof Statement.Branch branch) {
                branch(branch);
            }
        }
    }

    private void store(Statement.Store store) {
        boolean vector = isVector(store.value());
        if (vector) {
            push(store.value());
        }
        pushElement(store.array(), store.index());
        if (vector) {
            VectorInstructions.store(code, store.array().type());
        } else {
            push(store.value());
            code.arrayStore(kindOf(store.array().type()));
        }
    }

    private void copyPair(Statement.CopyPair copy) {
        VectorInstructions.pushPairSpecies(code);
        pushElement(copy.source(), copy.from());
        VectorInstructions.load(code, Type.INT);
        pushElement(copy.target(), copy.to());
        VectorInstructions.store(code, Type.INT);
    }

    private void branch(Statement.Branch branch) {
        Label top = code.newBoundLabel();
        Label end = code.newLabel();
        locals.changeLoopDepth(branch.repeats() ? 1 : 0);
        block(branch.header());
        // Conditions are always "one int is less than another", the shape in which C2 recognises counted loops.
        push(branch.condition().operand(0));
        push(branch.condition().operand(1));
        code.if_icmpge(end);
        block(branch.body());
        if (branch.repeats()) {
            code.goto_(top);
            locals.changeLoopDepth(-1);
        }
        code.labelBinding(end);
    }

    /** Pushes an array and an index. */
    private void pushElement(ArrayId array, Node index) {
        code.aload(locals.slotOf(array));
        push(index);
        if (array.isSkewed()) {
            code.iload(locals.slotOf(new Skew(array))).iadd();
        }
    }

    private void push(Node node) {
        Integer known = locals.use(node);
        if (known != null) {
            code.loadLocal(localKind(node), known);
            return;
        }
        if (node.op() == Op.LOCAL && node.varying() && wide instanceof VectorInstructions vectors) {
            vectors.loadVariable(code, locals.slotOf(node.payload()));
        } else if (node.op() == Op.LOCAL) {
            code.loadLocal(localKind(node), locals.slotOf(node.payload()));
        } else {
            compute(node);
        }
        Integer slot = locals.keep(node);
        if (slot != null) {
            code.dup().storeLocal(localKind(node), slot);
        }
    }

    private void compute(Node node) {
        boolean varying = node.op() == Op.MASK_BITS || node.varying();
        Instructions instructions = varying ? wide : SCALAR;
        instructions.before(code, node);
        if (node.op() == Op.LOAD) {
            pushElement((ArrayId) node.payload(), node.operand(0));
        } else {
            for (Node operand : pushOrder(node)) {
                push(operand);
                instructions.afterOperand(code, node, operand);
            }
        }
        instructions.after(code, node);
    }

    private boolean isVector(Node node) {
        return node.varying() && wide instanceof VectorInstructions;
    }

    private TypeKind localKind(Node node) {
        return isVector(node) ? TypeKind.REFERENCE : kindOf(node.type());
    }
}
