package dev.halflight.lanes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One immutable step of an expression over lanes. Nodes are compared by identity. */
public final class Node {
    private final Op op;
    private final Type type;
    private final List<Node> operands;
    private final @Nullable Object payload;
    private final boolean varying;

    public Node(Op op, Type type, List<Node> operands, @Nullable Object payload, boolean varying) {
        this.op = op;
        this.type = type;
        this.operands = operands;
        this.payload = payload;
        this.varying = varying;
    }

    /** Returns a lane-by-lane operation, which varies if an operand does. */
    public static Node of(Op op, Type type, Node... operands) {
        boolean varying = false;
        for (Node operand : operands) {
            varying |= operand.varying;
        }
        return new Node(op, type, List.of(operands), null, varying);
    }

    public static Node constant(float value) {
        return new Node(Op.CONSTANT, Type.FLOAT, List.of(), value, false);
    }

    public static Node constant(int value) {
        return new Node(Op.CONSTANT, Type.INT, List.of(), value, false);
    }

    public static Node symbol(Object meaning, Node... operands) {
        return new Node(Op.SYMBOL, Type.FLOAT, List.of(operands), meaning, true);
    }

    public Op op() {
        return op;
    }

    public Type type() {
        return type;
    }

    public List<Node> operands() {
        return operands;
    }

    public Node operand(int index) {
        return operands.get(index);
    }

    public boolean hasPayload() {
        return payload != null;
    }

    public Object payload() {
        return Objects.requireNonNull(payload);
    }

    /** Returns whether lanes may differ. A value that all share is computed once, by scalar code. */
    public boolean varying() {
        return varying;
    }

    /** Returns the same operation on other operands. */
    public Node withOperands(List<Node> replacements) {
        if (replacements.equals(operands)) {
            return this;
        }
        return payload == null && op != Op.MASK_BITS
                ? of(op, type, replacements.toArray(new Node[0]))
                : new Node(op, type, List.copyOf(replacements), payload, varying);
    }

    /** Lists each node under {@code roots} once, after its operands, and leaves out all under those {@code known}. */
    public static List<Node> inOrder(List<Node> roots, Predicate<Node> known) {
        // An explicit stack, since a user's shader may nest deeper than the call stack allows.
        List<Node> order = new ArrayList<>();
        Set<Node> opened = new HashSet<>();
        Set<Node> listed = new HashSet<>();
        Deque<Node> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (listed.contains(node) || known.test(node)) {
                continue;
            }
            if (opened.add(node)) {
                pending.push(node);
                for (Node operand : node.operands.reversed()) {
                    pending.push(operand);
                }
            } else {
                listed.add(node);
                order.add(node);
            }
        }
        return order;
    }
}
