package dev.halflight.shading;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Type;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The loop that evaluates some expressions for each fragment of a batch.
 *
 * @param stores the value for each channel that it writes
 * @param inputs the channels in which earlier kernels have left values
 */
record StageKernel(Map<Integer, Node> stores, Map<Node, Integer> inputs) implements Consumer<KernelBuilder> {
    @Override
    public void accept(KernelBuilder k) {
        List<Node> order =
                Node.inOrder(List.copyOf(stores.values()), node -> !node.varying() || inputs.containsKey(node));
        for (Node node : order) {
            for (Node operand : node.operands()) {
                if (!operand.varying()) {
                    k.hoist(operand);
                }
            }
        }
        k.eachVector(k.count(), at -> {
            Map<Node, Node> placed = new HashMap<>();
            for (Node node : order) {
                List<Node> operands = new ArrayList<>();
                for (Node operand : node.operands()) {
                    operands.add(place(operand, placed, at));
                }
                placed.put(
                        node,
                        node.op() == Op.SYMBOL
                                ? Channels.load((Integer) node.payload(), at).node()
                                : node.withOperands(operands));
            }
            // Every value is computed before any is stored, since a sum over lights writes the channels that it reads.
            List<Lanes> values = new ArrayList<>();
            for (Node node : stores.values()) {
                Node value = place(node, placed, at);
                values.add(k.let(
                        value.type() == Type.MASK ? new Mask(value).select(Lanes.ONE, Lanes.ZERO) : new Lanes(value)));
            }
            int next = 0;
            for (int channel : stores.keySet()) {
                Channels.store(k, channel, at, values.get(next++));
            }
        });
    }

    private Node place(Node node, Map<Node, Node> placed, IntLanes at) {
        Integer channel = inputs.get(node);
        if (channel == null) {
            return Objects.requireNonNullElse(placed.get(node), node);
        }
        return placed.computeIfAbsent(node, _ -> {
            Lanes value = Channels.load(channel, at);
            return node.type() == Type.MASK ? value.greaterThan(0).node() : value.node();
        });
    }
}
