package dev.halflight.composite;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Samples;
import dev.halflight.raster.Tile;
import dev.halflight.resolve.Batch;
import dev.halflight.resolve.Varying;
import dev.halflight.shader.Mask;
import dev.halflight.shader.Vec3;
import dev.halflight.shading.Program;
import java.util.Arrays;

/**
 * A tile's shaded blended fragments, kept as stacks of blocks until all are known. Each lane of a stack is then
 * sorted on its own by Batcher's odd-even merge network, so the order is right in every pixel, however triangles cross.
 * Clusters come from near to far, so most stacks need no sorting.
 */
public final class Layers {
    private static final int BLOCK = KernelBuilder.BLOCK;
    /** Each layer is a block each of red, green, blue, alpha, depth, instance and samples, all as bits. */
    private static final Ints VALUES = Ints.named("layers");

    private static final int ALPHA = 3 * BLOCK;
    private static final int DEPTH = 4 * BLOCK;
    private static final int INSTANCE = 5 * BLOCK;
    private static final int SAMPLES = 6 * BLOCK;
    private static final int SIZE = 7 * BLOCK;

    /** Pairs of ints for a kernel: two layers to put in order, or a layer and its block. */
    private static final Ints PAIRS = Ints.named("layerPairs");

    /** For each pixel the depth of its last fragment; then for each block, whether any came out of order. */
    private static final Ints ARRIVALS = Ints.named("layerArrivals");

    private static final int OUT_OF_ORDER = Tile.PLANE;
    private static final Kernel STORE = new Kernel("StoreLayers", Layers::store);
    private static final Kernel ORDER = new Kernel("OrderLayers", Layers::order);
    private static final Samples.Kernels COMPOSITE = new Samples.Kernels("CompositeLayers", Layers::composite);

    private final Context context;
    private final int[] pairs;
    private final int[] newestOfBlock = new int[Tile.PLANE / BLOCK];
    private final int[] oldestOfBlock = new int[newestOfBlock.length];
    private final int[] arrivals;
    private int[] values = new int[0];
    private int[] newer = new int[0];
    private int[] stack = new int[0];
    private int count;
    private int pairsEnd;

    public Layers(Context context) {
        this.context = context;
        pairs = PAIRS.bind(context, new int[1024]);
        arrivals = ARRIVALS.bind(context, new int[OUT_OF_ORDER + newestOfBlock.length]);
    }

