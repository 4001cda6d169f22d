package dev.halflight.kernel;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Statement;
import dev.halflight.lanes.Type;
import dev.halflight.lanes.Variable;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Records the statements of a kernel for one lane count. An expression is computed by the first statement that uses
 * it; {@link #let} computes it earlier, ahead of a loop or of a store to what it reads.
 */
public final class KernelBuilder {
    /** The lanes of the widest machine. Kernels work on multiples of it at every lane count, so none has a tail loop. */
    public static final int BLOCK = 16;

    public static final int BLOCK_BITS = Integer.numberOfTrailingZeros(BLOCK);
    /** A bit for each lane of a block. */
    public static final int ALL_LANES = (1 << BLOCK) - 1;

    private final int lanes;
    private List<Statement> statements = new ArrayList<>();
    private Canonicalizer scope = new Canonicalizer();
    private int variableCount = Variable.RESULT.number() + 1;

    KernelBuilder(int lanes) {
        this.lanes = lanes;
    }

    /** Rounds a count up to whole blocks. */
    public static int padded(int count) {
        return (count + BLOCK - 1) & -BLOCK;
    }

    public int lanes() {
        return lanes;
    }

    public IntLanes first() {
        return new Counter(Variable.FIRST).get();
    }

    public IntLanes count() {
        return new Counter(Variable.COUNT).get();
    }

    /** Returns the kernel's result, which starts at zero. */
    public Counter result() {
        return new Counter(Variable.RESULT);
    }

    /** Returns a new variable, which varies by lane if its first value does. */
    public Counter variable(IntLanes initial) {
        Counter variable = new Counter(
                new Variable(variableCount++, Type.INT, initial.node().varying()));
        variable.set(initial);
        return variable;
    }

    public Lanes let(Lanes value) {
        statements.add(new Statement.Evaluate(scope.rewrite(value.node())));
        return value;
    }

    public IntLanes let(IntLanes value) {
        statements.add(new Statement.Evaluate(scope.rewrite(value.node())));
        return value;
    }

    /** Computes a shared value of any type now, ahead of the loop that uses it. */
    public void hoist(Node value) {
        if (value.op() != Op.CONSTANT) {
            statements.add(new Statement.Evaluate(scope.rewrite(value)));
        }
    }

    /** Writes an element for each lane. */
    public void store(Floats array, IntLanes index, Lanes value) {
        statements.add(
                new Statement.Store(array.id(), scope.rewrite(index.node()), scope.rewriteVarying(value.node())));
    }

    /** Writes an element for each lane. */
    public void store(Ints array, IntLanes index, IntLanes value) {
        statements.add(
                new Statement.Store(array.id(), scope.rewrite(index.node()), scope.rewriteVarying(value.node())));
    }

    /** Writes one shared value. */
    public void set(Ints array, IntLanes index, IntLanes value) {
        statements.add(new Statement.Store(array.id(), scope.rewrite(index.node()), scope.rewrite(value.node())));
    }

    /** Copies two adjacent elements. */
    public void copyPair(Ints source, IntLanes from, Ints target, IntLanes to) {
        if (lanes == 1) {
            set(target, to, source.get(from));
            set(target, to.add(1), source.get(from.add(1)));
        } else {
            statements.add(new Statement.CopyPair(
                    source.id(), scope.rewrite(from.node()), target.id(), scope.rewrite(to.node())));
        }
    }

    /** Runs {@code body} if a comparison of two shared ints holds. */
    public void when(Mask condition, Runnable body) {
        branch(() -> condition, body, false);
    }

    /** Runs {@code body} while a comparison of two shared ints holds. */
    public void loop(Supplier<Mask> condition, Runnable body) {
        branch(condition, body, true);
    }

    /** Runs {@code body} for {@code from}, {@code from + step} and so on, below {@code to}. */
    public void range(IntLanes from, IntLanes to, int step, Consumer<IntLanes> body) {
        range(from, to, IntLanes.of(step), body);
    }

    /**
     * Like {@link #range}, for loops of few turns. The step is hidden from C2, which would otherwise wrap the loop in
     * the set-up, unrolled and clean-up copies that only pay on long ones.
     */
    public void shortRange(IntLanes from, IntLanes to, int step, Consumer<IntLanes> body) {
        range(from, to, let(count().shiftRightUnsigned(31).add(step)), body);
    }

    /** Like {@link #range(IntLanes, IntLanes, int, Consumer)}, with a step that the kernel works out. */
    public void range(IntLanes from, IntLanes to, IntLanes step, Consumer<IntLanes> body) {
        Counter counter = variable(from);
        let(to);
        loop(() -> counter.get().lessThan(to), () -> {
            IntLanes index = counter.get();
            body.accept(index);
            counter.set(index.add(step));
        });
    }

    /** Runs {@code body} on the elements below {@code count}, a vector at a time. */
    public void eachVector(IntLanes count, Consumer<IntLanes> body) {
        range(IntLanes.ZERO, count, lanes, body);
    }

    /** Runs {@code body} on each vector of one block, passing the number of its first lane. */
    public void eachPartOfBlock(Consumer<IntLanes> body) {
        if (lanes == BLOCK) {
            body.accept(IntLanes.ZERO);
        } else {
            eachVector(IntLanes.of(BLOCK), body);
        }
    }

    /** Returns a bit for each lane of the block that starts at an index and passes a test. */
    public IntLanes bitsOfBlock(IntLanes block, Function<IntLanes, Mask> test) {
        return bitsOf(BLOCK, block, test);
    }

    /** Likewise for {@code length} elements, which are whole vectors. */
    public IntLanes bitsOf(int length, IntLanes first, Function<IntLanes, Mask> test) {
        IntLanes bits = IntLanes.ZERO;
        for (int part = 0; part < length; part += lanes) {
            bits = bits.or(IntLanes.bitsOf(test.apply(first.add(part))).shiftLeft(part));
        }
        return let(bits);
    }

    /** Returns 1 if any of a block's bits is set and otherwise 0, so that lists can grow without a branch. */
    public static IntLanes oneIfAny(IntLanes blockBits) {
        return blockBits.add(ALL_LANES).shiftRight(BLOCK);
    }

    List<Statement> statements() {
        return statements;
    }

    private void branch(Supplier<Mask> condition, Runnable body, boolean repeats) {
        List<Statement> outerStatements = statements;
        Canonicalizer outerScope = scope;
        scope = new Canonicalizer(outerScope);
        List<Statement> header = new ArrayList<>();
        statements = header;
        Node test = condition.get().node();
        if (test.op() != Op.LESS || test.varying() || test.operand(0).type() != Type.INT) {
            throw new IllegalArgumentException("a branch must test whether one shared int is less than another");
        }
        Node rewritten = Node.of(Op.LESS, Type.MASK, scope.rewrite(test.operand(0)), scope.rewrite(test.operand(1)));
        statements = new ArrayList<>();
        body.run();
        outerStatements.add(new Statement.Branch(header, rewritten, statements, repeats));
        statements = outerStatements;
        scope = outerScope;
    }

    /** A mutable int of the kernel. */
    public final class Counter {
        private final Variable variable;

        private Counter(Variable variable) {
            this.variable = variable;
        }

        /** Returns the value that it has at this point. */
        public IntLanes get() {
            return let(new IntLanes(new Node(Op.LOCAL, Type.INT, List.of(), variable, variable.varying())));
        }

        public void set(IntLanes value) {
            Node node = variable.varying() ? scope.rewriteVarying(value.node()) : scope.rewrite(value.node());
            statements.add(new Statement.Assign(variable, node));
        }

        public void add(IntLanes amount) {
            set(get().add(amount));
        }
    }
}
