package dev.halflight.raster;

import static dev.halflight.raster.Records.VALUES;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/**
 * Rasterizes triangles that must be shaded before they may change the tile. It lists a record for each block of each
 * triangle; for masked surfaces, it then draws the lanes that the alpha test leaves in them.
 */
public final class CoverageRasterizer {
    /** A block of tags for each record. */
    static final Ints TAGS = Ints.named("listedTags");

    private static final Samples.Kernels COVERED =
            new Samples.Kernels("ListCovered", (k, samples) -> list(k, samples, false));
    private static final Samples.Kernels SHOWING =
            new Samples.Kernels("ListShowing", (k, samples) -> list(k, samples, true));
    private static final Samples.Kernels DRAW = new Samples.Kernels("DrawRecords", CoverageRasterizer::draw);

    private final Context context;
    private final TriangleSetup setup;
    private final Records records;
    private int[] tags = new int[0];

    public CoverageRasterizer(Context context, TriangleSetup setup, Records records) {
        this.context = context;
        this.setup = setup;
        this.records = records;
    }

    /**
     * Replaces the records with the blocks in which the set-up triangles are nearer than what is drawn.
     *
     * @param onlyShowing whether a tag has only the nearer samples, or all that the triangle covers
     */
    public void list(Samples samples, boolean onlyShowing) {
        records.clear();
        int blocks = 0;
        for (int lane = 0; lane < setup.count(); lane++) {
            blocks += setup.blocks(lane);
        }
        records.reserve(blocks);
        tags = TAGS.bind(context, Grow.toFit(tags, (blocks + 1) * KernelBuilder.BLOCK));
        records.setEnd((onlyShowing ? SHOWING : COVERED).of(samples).run(context, setup.count(), blocks));
    }

    /** Returns the records' source. */
    public int[] tags() {
        return tags;
    }

    /** Draws the records' lanes. Their triangles must still be set up. */
    public void drawRecords(Samples samples) {
        DRAW.of(samples).run(context, 0, records.end());
    }

    private static void list(KernelBuilder k, Samples samples, boolean onlyShowing) {
        k.shortRange(
                IntLanes.ZERO,
                k.first(),
                1,
                lane -> k.when(TriangleSetup.meetsTile(lane), () -> {
                    Coverage triangle = Coverage.of(k, samples, lane);
                    int side = Tile.BAND_HEIGHT;
                    k.shortRange(triangle.min(1).and(-side), triangle.max(1).add(1), side, y -> {
                        KernelBuilder.Counter first = k.variable(triangle.min(0));
                        KernelBuilder.Counter last = k.variable(triangle.max(0));
                        k.when(triangle.max(0).sub(triangle.min(0)).greaterThan(DepthRasterizer.LARGE_WIDTH), () -> {
                            IntLanes[] columns = triangle.columnsOfRows(y, side, triangle.columnsPerEdgeValue(k));
                            first.set(columns[0]);
                            last.set(columns[1]);
                        });
                        k.shortRange(
                                first.get().and(-side),
                                last.get().add(1),
                                side,
                                x -> listBlock(k, samples, triangle, x, y, onlyShowing));
                    });
                }));
    }

    private static void listBlock(
            KernelBuilder k, Samples samples, Coverage triangle, IntLanes x, IntLanes y, boolean onlyShowing) {
        IntLanes block = k.let(Tile.indexOf(x, y));
        IntLanes source = k.let(k.result().get().mul(KernelBuilder.BLOCK / Records.SIZE));
        KernelBuilder.Counter lanes = k.variable(IntLanes.ZERO);
        k.eachPartOfBlock(part -> {
            IntLanes columns = Coverage.columns(x, part);
            IntLanes rows = Coverage.rows(y, part);
            IntLanes[] edges = triangle.edgesAt(columns, rows);
            IntLanes covered = IntLanes.ZERO;
            IntLanes showing = IntLanes.ZERO;
            for (int sample = 0; sample < samples.count(); sample++) {
                Mask inside = triangle.outside(edges, sample).greaterThan(-1);
                IntLanes depth = triangle.depthAt(triangle.depthOfRow(rows), columns, sample);
                IntLanes stored = Tile.PLANES.load(block.add(part).add(Tile.depthPlane(sample)));
                covered = covered.or(Tags.sampleIf(inside, sample));
                showing = showing.or(Tags.sampleIf(inside.and(depth.greaterThan(stored)), sample));
            }
            lanes.add(IntLanes.bitsOf(showing.greaterThan(0)).shiftLeft(part));
            k.store(TAGS, source.add(part), Tags.withSamples(triangle.tag(), onlyShowing ? showing : covered));
        });
        Records.appendIfAny(k, block, lanes.get(), triangle.tag(), source);
    }

    private static void draw(KernelBuilder k, Samples samples) {
        k.shortRange(IntLanes.ZERO, k.count(), Records.SIZE, record -> {
            IntLanes block = k.let(VALUES.get(record.add(Records.BLOCK)));
            IntLanes source = k.let(VALUES.get(record.add(Records.SOURCE)));
            IntLanes lanes = k.let(VALUES.get(record.add(Records.LANES)));
            Coverage triangle = Coverage.of(k, samples, k.let(Tags.numberOf(VALUES.get(record.add(Records.TAG)))));
            k.eachPartOfBlock(part -> {
                Lanes depthOfRow = triangle.depthOfRow(Coverage.rows(Tile.coordinateOf(block, 1), part));
                IntLanes columns = Coverage.columns(Tile.coordinateOf(block, 0), part);
                IntLanes tags = IntLanes.select(lanes.hasBitOfLane(part), TAGS.load(source.add(part)), IntLanes.ZERO);
                for (int sample = 0; sample < samples.count(); sample++) {
                    IntLanes depth = triangle.depthAt(depthOfRow, columns, sample);
                    triangle.write(
                            k,
                            block.add(part),
                            sample,
                            IntLanes.select(Tags.hasSample(tags, sample), depth, IntLanes.ZERO));
                }
            });
        });
    }
}
