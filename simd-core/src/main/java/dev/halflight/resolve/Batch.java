package dev.halflight.resolve;

import dev.halflight.geometry.View;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Records;
import dev.halflight.raster.Samples;
import dev.halflight.raster.Tile;
import dev.halflight.shader.Mask;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Fragments of one material, packed into slots of eight to be shaded together. A slot is a 4x2 block of the tile, whose
 * lanes may come from different triangles; or, after all those, eight extra fragments from anywhere in the tile.
 */
public final class Batch {
    private static final int BLOCK = KernelBuilder.BLOCK;
    private static final int MAX_SLOTS = Channels.CAPACITY / BLOCK;

    /** Each slot's block and its word of samples; then each extra fragment's pixel and its samples. */
    private static final Ints SLOTS = Ints.named("slots");

    private static final int WORDS = MAX_SLOTS;
    private static final int EXTRA_PIXELS = 2 * MAX_SLOTS;
    private static final int EXTRA_SAMPLES = EXTRA_PIXELS + Channels.CAPACITY;
    private static final Samples.Kernels LOCATE = new Samples.Kernels("Locate", Batch::locate);

    private final Context context;
    private final int[] slots;
    private final int[] jobs;
    private final int[] slotLanes = new int[MAX_SLOTS];
    /** The newest slot of each block of the tile; stale unless that slot names the block too. */
    private final int[] slotOfBlock = new int[Tile.PLANE / BLOCK];

    private int blockSlots;
    private int extras;
    private int jobsEnd = MAX_SLOTS;

    public Batch(Context context) {
        this.context = context;
        slots = SLOTS.bind(context, new int[EXTRA_SAMPLES + Channels.CAPACITY]);
        jobs = Interpolation.JOBS.bind(context, new int[Channels.CAPACITY * Interpolation.JOB_SIZE]);
    }

    public void clear() {
        blockSlots = 0;
        extras = 0;
        jobsEnd = MAX_SLOTS;
    }

    public boolean isFull() {
        return blockSlots * BLOCK + extras >= Channels.CAPACITY;
    }

    /** Adds a triangle's share of a block, and returns its slot. No extra fragment may have been added. */
    public int add(int block, int lanes, int word, int planes) {
        int slot = slotOfBlock[block / BLOCK];
        if (slot < blockSlots && slots[slot] == block && (slotLanes[slot] & lanes) == 0) {
            slotLanes[slot] |= lanes;
            slots[WORDS + slot] |= word;
            join(slot, lanes, planes);
            return slot;
        }
        slot = blockSlots++;
        slotOfBlock[block / BLOCK] = slot;
        slots[slot] = block;
        slots[WORDS + slot] = word;
        slotLanes[slot] = lanes;
        jobs[slot] = planes;
        return slot;
    }

    /**
     * Like {@link #add} for a chain of records that share no pixel and fit the batch, only faster.
     *
     * @param start the place of the record that the chain counts from
     * @param next for each record, the next; the chain ends at the first that is not below {@code limit}
     * @param planesOfId where each triangle's planes are
     */
    public void addAll(int[] records, int start, int first, int[] next, int limit, int[] planesOfId) {
        int slotCount = blockSlots;
        int job = jobsEnd;
        for (int i = first; i < limit; i = next[i]) {
            int record = start + i * Records.SIZE;
            int word = records[record + Records.WORD];
            int block = records[record + Records.BLOCK];
            int planes = planesOfId[records[record + Records.ID]];
            int slot = slotOfBlock[block >> 3];
            if (slot < slotCount && slots[slot] == block) {
                slots[WORDS + slot] |= word;
                setJob(job, slot, records[record + Records.LANES], planes);
                job += Interpolation.JOB_SIZE;
            } else {
                slotOfBlock[block >> 3] = slotCount;
                slots[slotCount] = block;
                slots[WORDS + slotCount] = word;
                jobs[slotCount++] = planes;
            }
        }
        blockSlots = slotCount;
        jobsEnd = job;
    }

    /** Adds one fragment, whose samples are given as the first lane of a word. */
    public void addExtra(int pixel, int samples, int planes) {
        int slot = blockSlots + extras / BLOCK;
        int lane = extras % BLOCK;
        slots[EXTRA_PIXELS + extras] = pixel;
        slots[EXTRA_SAMPLES + extras++] = samples;
        if (lane == 0) {
            jobs[slot] = planes;
        } else {
            join(slot, 1 << lane, planes);
        }
    }

    /** Fills the channels with each fragment's place and varyings. */
    public void interpolate(Interpolation interpolation, Samples samples) {
        if (extras > 0) {
            Arrays.fill(
                    slots, EXTRA_PIXELS + extras, EXTRA_PIXELS + KernelBuilder.padded(extras), extraPixel(extras - 1));
        }
        LOCATE.of(samples).run(context, blockSlots, size());
        interpolation.start.run(context, 0, size() / BLOCK);
        if (jobsEnd > MAX_SLOTS) {
            interpolation.join.run(context, MAX_SLOTS, jobsEnd - MAX_SLOTS);
        }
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

    public int word(int slot) {
        return slots[WORDS + slot];
    }

    public int extras() {
        return extras;
    }

    public int extraPixel(int extra) {
        return slots[EXTRA_PIXELS + extra];
    }

    public int extraSamples(int extra) {
        return slots[EXTRA_SAMPLES + extra];
    }

    /** What a kernel does with one vector of a block's slot. */
    public interface SlotBody {
        /**
         * Describes the work.
         *
         * @param fragment the place in the channels
         * @param pixel the place in a plane of the tile
         * @param samples each lane's samples, as the first lane of a word
         */
        void describe(IntLanes fragment, IntLanes pixel, IntLanes samples);
    }

    /** Runs, in a kernel, {@code body} over the first {@code count} slots, which are blocks. */
    public static void eachBlock(KernelBuilder k, IntLanes count, SlotBody body) {
        k.range(IntLanes.ZERO, count, 1, slot -> {
            IntLanes block = k.let(SLOTS.get(slot));
            IntLanes word = SLOTS.get(slot.add(WORDS));
            k.eachPartOfBlock(part -> body.describe(
                    slot.mul(BLOCK).add(part),
                    block.add(part),
                    word.shiftRightUnsigned(IntLanes.LANE.add(part)).and(Samples.FIRST_LANE)));
        });
    }

    private void join(int slot, int lanes, int planes) {
        setJob(jobsEnd, slot, lanes, planes);
        jobsEnd += Interpolation.JOB_SIZE;
    }

    private void setJob(int job, int slot, int lanes, int planes) {
        jobs[job] = slot * BLOCK;
        jobs[job + 1] = lanes;
        jobs[job + 2] = planes;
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
                        SLOTS.load(extra.add(EXTRA_SAMPLES)),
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
                    Mask has = mask.and(1 << BLOCK * sample).greaterThan(0);
                    partial = IntLanes.select(
                            has, IntLanes.of(axis == 0 ? samples.x(sample) : samples.y(sample)), partial);
                }
                offset = IntLanes.select(mask.lessThan(Samples.FIRST_LANE), partial, offset);
            }
            IntLanes subpixels = pixelCorner.apply(axis).add(offset);
            Channels.store(k, Varying.X + axis, fragment, subpixels.toFloat().mul(1.0 / View.SUBPIXELS));
        }
    }
}
