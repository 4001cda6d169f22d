package dev.halflight.shading;

import dev.halflight.kernel.BoundedCache;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the expressions of one program into kernels. A value that a later kernel needs goes through a channel of its own.
 *
 * <p>A kernel ends where other code must run, such as a texture fetch, or where it grows too long for C2 to keep its
 * vectors in registers. It also ends where its chain of dependent operations grows long: a CPU overlaps the turns of a
 * loop only while their waiting operations fit its scheduler, and Blinn-Phong in one loop is under half as fast.
 */
final class Stages {
    private static final int MAX_OPERATIONS = 120;
    private static final int MAX_LATENCY_CYCLES = 60;
    /** Kernels with the same listing are one, so that programs share their compiled and hot code. */
    private static final BoundedCache<String, Kernel> KERNELS = new BoundedCache<>(1024);

    private final Map<Node, Stage> owners = new HashMap<>();
    private final Map<Node, Integer> spills = new HashMap<>();
    private final List<Stage> stages = new ArrayList<>();
    private List<Step> steps = new ArrayList<>();
    private @Nullable Stage open;
    private int channelCount;

    Stages(int firstFreeChannel) {
        channelCount = firstFreeChannel;
    }

    /** Returns a channel's value for the fragment being shaded. */
    static Lanes read(int channel) {
        return new Lanes(Node.symbol(channel));
    }

    static Vec3 read3(int channel) {
        return Vec3.of(i -> read(channel + i));
    }

    /** Returns the first of some unused channels. */
    int allocate(int count) {
        channelCount += count;
        return channelCount - count;
    }

    int channelCount() {
        return channelCount;
    }

    void write(int channel, Lanes value) {
        compute(List.of(value.node()));
        Stage stage = stage();
        stage.use(value.node());
        stage.stores.put(channel, value.node());
    }

    void write(int channel, Vec3 value) {
        for (int i = 0; i < 3; i++) {
            write(channel + i, value.get(i));
        }
    }

    /** Computes values now, though nothing uses them yet. */
    void compute(List<Node> values) {
        for (Node node : Node.inOrder(values, known -> isFree(known) || owners.containsKey(known))) {
            if (stage().operations >= MAX_OPERATIONS || stage().readyAt(node) > MAX_LATENCY_CYCLES) {
                open = null;
            }
            Stage stage = stage();
            stage.readyAt.put(node, stage.readyAt(node));
            stage.operations += isExpanded(node.op()) ? 20 : 1;
            node.operands().forEach(stage::use);
            owners.put(node, stage);
        }
    }

    /** Runs other code after all that has been written so far. */
    void then(Step step) {
        open = null;
        steps.add(step);
    }

    /** Returns the steps that {@code body} adds, in place of adding them here. */
    Step[] nested(Runnable body) {
        List<Step> outer = steps;
        open = null;
        steps = new ArrayList<>();
        body.run();
        Step[] inner = steps.toArray(new Step[0]);
        open = null;
        steps = outer;
        return inner;
    }

    Step[] finish() {
        for (Stage stage : stages) {
            stage.finish();
        }
        return steps.toArray(new Step[0]);
    }

    private Stage stage() {
        if (open == null) {
            open = new Stage();
            stages.add(open);
            steps.add(open);
        }
        return open;
    }

    /** Shared values and channels are read again wherever they are needed. */
    private static boolean isFree(Node node) {
        return !node.varying() || node.op() == Op.SYMBOL;
    }

    private static boolean isExpanded(Op op) {
        return op == Op.EXP2 || op == Op.EXP2_OF_NEGATIVE || op == Op.LOG2 || op == Op.SIN || op == Op.FLOOR;
    }

    /** Roughly, on current processors. */
    private static int latencyOf(Op op) {
        return switch (op) {
            case SQRT -> 14;
            case DIVIDE -> 11;
            case SATURATE, ADD, SUBTRACT, MULTIPLY -> 3;
            default -> isExpanded(op) ? 26 : 1;
        };
    }

    private final class Stage implements Step {
        final Map<Integer, Node> stores = new LinkedHashMap<>();
        final Map<Node, Integer> readyAt = new HashMap<>();
        int operations;
        private @Nullable Kernel kernel;

        /** Returns the cycle at which a value would be known if this kernel computed it. */
        int readyAt(Node node) {
            int start = 0;
            for (Node operand : node.operands()) {
                start = Math.max(start, readyAt.getOrDefault(operand, 0));
            }
            return start + latencyOf(node.op());
        }

        void use(Node node) {
            Stage owner = owners.get(node);
            if (owner != null && owner != this && !spills.containsKey(node)) {
                spills.put(node, allocate(1));
                owner.stores.put(spills.get(node), node);
            }
        }

        void finish() {
            Map<Node, Integer> inputs = new HashMap<>(spills);
            inputs.keySet().removeIf(node -> owners.get(node) == this);
            Kernel described = new Kernel("Shade", new StageKernel(stores, inputs));
            kernel = KERNELS.get(described.listing(KernelBuilder.BLOCK), _ -> described);
        }

        @Override
        public void run(ShadingUnit unit, int count) {
            Objects.requireNonNull(kernel).run(unit.context, 0, count);
        }
    }
}
