package dev.halflight.raster;

import dev.halflight.geometry.Clusters;
import dev.halflight.kernel.Compaction;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/** Draws opaque triangles into the tile's depths and tags, a band of rows after another. Tiny ones it passes on. */
public final class DepthRasterizer {
    /** From this size on, it pays to work out where each band meets the triangle. */
    static final int LARGE_WIDTH = 16;

    private static final int LARGE_HEIGHT = 10;

    /** The set-up lanes of the small triangles, then those of the large ones. */
    private static final Ints LISTS = Ints.named("rasterLists");

    private static final int LARGE_LIST = Clusters.MAX_SIZE + KernelBuilder.BLOCK;
    private static final Kernel SORT = new Kernel("SortBySize", DepthRasterizer::sort);
    private static final Samples.Kernels SMALL = new Samples.Kernels(
            "RasterSmall",
            (k, samples) -> k.shortRange(
                    IntLanes.ZERO, k.count(), 1, i -> drawSmall(k, Coverage.of(k, samples, k.let(LISTS.get(i))))));
    private static final Samples.Kernels LARGE =
            new Samples.Kernels("RasterLarge", (k, samples) -> drawLarge(k, Coverage.of(k, samples, k.first())));

    private final Context context;
    private final TriangleSetup setup;
    private final TinyRasterizer tiny;
    private final int[] lists;

    public DepthRasterizer(Context context, Tile tile, TriangleSetup setup) {
        this.context = context;
        this.setup = setup;
        tiny = new TinyRasterizer(context, tile, setup);
        lists = LISTS.bind(context, new int[2 * LARGE_LIST]);
    }

    /** Draws the triangles that are set up. */
    public void draw(Samples samples) {
        int counts = SORT.run(context, 0, setup.count());
        int smallCount = counts & 255;
        int largeCount = counts >> 8;
        for (int i = 0; i < largeCount; i++) {
            int lane = lists[LARGE_LIST + i];
            if (!setup.missesTile(lane)) {
                LARGE.of(samples).run(context, lane, setup.blocks(lane));
            }
        }
        if (smallCount > 0) {
            SMALL.of(samples).run(context, 0, smallCount);
        }
        if (smallCount + largeCount < setup.count()) {
            tiny.draw(samples);
        }
    }

    /** Returns the number of small triangles, and in the second byte that of the large ones. */
    private static void sort(KernelBuilder k) {
        IntLanes count = k.count();
        KernelBuilder.Counter small = k.variable(IntLanes.ZERO);
        KernelBuilder.Counter large = k.variable(IntLanes.ZERO);
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            IntLanes number = IntLanes.LANE.add(lane);
            IntLanes width = TriangleSetup.side(lane, 0);
            IntLanes height = TriangleSetup.side(lane, 1);
            Mask wanted = number.lessThan(count)
                    .and(TinyRasterizer.takes(width, height).not());
            Mask isLarge = width.greaterThan(LARGE_WIDTH - 1).and(height.greaterThan(LARGE_HEIGHT - 1));
            new Compaction(k, wanted.and(isLarge.not()), small).append(LISTS, 0, number);
            new Compaction(k, wanted.and(isLarge), large).append(LISTS, LARGE_LIST, number);
        });
        k.result().set(small.get().or(large.get().shiftLeft(8)));
    }

    private static void drawSmall(KernelBuilder k, Coverage triangle) {
        int height = rowsOfVector(k);
        IntLanes top = k.let(triangle.min(1).and(-height));
        KernelBuilder.Counter[] edges = variables(k, edgesAt(triangle, triangle.min(0), top));
        k.shortRange(top, triangle.max(1).add(1), height, y -> {
            IntLanes[] values = valuesOf(edges);
            step(triangle, edges, values, 1, height);
            drawSpan(k, triangle, y, triangle.min(0), triangle.max(0), values);
        });
    }

    private static void drawLarge(KernelBuilder k, Coverage triangle) {
        int height = rowsOfVector(k);
        Lanes[] columnsPerEdgeValue = triangle.columnsPerEdgeValue(k);
        k.shortRange(triangle.min(1).and(-height), triangle.max(1).add(1), height, y -> {
            IntLanes[] columns = triangle.columnsOfRows(y, height, columnsPerEdgeValue);
            drawSpan(k, triangle, y, k.let(columns[0]), columns[1], edgesAt(triangle, columns[0], y));
        });
    }

    private static int rowsOfVector(KernelBuilder k) {
        return Math.min(k.lanes(), Tile.BAND_HEIGHT);
    }

    private static IntLanes[] edgesAt(Coverage triangle, IntLanes x, IntLanes y) {
        return triangle.edgesAt(Coverage.columns(x, IntLanes.ZERO), Coverage.rows(y, IntLanes.ZERO));
    }

    private static void drawSpan(
            KernelBuilder k, Coverage triangle, IntLanes y, IntLanes left, IntLanes last, IntLanes[] edgesAtLeft) {
        int width = k.lanes() / rowsOfVector(k);
        KernelBuilder.Counter columns = k.variable(Coverage.columns(left, IntLanes.ZERO));
        KernelBuilder.Counter[] edges = variables(k, edgesAtLeft);
        // C2 moves this out of the loop. Computed ahead of it, the vector can end up boxed.
        Lanes depthOfRow = triangle.depthOfRow(Coverage.rows(y, IntLanes.ZERO));
        k.shortRange(Tile.indexOf(left, y), Tile.indexOf(last, y).add(1), width * Tile.BAND_HEIGHT, index -> {
            IntLanes x = columns.get();
            IntLanes[] values = valuesOf(edges);
            triangle.draw(k, index, values, depthOfRow, x);
            step(triangle, edges, values, 0, width);
            columns.set(x.add(width));
        });
    }

    private static KernelBuilder.Counter[] variables(KernelBuilder k, IntLanes[] edges) {
        return new KernelBuilder.Counter[] {k.variable(edges[0]), k.variable(edges[1]), k.variable(edges[2])};
    }

    private static IntLanes[] valuesOf(KernelBuilder.Counter[] edges) {
        return new IntLanes[] {edges[0].get(), edges[1].get(), edges[2].get()};
    }

    /** Moves the edge functions on from their values by some pixels along an axis. */
    private static void step(
            Coverage triangle, KernelBuilder.Counter[] edges, IntLanes[] values, int axis, int pixels) {
        for (int edge = 0; edge < 3; edge++) {
            edges[edge].set(values[edge].add(triangle.stepInLanes(edge, axis, pixels)));
        }
    }
}
