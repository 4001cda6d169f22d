package dev.halflight.raster;

import static dev.halflight.raster.Records.VALUES;

import dev.halflight.geometry.Clusters;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/**
 * Rasterizes triangles that must be shaded before they may change the tile. It lists their blocks as {@link Records};
 * for masked surfaces, it then draws the samples that the alpha test leaves in them.
 */
public final class CoverageRasterizer {
    /** The set-up lane of each triangle of the group; then the lanes to list. */
    private static final Ints LANES = Ints.named("setupLanes");

    private static final int TO_LIST = Clusters.MAX_SIZE;
    private static final Samples.Kernels COVERED =
            new Samples.Kernels("ListCovered", (k, samples) -> list(k, samples, false));
    private static final Samples.Kernels SHOWING =
            new Samples.Kernels("ListShowing", (k, samples) -> list(k, samples, true));
    private static final Samples.Kernels DRAW = new Samples.Kernels("DrawRecords", CoverageRasterizer::draw);

    private final Context context;
    private final TriangleSetup setup;
    private final Records records;
    private final int[] lanes;

    public CoverageRasterizer(Context context, TriangleSetup setup, Records records) {
        this.context = context;
        this.setup = setup;
        this.records = records;
        lanes = LANES.bind(context, new int[2 * TO_LIST]);
    }

    /**
     * Replaces the records with the blocks in which the set-up triangles are nearer than what is drawn.
     *
     * @param onlyShowing whether a record has only the nearer samples, or all that the triangle covers
     */
    public void list(Samples samples, boolean onlyShowing) {
        records.clear();
        int count = 0;
        int blocks = 0;
        for (int lane = 0; lane < setup.count(); lane++) {
            if (!setup.missesTile(lane)) {
                lanes[setup.id(lane) % Clusters.MAX_SIZE] = lane;
                lanes[TO_LIST + count++] = lane;
                blocks += (setup.width(lane) / 4 + 2) * setup.rowPairs(lane);
            }
        }
        records.reserve(blocks);
        records.setEnd((onlyShowing ? SHOWING : COVERED).of(samples).run(context, count, blocks));
    }

    /** Draws the samples in the records' words, whose triangles must still be set up. */
    public void drawRecords(Samples samples) {
        DRAW.of(samples).run(context, 0, records.end());
    }

    private static void list(KernelBuilder k, Samples samples, boolean onlyShowing) {
        k.shortRange(
                IntLanes.ZERO,
                k.first(),
                1,
                i -> list(k, samples, new Coverage(k, samples, LANES.get(i.add(TO_LIST))), onlyShowing));
    }

    private static void list(KernelBuilder k, Samples samples, Coverage triangle, boolean onlyShowing) {
        Lanes[] rowsPerEdgeValue = triangle.rowsPerEdgeValue(k);
        k.shortRange(triangle.min(0).and(-4), triangle.max(0).add(1), 4, x -> {
            IntLanes[] rows = triangle.rowsOfColumn(x, 4, rowsPerEdgeValue);
            k.shortRange(rows[0].and(-2), rows[1].add(1), 2, y -> {
                IntLanes block = k.let(Tile.indexOf(x, y));
                KernelBuilder.Counter covered = k.variable(IntLanes.ZERO);
                KernelBuilder.Counter showing = k.variable(IntLanes.ZERO);
                k.eachPartOfBlock(part -> {
                    IntLanes columns = Coverage.columns(x, part);
                    IntLanes laneRows = Coverage.rows(y, part);
                    IntLanes[] edges = triangle.edgesAt(columns, laneRows);
                    for (int sample = 0; sample < samples.count(); sample++) {
                        Mask inside = triangle.outside(edges, sample).greaterThan(-1);
                        IntLanes depth = triangle.depthAt(triangle.depthOfColumn(columns), laneRows, sample);
                        IntLanes stored = Tile.PLANES.load(block.add(part).add(Tile.depthPlane(sample)));
                        IntLanes place = part.add(KernelBuilder.BLOCK * sample);
                        showing.add(IntLanes.bitsOf(inside.and(depth.greaterThan(stored)))
                                .shiftLeft(place));
                        if (!onlyShowing) {
                            covered.add(IntLanes.bitsOf(inside).shiftLeft(place));
                        }
                    }
                });
                IntLanes lanes = Samples.lanesOf(showing.get());
                IntLanes word = onlyShowing ? showing.get() : covered.get().and(lanes.mul(Samples.FIRST_LANE));
                Records.appendIfAny(k, block, lanes, triangle.id(), word, lanes);
            });
        });
    }

    private static void draw(KernelBuilder k, Samples samples) {
        k.shortRange(IntLanes.ZERO, k.count(), Records.SIZE, record -> {
            IntLanes block = k.let(VALUES.get(record.add(Records.BLOCK)));
            IntLanes id = k.let(VALUES.get(record.add(Records.ID)));
            IntLanes word = k.let(VALUES.get(record.add(Records.WORD)));
            Coverage triangle = new Coverage(k, samples, LANES.get(id.and(Clusters.MAX_SIZE - 1)));
            k.eachPartOfBlock(part -> {
                Lanes depthOfColumn = triangle.depthOfColumn(Coverage.columns(Tile.coordinateOf(block, 0), part));
                IntLanes rows = Coverage.rows(Tile.coordinateOf(block, 1), part);
                for (int sample = 0; sample < samples.count(); sample++) {
                    IntLanes depth = triangle.depthAt(depthOfColumn, rows, sample);
                    triangle.write(
                            k,
                            block.add(part),
                            sample,
                            IntLanes.select(Samples.has(word, sample, part), depth, IntLanes.ZERO));
                }
            });
        });
    }
}
