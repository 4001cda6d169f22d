package dev.halflight.resolve;

import java.util.function.UnaryOperator;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Records;
import dev.halflight.raster.Samples;
import dev.halflight.raster.Tags;
import dev.halflight.raster.Tile;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Fragments of one material, packed into slots to be shaded together. A slot is a block of the tile, whose lanes may come
 * from different triangles; or, after all those, as many extra fragments from anywhere in the tile.
 */
public final class Batch {
    /** Each fragment's tag. An idle lane has that of some triangle of the batch, without samples. */
    static final Ints TAGS = Ints.named("batchTags");

    private static final int BLOCK = KernelBuilder.BLOCK;
    private static final int MAX_SLOTS = Channels.CAPACITY / BLOCK;

    /** Each slot's block, lanes and place in the source; then each extra fragment's pixel; then the joins. */
    private static final Ints SLOTS = Ints.named("slots");

    private static final int LANES = MAX_SLOTS;
    private static final int SOURCES = 2 * MAX_SLOTS;
    private static final int EXTRA_PIXELS = 3 * MAX_SLOTS;
    /** A join brings lanes from another place of the source: it is the slot's first fragment, the lanes and that place. */
    private static final int JOINS = EXTRA_PIXELS + Channels.CAPACITY;

    private static final int JOIN_SIZE = 3;
    private static final Ints SOURCE = Ints.named("tagSource");
    private static final Kernel TAKE_TAGS = new Kernel("TakeTags", Batch::takeTags);
    private static final Samples.Kernels LOCATE = new Samples.Kernels("Locate", Batch::locate);

    private final Context context;
    private final Turns turns;
    private final int[] slots;
    private final int[] tags;
    private final int[] takenLanes = new int[MAX_SLOTS];
    /** The newest slot of each block of the tile; stale unless that slot names the block too. */
    private final int[] slotOfBlock = new int[Tile.PLANE / BLOCK];

    private int blockSlots;
    private int extras;
    private int joinsEnd = JOINS;

    public Batch(Context context) {
        this.context = context;
        slots = SLOTS.bind(context, new int[JOINS + Channels.CAPACITY * JOIN_SIZE]);
        tags = TAGS.bind(context, new int[Channels.CAPACITY]);
        turns = new Turns(context);
    }

    /** Empties the batch for records whose tags lie in {@code source}. */
    public void start(int[] source) {
        SOURCE.bind(context, source);
        blockSlots = 0;
        extras = 0;
        joinsEnd = JOINS;
    }

    public boolean isFull() {
        return blockSlots * BLOCK + extras >= Channels.CAPACITY;
    }

    /** Adds a record in a slot of its own, and returns that. No extra fragment may have been added. */
    public int addBlock(int[] records, int record) {
        int slot = blockSlots++;
        slots[slot] = records[record + Records.BLOCK];
        slots[LANES + slot] = records[record + Records.LANES];
        slots[SOURCES + slot] = records[record + Records.SOURCE];
        return slot;
    }

    /** Like {@link #addBlock}, but joins the newest slot of the record's block if its lanes are free there. */
    public int join(int[] records, int record) {
        int block = records[record + Records.BLOCK];
        int lanes = records[record + Records.LANES];
        int slot = slotOfBlock[block >> KernelBuilder.BLOCK_BITS];
        if (slot >= blockSlots || slots[slot] != block || (takenLanes[slot] & lanes) != 0) {
            slotOfBlock[block >> KernelBuilder.BLOCK_BITS] = blockSlots;
            takenLanes[blockSlots] = lanes;
            return addBlock(records, record);
        }
        takenLanes[slot] |= lanes;
        slots[joinsEnd++] = slot * BLOCK;
        slots[joinsEnd++] = lanes;
        slots[joinsEnd++] = records[record + Records.SOURCE];
        return slot;
    }

    public void addExtra(int pixel, int tag) {
        slots[EXTRA_PIXELS + extras] = pixel;
        tags[blockSlots * BLOCK + extras++] = tag;
    }

    /** Fills the channels with each fragment's place and varyings. */
    public void interpolate(Interpolation interpolation, Samples samples) {
        if (extras > 0) {
            Arrays.fill(
                    slots, EXTRA_PIXELS + extras, EXTRA_PIXELS + KernelBuilder.padded(extras), extraPixel(extras - 1));
            int end = blockSlots * BLOCK + extras;
            Arrays.fill(tags, end, size(), tags[end - 1] & ~Tags.ALL_SAMPLES);
        }
        TAKE_TAGS.run(context, joinsEnd, blockSlots);
        LOCATE.of(samples).run(context, blockSlots, size());
        interpolation.run(context, turns, size());
    }

    /** Returns the number of fragments, with the idle lanes. */
    public int size() {
        return blockSlots * BLOCK + KernelBuilder.padded(extras);
    }

    public int blockSlots() {
        return blockSlots;
    }

    public int block(int slot) {
        return slots[slot];
    }

