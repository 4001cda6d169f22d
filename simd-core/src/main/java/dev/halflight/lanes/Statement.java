package dev.halflight.lanes;

import java.util.List;

/** One step of a kernel. A node is computed by the first statement that needs it, and is in scope until its block ends. */
public sealed interface Statement {
    /** Computes a value now, before later statements change what it reads. */
    record Evaluate(Node value) implements Statement {}

    record Assign(Variable variable, Node value) implements Statement {}

    /** Writes one element for each lane if the value varies, else a single one. */
    record Store(ArrayId array, Node index, Node value) implements Statement {}

    /** Copies two adjacent ints, in one move; only for vector kernels. */
    record CopyPair(ArrayId source, Node from, ArrayId target, Node to) implements Statement {}

    /** Runs {@code header}, then {@code body} if the shared condition holds, and again from the top if it repeats. */
    record Branch(List<Statement> header, Node condition, List<Statement> body, boolean repeats) implements Statement {}
}
