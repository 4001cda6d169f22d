package dev.halflight.raster;

import dev.halflight.geometry.Clusters;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import java.util.function.Consumer;

/** Draws opaque triangles into the tile's depths and ids, walking down one column of blocks after another. */
public final class DepthRasterizer {
    /** From this height and width on, it pays to work out where each column meets the triangle. */
    private static final int LARGE_HEIGHT = 14;

    private static final int LARGE_WIDTH = 8;

    /** The ids of the triangles to draw, whose low bits are their lanes in the set-up. */
    private static final Ints IDS = Ints.named("rasterIds");

    private static final Samples.Kernels SMALL = new Samples.Kernels(
            "RasterSmall",
            (k, samples) -> k.shortRange(IntLanes.ZERO, k.count(), 1, i -> draw(k, samples, k.let(IDS.get(i)), false)));
    private static final Samples.Kernels LARGE =
            new Samples.Kernels("RasterLarge", (k, samples) -> draw(k, samples, k.first(), true));

    private final Context context;
    private final TriangleSetup setup;
    private final int[] ids;

    public DepthRasterizer(Context context, TriangleSetup setup) {
        this.context = context;
        this.setup = setup;
        ids = IDS.bind(context, new int[Clusters.MAX_SIZE]);
    }

    /** Draws the set-up triangles whose bits are set, with ids from {@code firstId}, a multiple of 64, on. */
    public void draw(long triangles, int firstId, Samples samples) {
        int smallCount = 0;
        for (long left = triangles; left != 0; left &= left - 1) {
            int triangle = Long.numberOfTrailingZeros(left);
            int width = setup.extent(triangle, 0);
            int height = setup.extent(triangle, 1);
            if (Math.min(height - LARGE_HEIGHT, width - LARGE_WIDTH) >= 0) {
                LARGE.of(samples).run(context, firstId + triangle, width * height);
            } else {
                ids[smallCount++] = firstId + triangle;
            }
        }
        if (smallCount > 0) {
            SMALL.of(samples).run(context, 0, smallCount);
        }
    }

    private static void draw(KernelBuilder k, Samples samples, IntLanes id, boolean large) {
        Coverage triangle = new Coverage(k, samples, id.and(Clusters.MAX_SIZE - 1));
        int width = Math.max(1, k.lanes() / 2);
        IntLanes left = triangle.min(0);
        IntLanes right = triangle.max(0).add(1);
        if (large) {
            Lanes[] rowsPerEdgeValue = triangle.rowsPerEdgeValue(k);
            k.shortRange(left, right, width, x -> {
                IntLanes[] rows = triangle.rowsOfColumn(x, width, rowsPerEdgeValue);
                IntLanes last = k.let(rows[1].max(-1));
                eachParity(
                        k,
                        rows[0].min(Tile.HEIGHT),
                        top -> drawColumn(k, samples, triangle, id, x, top, last, edgesAt(triangle, x, top)));
            });
            return;
        }
        eachParity(k, triangle.min(1), top -> {
            IntLanes[] first = edgesAt(triangle, left, top);
            KernelBuilder.Counter[] edges = {k.variable(first[0]), k.variable(first[1]), k.variable(first[2])};
            k.shortRange(left, right, width, x -> {
                IntLanes[] values = {edges[0].get(), edges[1].get(), edges[2].get()};
                for (int edge = 0; edge < 3; edge++) {
                    edges[edge].set(values[edge].add(triangle.stepInLanes(edge, 0, width)));
                }
                drawColumn(k, samples, triangle, id, x, top, triangle.max(1), values);
            });
        });
    }

    /** A vector starts at an even row and has two; one lane takes the rows of each parity in turn. */
    private static void eachParity(KernelBuilder k, IntLanes firstRow, Consumer<IntLanes> body) {
        if (k.lanes() > 1) {
            body.accept(k.let(firstRow.and(-2)));
        } else {
            k.shortRange(firstRow, firstRow.add(2), 1, body);
        }
    }

    private static IntLanes[] edgesAt(Coverage triangle, IntLanes x, IntLanes y) {
        return triangle.edgesAt(Coverage.columns(x, IntLanes.ZERO), Coverage.rows(y, IntLanes.ZERO));
    }

    private static void drawColumn(
            KernelBuilder k,
            Samples samples,
            Coverage triangle,
            IntLanes id,
            IntLanes x,
            IntLanes top,
            IntLanes last,
            IntLanes[] edgesAtTop) {
        KernelBuilder.Counter rows = k.variable(Coverage.rows(top, IntLanes.ZERO));
        KernelBuilder.Counter[] edges = {k.variable(edgesAtTop[0]), k.variable(edgesAtTop[1]), k.variable(edgesAtTop[2])
        };
        Lanes depthOfColumn = k.let(triangle.depthOfColumn(Coverage.columns(x, IntLanes.ZERO)));
        IntLanes start = Tile.indexOf(x, top.and(-2)).add(top.and(1));
        IntLanes end = start.add(last.sub(top).shiftRight(1).add(1).mul(Tile.ROW_PAIR));
        k.shortRange(start, end, Tile.ROW_PAIR, index -> {
            IntLanes y = rows.get();
            IntLanes[] values = {edges[0].get(), edges[1].get(), edges[2].get()};
            for (int sample = 0; sample < samples.count(); sample++) {
                // The sign of an uncovered sample makes its depth negative, which loses to every stored one.
                IntLanes sign = triangle.outside(values, sample).and(Integer.MIN_VALUE);
                if (k.lanes() == 1) {
                    int covered = sample;
                    k.when(
                            IntLanes.bitsOf(sign.greaterThan(-1)).greaterThan(0),
                            () -> Coverage.write(k, index, covered, triangle.depthAt(depthOfColumn, y, covered), id));
                } else {
                    Coverage.write(
                            k,
                            index,
                            sample,
                            triangle.depthAt(depthOfColumn, y, sample).or(sign),
                            id);
                }
            }
            for (int edge = 0; edge < 3; edge++) {
                edges[edge].set(values[edge].add(triangle.stepInLanes(edge, 1, 2)));
            }
            rows.set(y.add(2));
        });
    }
}
