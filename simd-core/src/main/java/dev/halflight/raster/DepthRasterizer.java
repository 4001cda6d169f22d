package dev.halflight.raster;

import dev.halflight.geometry.Clusters;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import java.util.function.Consumer;

/**
 * Draws opaque triangles into the tile's depths and ids, a column of blocks after another. Loops of unforeseeable length
 * would cost a tiny triangle more than its pixels do, so the blocks of those are listed and drawn by one flat loop.
 */
public final class DepthRasterizer {
    private static final int TINY_BLOCKS = 4;
    /** From this size on, it pays to work out where each column meets the triangle. */
    private static final int LARGE_ROW_PAIRS = 7;

    private static final int LARGE_COLUMNS = 3;

    /** The set-up lanes of the small triangles; then for each tiny block its lane, and bytes of x and y in the box. */
    private static final Ints WORK = Ints.named("rasterWork");

    private static final int TINY_START = Clusters.MAX_SIZE;
    /** For each height of box, the offsets of its blocks. */
    private static final int[] TINY_OFFSETS = tinyOffsets();

    private static final Samples.Kernels TINY = new Samples.Kernels("RasterTiny", DepthRasterizer::drawBlocks);
    private static final Samples.Kernels SMALL = new Samples.Kernels(
            "RasterSmall",
            (k, samples) ->
                    k.shortRange(IntLanes.ZERO, k.count(), 1, i -> draw(k, samples, k.let(WORK.get(i)), false)));
    private static final Samples.Kernels LARGE =
            new Samples.Kernels("RasterLarge", (k, samples) -> draw(k, samples, k.first(), true));

    private final Context context;
    private final TriangleSetup setup;
    private final int[] work;

    public DepthRasterizer(Context context, TriangleSetup setup) {
        this.context = context;
        this.setup = setup;
        work = WORK.bind(context, new int[TINY_START + Clusters.MAX_SIZE * TINY_BLOCKS]);
    }

    /** Draws the triangles that are set up. */
    public void draw(Samples samples) {
        int smallCount = 0;
        int tinyEnd = TINY_START;
        for (int lane = 0; lane < setup.count(); lane++) {
            int columns = (setup.width(lane) + 3) >> 2;
            int rowPairs = setup.rowPairs(lane);
            int blocks = columns * rowPairs;
            if (blocks <= TINY_BLOCKS) {
                for (int i = 0; i < TINY_BLOCKS; i++) {
                    work[tinyEnd + i] = lane | TINY_OFFSETS[(rowPairs - 1) * TINY_BLOCKS + i];
                }
                tinyEnd += blocks;
            } else if (Math.min(rowPairs - LARGE_ROW_PAIRS, columns - LARGE_COLUMNS) < 0) {
                work[smallCount++] = lane;
            } else if (!setup.missesTile(lane)) {
                LARGE.of(samples).run(context, lane, blocks);
            }
        }
        if (smallCount > 0) {
            SMALL.of(samples).run(context, 0, smallCount);
        }
        if (tinyEnd > TINY_START) {
            TINY.of(samples).run(context, TINY_START, tinyEnd - TINY_START);
        }
    }

    private static int[] tinyOffsets() {
        int[] offsets = new int[TINY_BLOCKS * TINY_BLOCKS];
        for (int i = 0; i < offsets.length; i++) {
            int rowPairs = i / TINY_BLOCKS + 1;
            int block = i % TINY_BLOCKS;
            offsets[i] = block / rowPairs * 4 << 8 | block % rowPairs * 2 << 16;
        }
        return offsets;
    }

    private static void drawBlocks(KernelBuilder k, Samples samples) {
        k.shortRange(k.first(), k.first().add(k.count()), 1, i -> {
            IntLanes block = k.let(WORK.get(i));
            Coverage triangle = new Coverage(k, samples, block.and(255));
            IntLanes x = k.let(triangle.min(0).add(block.shiftRight(8).and(255)));
            IntLanes y = k.let(triangle.min(1).and(-2).add(block.shiftRight(16)));
            // One lane stops at the box's side; what vectors reach beyond it is not covered.
            IntLanes end = triangle.max(0).sub(x).add(1).shiftLeft(1).min(KernelBuilder.BLOCK);
            Consumer<IntLanes> body = part -> {
                IntLanes columns = Coverage.columns(x, part);
                IntLanes rows = Coverage.rows(y, part);
                triangle.draw(
                        k,
                        Tile.indexOf(x, y).add(part),
                        triangle.edgesAt(columns, rows),
                        triangle.depthOfColumn(columns),
                        rows);
            };
            if (k.lanes() == 1) {
                k.shortRange(IntLanes.ZERO, end, 1, body);
            } else {
                k.eachPartOfBlock(body);
            }
        });
    }

    private static void draw(KernelBuilder k, Samples samples, IntLanes lane, boolean large) {
        Coverage triangle = new Coverage(k, samples, lane);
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
                        top -> drawColumn(k, triangle, x, top, last, edgesAt(triangle, x, top)));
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
                drawColumn(k, triangle, x, top, triangle.max(1), values);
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
            KernelBuilder k, Coverage triangle, IntLanes x, IntLanes top, IntLanes last, IntLanes[] edgesAtTop) {
        KernelBuilder.Counter rows = k.variable(Coverage.rows(top, IntLanes.ZERO));
        KernelBuilder.Counter[] edges = {k.variable(edgesAtTop[0]), k.variable(edgesAtTop[1]), k.variable(edgesAtTop[2])
        };
        Lanes depthOfColumn = k.let(triangle.depthOfColumn(Coverage.columns(x, IntLanes.ZERO)));
        IntLanes start = Tile.indexOf(x, top.and(-2)).add(top.and(1));
        IntLanes end = start.add(last.sub(top).shiftRight(1).add(1).mul(Tile.ROW_PAIR));
        k.shortRange(start, end, Tile.ROW_PAIR, index -> {
            IntLanes y = rows.get();
            IntLanes[] values = {edges[0].get(), edges[1].get(), edges[2].get()};
            triangle.draw(k, index, values, depthOfColumn, y);
            for (int edge = 0; edge < 3; edge++) {
                edges[edge].set(values[edge].add(triangle.stepInLanes(edge, 1, 2)));
            }
            rows.set(y.add(2));
        });
    }
}
