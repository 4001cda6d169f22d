package dev.halflight.raster;

import dev.halflight.geometry.Clusters;
import dev.halflight.kernel.Compaction;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Mask;

/**
 * Draws opaque triangles of a few pixels, which would leave most lanes of a block idle. Each lane walks the box of a
 * triangle of its own and lists the samples that it covers; those are then written one by one.
 */
final class TinyRasterizer {
    private static final int MAX_PIXELS = 12;

    /** For each covered sample its index in the tile's planes; then its depth; then its tag. */
    private static final Ints COVERED = Ints.named("coveredSamples");

    private static final int DEPTHS = Clusters.MAX_SIZE * MAX_PIXELS * Samples.FOUR.count() + KernelBuilder.BLOCK;
    private static final int TAGS = 2 * DEPTHS;
    private static final Samples.Kernels LIST = new Samples.Kernels("RasterTiny", TinyRasterizer::list);

    private final Context context;
    private final Tile tile;
    private final TriangleSetup setup;
    private final int[] covered;

    TinyRasterizer(Context context, Tile tile, TriangleSetup setup) {
        this.context = context;
        this.tile = tile;
        this.setup = setup;
        covered = COVERED.bind(context, new int[3 * DEPTHS]);
    }

    /** Returns, in a kernel, whether a triangle whose box has this size is tiny. */
    static Mask takes(IntLanes width, IntLanes height) {
        return width.mul(height).lessThan(MAX_PIXELS + 1);
    }

    /** Draws the tiny ones of the triangles that are set up. */
    void draw(Samples samples) {
        int count = LIST.of(samples).run(context, 0, setup.count());
        int[] planes = tile.planes();
        for (int i = 0; i < count; i++) {
            int at = covered[i];
            int depth = covered[DEPTHS + i];
            int tag = covered[TAGS + i];
            // The list's order depends on the lane count, so it must not decide a tie.
            if (depth > planes[at]
                    || (depth == planes[at] && Integer.compareUnsigned(tag, planes[at + Tile.PLANE]) < 0)) {
                planes[at] = depth;
                planes[at + Tile.PLANE] = tag;
            }
        }
    }

    private static void list(KernelBuilder k, Samples samples) {
        IntLanes count = k.count();
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            Coverage triangles = Coverage.inEachLane(k, samples, lane);
            Mask wanted = IntLanes.LANE
                    .add(lane)
                    .lessThan(count)
                    .and(takes(TriangleSetup.side(lane, 0), TriangleSetup.side(lane, 1)));
            IntLanes bottom = k.let(IntLanes.select(wanted, triangles.max(1).add(1), triangles.min(1)));
            KernelBuilder.Counter column = k.variable(triangles.min(0));
            KernelBuilder.Counter row = k.variable(triangles.min(1));
            k.loop(() -> IntLanes.bitsOf(row.get().lessThan(bottom)).greaterThan(0), () -> {
                IntLanes x = column.get();
                IntLanes y = row.get();
                IntLanes[] edges = triangles.edgesAt(x, y);
                for (int sample = 0; sample < samples.count(); sample++) {
                    Mask inside = y.lessThan(bottom)
                            .and(triangles.outside(edges, sample).greaterThan(-1));
                    Compaction list = new Compaction(k, inside, k.result());
                    list.append(COVERED, 0, Tile.indexOf(x, y).add(Tile.depthPlane(sample)));
                    list.append(COVERED, TAGS, triangles.tag());
                    list.append(COVERED, DEPTHS, triangles.depthAt(triangles.depthOfRow(y), x, sample));
                }
                Mask goesOn = x.lessThan(triangles.max(0));
                column.set(IntLanes.select(goesOn, x.add(1), triangles.min(0)));
                row.set(IntLanes.select(goesOn, y, y.add(1)));
            });
        });
    }
}