    /** Returns a bit for each sample that a fragment has, once the batch has been interpolated. */
    public int samplesOf(int fragment) {
        return tags[fragment] & Tags.ALL_SAMPLES;
    }

    public int extras() {
        return extras;
    }

    public int extraPixel(int extra) {
        return slots[EXTRA_PIXELS + extra];
    }

    /** What a kernel does with one vector of a block's slot. */
    public interface SlotBody {
        /**
         * Describes the work.
         *
         * @param fragment the place in the channels
         * @param pixel the place in a plane of the tile
         * @param samples a bit for each sample that a lane has
         */
        void describe(IntLanes fragment, IntLanes pixel, IntLanes samples);
    }

    /** Runs, in a kernel, {@code body} over the first {@code count} slots, which are blocks. */
    public static void eachBlock(KernelBuilder k, IntLanes count, SlotBody body) {
        k.eachBlock(count.mul(BLOCK), first -> {
            IntLanes block = k.let(SLOTS.get(first.shiftRight(KernelBuilder.BLOCK_BITS)));
            k.eachPartOfBlock(
                    part -> body.describe(first.add(part), block.add(part), Tags.samplesOf(TAGS.load(first.add(part)))));
        });
    }

    private static void takeTags(KernelBuilder k) {
        k.shortRange(IntLanes.ZERO, k.count(), 1, slot -> {
            IntLanes lanes = k.let(SLOTS.get(slot.add(LANES)));
            IntLanes source = k.let(SLOTS.get(slot.add(SOURCES)));
            IntLanes idle = k.let(Tags.withSamples(SOURCE.get(source.add(lanes.trailingZeros())), IntLanes.ZERO));
            take(k, slot.mul(BLOCK), lanes, source, _ -> idle);
        });
        k.shortRange(IntLanes.of(JOINS), k.first(), JOIN_SIZE, join -> {
            IntLanes first = k.let(SLOTS.get(join));
            IntLanes source = k.let(SLOTS.get(join.add(2)));
            take(k, first, k.let(SLOTS.get(join.add(1))), source, TAGS::load);
        });
    }

    private static void take(
            KernelBuilder k, IntLanes first, IntLanes lanes, IntLanes source, UnaryOperator<IntLanes> otherwise) {
        k.eachPartOfBlock(part -> {
            IntLanes at = first.add(part);
            k.store(TAGS, at, IntLanes.select(lanes.hasBitOfLane(part), SOURCE.load(source.add(part)), otherwise.apply(at)));
        });
    }

    private static void locate(KernelBuilder k, Samples samples) {
        IntLanes[] corner = {k.let(Tile.cornerOf(0)), k.let(Tile.cornerOf(1))};
        IntLanes blockSlots = k.first();
        eachBlock(
                k,
                blockSlots,
                (fragment, pixel, mask) -> locate(k, samples, fragment, mask, axis -> {
                    IntLanes inBlock = Tile.coordinateOf(IntLanes.LANE, axis)
                            .shiftLeft(View.SUBPIXEL_BITS)
                            .add(corner[axis]);
                    return inBlock.add(Tile.coordinateOf(pixel, axis).shiftLeft(View.SUBPIXEL_BITS));
                }));
        if (samples != Samples.ONE) {
            IntLanes firstExtra = blockSlots.mul(BLOCK);
            k.shortRange(IntLanes.ZERO, k.count().sub(firstExtra), k.lanes(), extra -> {
                IntLanes pixel = SLOTS.load(extra.add(EXTRA_PIXELS));
                locate(
                        k,
                        samples,
                        firstExtra.add(extra),
                        Tags.samplesOf(TAGS.load(firstExtra.add(extra))),
                        axis -> Tile.coordinateOf(pixel, axis)
                                .shiftLeft(View.SUBPIXEL_BITS)
                                .add(corner[axis]));
            });
        }
    }

    /** A fragment is shaded at its pixel's centre if it has every sample, and otherwise at the first that it has. */
    private static void locate(
            KernelBuilder k, Samples samples, IntLanes fragment, IntLanes mask, IntFunction<IntLanes> pixelCorner) {
        for (int axis = 0; axis < 2; axis++) {
            IntLanes offset = IntLanes.of(View.SUBPIXELS / 2);
            if (samples != Samples.ONE) {
                IntLanes partial = offset;
                for (int sample = samples.count() - 1; sample >= 0; sample--) {
                    partial = IntLanes.select(
                            Tags.hasSample(mask, sample),
                            IntLanes.of(axis == 0 ? samples.x(sample) : samples.y(sample)),
                            partial);
                }
                offset = IntLanes.select(mask.lessThan(Tags.ALL_SAMPLES), partial, offset);
            }
            IntLanes subpixels = pixelCorner.apply(axis).add(offset);
            Channels.store(k, Varying.X + axis, fragment, subpixels.toFloat().mul(1.0 / View.SUBPIXELS));
        }
    }
}
