package dev.halflight.kernel;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.shader.Lanes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Rewrites expressions into what the emitter takes: only primitive operations, explicit broadcasts, and each common
 * subexpression once. Loads are never merged, since a store may lie between them.
 */
final class Canonicalizer {
    private final Map<Node, Node> rewritten;
    private final Map<List<Object>, Node> byShape;

    Canonicalizer() {
        rewritten = new HashMap<>();
        byShape = new HashMap<>();
    }

    /** Starts a nested block, which sees the outer block's values and keeps its own to itself. */
    Canonicalizer(Canonicalizer outer) {
        rewritten = new HashMap<>(outer.rewritten);
        byShape = new HashMap<>(outer.byShape);
    }

    Node rewrite(Node node) {
        Node known = rewritten.get(node);
        if (known == null) {
            known = rewriteAnew(node);
            rewritten.put(node, known);
        }
        return known;
    }

    /** Rewrites a node so that it has a value in every lane. */
    Node rewriteVarying(Node node) {
        Node value = rewrite(node);
        return value.varying() ? value : intern(new Node(Op.BROADCAST, node.type(), List.of(value), null, true));
    }

    private Node rewriteAnew(Node node) {
        Lanes expansion = Approximations.expand(node);
        if (expansion != null) {
            return rewrite(expansion.node());
        }
        for (int side = 0; side < node.operands().size(); side++) {
            if (isIdentity(node.op(), node.operand(side), side)) {
                return rewrite(node.operand(1 - side));
            }
        }
        boolean isShift =
                node.op() == Op.SHIFT_LEFT || node.op() == Op.SHIFT_RIGHT || node.op() == Op.SHIFT_RIGHT_UNSIGNED;
        List<Node> operands = new ArrayList<>();
        for (Node operand : node.operands()) {
            boolean staysShared = !node.varying()
                    || node.op() == Op.LOAD
                    || node.op() == Op.BROADCAST
                    || (isShift && !operands.isEmpty());
            operands.add(staysShared ? rewrite(operand) : rewriteVarying(operand));
        }
        Node copy =
                new Node(node.op(), node.type(), operands, node.hasPayload() ? node.payload() : null, node.varying());
        return node.op() == Op.LOAD || node.op() == Op.LOCAL ? copy : intern(copy);
    }

    private Node intern(Node node) {
        List<Object> shape = List.of(node.op(), node.hasPayload() ? node.payload() : node.operands());
        return Objects.requireNonNullElse(byShape.putIfAbsent(shape, node), node);
    }

    private static boolean isIdentity(Op op, Node operand, int side) {
        if (operand.op() != Op.CONSTANT) {
            return false;
        }
        double value = ((Number) operand.payload()).doubleValue();
        return switch (op) {
            case MULTIPLY -> value == 1;
            case ADD, OR -> value == 0;
            case SUBTRACT, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> value == 0 && side == 1;
            default -> false;
        };
    }
}
