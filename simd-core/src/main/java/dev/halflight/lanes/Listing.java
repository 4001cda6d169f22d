package dev.halflight.lanes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints a kernel. Two kernels do the same if their listings are equal. */
public final class Listing {
    private final StringBuilder text = new StringBuilder();
    private final Map<Node, Integer> numbers = new HashMap<>();
    private String indent = "";

    private Listing() {}

    public static String of(List<Statement> kernel) {
        Listing listing = new Listing();
        listing.block(kernel);
        return listing.text.toString();
    }

    private void block(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Evaluate(Node value)) {
                name(value);
            } else if (statement instanceof Statement.Assign(Variable variable, Node value)) {
                line(variable + " = " + name(value));
            } else if (statement instanceof Statement.Store(ArrayId array, Node index, Node value)) {
                line(array + "[" + name(index) + "] = " + name(value));
            } else if (statement instanceof Statement.CopyPair(ArrayId source, Node from, ArrayId target, Node to)) {
                line(target + "[" + name(to) + "] = pair at " + source + "[" + name(from) + "]");
            } else if (statement instanceof Statement.Branch branch) {
                line(branch.repeats() ? "loop" : "once");
                indent += "  ";
                block(branch.header());
                line("leave unless " + name(branch.condition()));
                block(branch.body());
                indent = indent.substring(2);
            }
        }
    }

    private String name(Node root) {
        for (Node node : Node.inOrder(List.of(root), numbers::containsKey)) {
            numbers.put(node, numbers.size());
            StringBuilder line = new StringBuilder(known(node)).append(" = ").append(node.op());
            if (node.hasPayload()) {
                line.append(' ').append(node.payload());
            }
            for (Node operand : node.operands()) {
                line.append(' ').append(known(operand));
            }
            line(line.toString());
        }
        return known(root);
    }

    private String known(Node node) {
        return (node.varying() ? "v" : "s") + numbers.get(node);
    }

    private void line(String line) {
        text.append(indent).append(line).append('\n');
    }
}
