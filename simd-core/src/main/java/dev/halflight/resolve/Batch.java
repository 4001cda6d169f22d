package dev.halflight.resolve;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Records;
import dev.halflight.raster.Samples;
import dev.halflight.raster.Tags;
import java.util.Arrays;

/**
 * Fragments of one material, packed into slots to be shaded together. A slot is a block of the tile, whose lanes may come
 * from different triangles; or, after all those, as many extra fragments from anywhere in the tile.
 */
public final class Batch {
    public static final int MAX_SLOTS = Channels.CAPACITY / KernelBuilder.BLOCK;

    /** Each fragment's tag. An idle lane has that of some triangle of the batch, without samples. */
    static final Ints TAGS = Ints.named("batchTags");
    /** The array in which the records' tags are. */
    static final Ints SOURCE = Ints.named("tagSource");

    private static final int BLOCK = KernelBuilder.BLOCK;
    /** A record for each slot that is a block; then each extra fragment's pixel. */
    private static final Ints SLOTS = Ints.named("slots");

    private static final int EXTRA_PIXELS = MAX_SLOTS * Records.SIZE;

    private final Context context;
    private final Admission admission;
    private final Turns turns;
    private final int[] slots;
    private final int[] tags;
    private int blockSlots;
    private int extras;
    private int turnCount;

    public Batch(Context context) {
        this.context = context;
        admission = Admission.of(context);
        turns = new Turns(context);
        slots = SLOTS.bind(context, new int[EXTRA_PIXELS + Channels.CAPACITY]);
        tags = TAGS.bind(context, new int[Channels.CAPACITY]);
    }

    /**
     * Replaces the contents with the first of some records, as many as fit, and returns the place after those.
     *
     * @param source the array in which the records' tags are
     */
    public int start(int[] records, int first, int end, int[] source) {
        SOURCE.bind(context, source);
        blockSlots = Math.min(MAX_SLOTS, (end - first) / Records.SIZE);
        extras = 0;
        System.arraycopy(records, first, slots, 0, blockSlots * Records.SIZE);
        return first + blockSlots * Records.SIZE;
    }

    public boolean isFull() {
        return blockSlots * BLOCK + extras >= Channels.CAPACITY;
    }

    public void addExtra(int pixel, int tag) {
        slots[EXTRA_PIXELS + extras] = pixel;
        tags[blockSlots * BLOCK + extras++] = tag;
    }

    /** Gives each fragment its tag and place. */
    public void admit(Samples samples) {
        if (extras > 0) {
            Arrays.fill(
                    slots, EXTRA_PIXELS + extras, EXTRA_PIXELS + KernelBuilder.padded(extras), extraPixel(extras - 1));
            int end = blockSlots * BLOCK + extras;
            Arrays.fill(tags, end, size(), tags[end - 1] & ~Tags.ALL_SAMPLES);
        }
        turnCount = admission.run(context, samples, blockSlots * BLOCK, size());
    }

    /** Returns in how many turns the admitted fragments will be interpolated. */
    public int turnCount() {
        return turnCount;
    }

    /** Returns the group whose planes a turn needs. */
    public int groupOfTurn(int turn) {
        return turns.groupOf(turn);
    }

    /** Fills the channels with the admitted fragments' varyings. Their groups' planes must have been built. */
    public void interpolate(Interpolation interpolation) {
        int firstTurns = size() / admission.width;
        interpolation.run(context, size(), firstTurns, context.lanes() == 1 ? 0 : turnCount - firstTurns);
    }

    /** Returns the number of fragments, with the idle lanes. */
    public int size() {
        return blockSlots * BLOCK + KernelBuilder.padded(extras);
    }

    public int blockSlots() {
        return blockSlots;
    }

    public int block(int slot) {
        return slots[slot * Records.SIZE + Records.BLOCK];
    }

    /** Returns a bit for each sample that an admitted fragment has. */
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
        k.range(IntLanes.ZERO, count, 1, slot -> {
            IntLanes block = k.let(SLOTS.get(slot.mul(Records.SIZE).add(Records.BLOCK)));
            k.eachPartOfBlock(part -> {
                IntLanes fragment = slot.mul(BLOCK).add(part);
                body.describe(fragment, block.add(part), Tags.samplesOf(TAGS.load(fragment)));
            });
        });
    }

    /** Returns, in a kernel, a field of the record of the slot that starts at a fragment. */
    static IntLanes fieldOf(IntLanes fragment, int field) {
        return SLOTS.get(fragment.shiftRight(Integer.numberOfTrailingZeros(BLOCK / Records.SIZE))
                .add(field));
    }

    /** Returns, in a kernel, the pixel of each extra fragment from one on. */
    static IntLanes pixelsOfExtras(IntLanes extra) {
        return SLOTS.load(extra.add(EXTRA_PIXELS));
    }
}
