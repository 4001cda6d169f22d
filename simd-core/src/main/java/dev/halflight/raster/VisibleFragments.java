package dev.halflight.raster;

import dev.halflight.kernel.Compaction;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Mask;
import java.util.Arrays;

/**
 * Reads the tile's tags back as {@link Records}. With several samples, these cover the fragment at
 * each pixel's first sample; the few others, the extras, are listed pixel by pixel, to be shaded packed together.
 */
public final class VisibleFragments {
    private static final int SAMPLES = 4;
    private static final Ints EXTRA_PIXELS = Ints.named("extraPixels");
    private static final Ints EXTRA_TAGS = Ints.named("extraTags");

    /** Each entry is a block above a bit for each of its waiting lanes. */
    private static final Ints QUEUE = Ints.named("blockQueue");

    private static final Kernel MERGE = new Kernel("MergeSamples", VisibleFragments::mergeSamples);
    private static final Kernel FIND_BLOCKS = new Kernel("FindBlocks", VisibleFragments::findBlocks);
    private static final Kernel FIND_GROUPS = new Kernel("FindGroups", VisibleFragments::findGroups);

    private final Context context;
    private final Records records;
    private int[] extraPixels = new int[0];
    private int[] extraTags = new int[0];
    private int extraCount;

    public VisibleFragments(Context context, Records records) {
        this.context = context;
        this.records = records;
        QUEUE.bind(context, new int[Tile.PLANE]);
    }

    /**
     * Replaces the records and the extras with those of the active rectangle. The records' source is the tile.
     *
     * @param byGroup whether a block has a record for each group that shows in it, or one for all
     */
    public void find(Tile tile, boolean byGroup) {
        int rows = tile.bottom() - tile.top();
        int pixels = rows * (tile.right() - tile.left());
        extraCount = 0;
        if (tile.samples() != Samples.ONE) {
            int room = pixels * (SAMPLES - 1) + KernelBuilder.BLOCK;
            extraPixels = EXTRA_PIXELS.bind(context, Grow.toFit(extraPixels, room));
            extraTags = EXTRA_TAGS.bind(context, Grow.toFit(extraTags, room));
            extraCount = MERGE.run(context, tile.top(), rows);
        }
        records.clear();
        records.reserve(pixels);
        records.setEnd((byGroup ? FIND_GROUPS : FIND_BLOCKS).run(context, tile.top(), rows));
    }

    /** Returns each extra's index in a plane of the tile. */
    public int[] extraPixels() {
        return extraPixels;
    }

    public int[] extraTags() {
        return extraTags;
    }

    public int extraCount() {
        return extraCount;
    }

    /** Gives each tag of the first plane all the samples of its triangle, and lists the other triangles as extras. */
    private static void mergeSamples(KernelBuilder k) {
        Tile.eachActive(k, k.first(), k.count(), k.lanes(), pixel -> {
            IntLanes[] tags = new IntLanes[SAMPLES];
            Arrays.setAll(tags, sample -> k.let(tagsAt(pixel, sample)));
            IntLanes merged = k.let(withLaterSamples(tags, 0));
            k.store(
                    Tile.PLANES,
                    pixel.add(Tile.tagPlane(0)),
                    IntLanes.select(Tags.hasAnySample(tags[0]), merged, tags[0]));
            k.when(
                    IntLanes.bitsOf(Tags.samplesOf(merged).lessThan(Tags.ALL_SAMPLES))
                            .greaterThan(0),
                    () -> {
                        for (int sample = 1; sample < SAMPLES; sample++) {
                            Mask known = tags[sample].equalTo(IntLanes.of(Tags.EMPTY));
                            for (int earlier = 0; earlier < sample; earlier++) {
                                known = known.or(tags[sample].equalTo(tags[earlier]));
                            }
                            Compaction fresh = new Compaction(k, known.not(), k.result());
                            fresh.append(EXTRA_PIXELS, 0, IntLanes.LANE.add(pixel));
                            fresh.append(EXTRA_TAGS, 0, withLaterSamples(tags, sample));
                        }
                    });
        });
    }

    private static IntLanes withLaterSamples(IntLanes[] tags, int first) {
        IntLanes samples = IntLanes.of(1 << first);
        for (int later = first + 1; later < SAMPLES; later++) {
            samples = samples.or(Tags.sampleIf(tags[later].equalTo(tags[first]), later));
        }
        return Tags.withSamples(tags[first], samples);
    }

    private static void findBlocks(KernelBuilder k) {
        Tile.eachActive(k, k.first(), k.count(), KernelBuilder.BLOCK, block -> {
            IntLanes lanes = drawnLanes(k, block);
            IntLanes source = block.add(Tile.tagPlane(0));
            Records.appendIfAny(k, block, lanes, k.let(Tile.PLANES.get(source.add(lanes.trailingZeros()))), source);
        });
    }

    private static IntLanes drawnLanes(KernelBuilder k, IntLanes block) {
        return k.bitsOfBlock(block, at -> Tags.hasAnySample(tagsAt(at, 0)));
    }

    /**
     * Takes the first group of each block, and queues the blocks that have lanes left to be taken again. No branch depends
     * on the picture.
     */
    private static void findGroups(KernelBuilder k) {
        KernelBuilder.Counter queueEnd = k.variable(IntLanes.ZERO);
        Tile.eachActive(
                k,
                k.first(),
                k.count(),
                KernelBuilder.BLOCK,
                block -> takeFirst(k, block, drawnLanes(k, block), queueEnd));
        KernelBuilder.Counter next = k.variable(IntLanes.ZERO);
        k.loop(() -> next.get().lessThan(queueEnd.get()), () -> {
            IntLanes entry = k.let(QUEUE.get(next.get()));
            takeFirst(k, entry.shiftRight(KernelBuilder.BLOCK), entry.and(KernelBuilder.ALL_LANES), queueEnd);
            next.add(IntLanes.of(1));
        });
    }

    /** Appends the record of the group in the first of a block's waiting lanes, if there are any. */
    private static void takeFirst(KernelBuilder k, IntLanes block, IntLanes waiting, KernelBuilder.Counter queueEnd) {
        IntLanes source = k.let(block.add(Tile.tagPlane(0)));
        IntLanes tag = k.let(Tile.PLANES.get(source.add(waiting.trailingZeros())));
        IntLanes group = k.let(Tags.groupOf(tag));
        IntLanes lanes = k.bitsOfBlock(
                        source, at -> Tags.groupOf(Tile.PLANES.load(at)).equalTo(group))
                .and(waiting);
        Records.appendIfAny(k, block, lanes, tag, source);
        IntLanes rest = waiting.sub(lanes);
        k.set(QUEUE, queueEnd.get(), block.shiftLeft(KernelBuilder.BLOCK).or(rest));
        queueEnd.add(KernelBuilder.oneIfAny(rest));
    }

    private static IntLanes tagsAt(IntLanes index, int sample) {
        return Tile.PLANES.load(index.add(Tile.tagPlane(sample)));
    }
}