    public void clear() {
        count = 0;
        pairsEnd = 0;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Keeps a shaded batch of one instance. */
    public void add(Batch batch, int instance) {
        if (isEmpty()) {
            Arrays.fill(oldestOfBlock, -1);
            Arrays.fill(arrivals, -1);
            Arrays.fill(arrivals, OUT_OF_ORDER, arrivals.length, 0);
        }
        values = VALUES.bind(context, Grow.toFit(values, Math.multiplyExact(count + batch.blockSlots(), SIZE)));
        newer = Grow.toFit(newer, count + batch.blockSlots());
        pairs[0] = instance;
        STORE.run(context, count * SIZE, batch.blockSlots());
        for (int slot = 0; slot < batch.blockSlots(); slot++) {
            int block = batch.block(slot) / BLOCK;
            if (oldestOfBlock[block] < 0) {
                oldestOfBlock[block] = count;
            } else {
                newer[newestOfBlock[block]] = count;
            }
            newer[count] = -1;
            newestOfBlock[block] = count++;
        }
    }

    /** Sorts the layers and adds them to the {@link Accumulator}, nearest first. */
    public void composite(Samples samples) {
        for (int block = 0; block < newestOfBlock.length; block++) {
            if (arrivals[OUT_OF_ORDER + block] != 0) {
                sort(loadStack(block));
            }
        }
        flush(ORDER);
        for (int block = 0; block < newestOfBlock.length; block++) {
            for (int layer = oldestOfBlock[block]; layer >= 0; layer = newer[layer]) {
                addPair(COMPOSITE.of(samples), layer * SIZE, block * BLOCK);
            }
        }
        flush(COMPOSITE.of(samples));
    }

    private int loadStack(int block) {
        int height = 0;
        for (int layer = oldestOfBlock[block]; layer >= 0; layer = newer[layer]) {
            stack = Grow.toFit(stack, height + 1);
            stack[height++] = layer * SIZE;
        }
        return height;
    }

    private void sort(int height) {
        for (int run = 1; run < height; run *= 2) {
            for (int gap = run; gap > 0; gap /= 2) {
                for (int start = gap & (run - 1); start + gap < height; start += 2 * gap) {
                    for (int i = start; i < start + gap && i + gap < height; i++) {
                        if ((i ^ (i + gap)) < 2 * run) {
                            addPair(ORDER, stack[i], stack[i + gap]);
                        }
                    }
                }
            }
        }
    }

    private void addPair(Kernel kernel, int first, int second) {
        pairs[pairsEnd++] = first;
        pairs[pairsEnd++] = second;
        if (pairsEnd == pairs.length) {
            flush(kernel);
        }
    }

    private void flush(Kernel kernel) {
        if (pairsEnd > 0) {
            kernel.run(context, 0, pairsEnd);
            pairsEnd = 0;
        }
    }

    private static void store(KernelBuilder k) {
        IntLanes first = k.first();
        IntLanes instance = k.let(PAIRS.get(0));
        Batch.eachBlock(k, k.count(), (fragment, pixel, samples) -> {
            IntLanes layer = first.add(
                            fragment.shiftRight(KernelBuilder.BLOCK_BITS).mul(SIZE))
                    .add(fragment.and(BLOCK - 1));
            for (int channel = 0; channel < 4; channel++) {
                k.store(
                        VALUES,
                        layer.add(channel * BLOCK),
                        IntLanes.bitsOf(Channels.load(Program.COLOR + channel, fragment)));
            }
            // An idle lane's depth could be NaN, whose bits would steer the sort differently on another CPU.
            IntLanes depth = IntLanes.bitsOf(Channels.load(Varying.DEPTH.channel(), fragment));
            k.store(VALUES, layer.add(DEPTH), IntLanes.select(samples.greaterThan(0), depth, IntLanes.ZERO));
            k.store(VALUES, layer.add(INSTANCE), instance);
            k.store(VALUES, layer.add(SAMPLES), samples);
            IntLanes last = k.let(ARRIVALS.load(pixel));
            Mask isActive = samples.greaterThan(0);
            k.store(ARRIVALS, pixel, IntLanes.select(isActive, depth, last));
            IntLanes flag = pixel.shiftRight(KernelBuilder.BLOCK_BITS).add(OUT_OF_ORDER);
            k.set(
                    ARRIVALS,
                    flag,
                    ARRIVALS.get(flag)
                            .or(IntLanes.bitsOf(
                                    isActive.and(depth.greaterThan(last).not()))));
        });
    }

    private static void order(KernelBuilder k) {
        k.range(
                IntLanes.ZERO,
                k.count(),
                2,
                pair -> k.eachPartOfBlock(part -> {
                    IntLanes front = k.let(PAIRS.get(pair).add(part));
                    IntLanes back = k.let(PAIRS.get(pair.add(1)).add(part));
                    IntLanes[] a = new IntLanes[SIZE / BLOCK];
                    IntLanes[] b = new IntLanes[SIZE / BLOCK];
                    Arrays.setAll(a, field -> k.let(VALUES.load(front.add(field * BLOCK))));
                    Arrays.setAll(b, field -> k.let(VALUES.load(back.add(field * BLOCK))));
                    Mask laterAtSameDepth = b[DEPTH / BLOCK]
                            .equalTo(a[DEPTH / BLOCK])
                            .and(b[INSTANCE / BLOCK].greaterThan(a[INSTANCE / BLOCK]));
                    Mask swap = b[DEPTH / BLOCK].lessThan(a[DEPTH / BLOCK]).or(laterAtSameDepth);
                    for (int field = 0; field < a.length; field++) {
                        k.store(VALUES, front.add(field * BLOCK), IntLanes.select(swap, b[field], a[field]));
                        k.store(VALUES, back.add(field * BLOCK), IntLanes.select(swap, a[field], b[field]));
                    }
                }));
    }

    private static void composite(KernelBuilder k, Samples samples) {
        k.range(
                IntLanes.ZERO,
                k.count(),
                2,
                pair -> k.eachPartOfBlock(part -> {
                    IntLanes layer = k.let(PAIRS.get(pair).add(part));
                    Accumulator.addLayer(
                            k,
                            samples,
                            PAIRS.get(pair.add(1)).add(part),
                            VALUES.load(layer.add(SAMPLES)),
                            Vec3.of(i -> VALUES.load(layer.add(i * BLOCK)).asFloat()),
                            VALUES.load(layer.add(ALPHA)).asFloat(),
                            true);
                }));
    }
}
