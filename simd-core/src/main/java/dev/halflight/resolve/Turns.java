package dev.halflight.resolve;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Tags;
import dev.halflight.shader.Mask;
import java.util.function.Function;

/**
 * The plan for interpolating a batch. One vector holds a field of the planes for a run of triangles, from which each
 * fragment picks its own. So a vector of fragments needs a turn for each run that it meets, not for each triangle.
 *
 * <p>The first turns of all vectors come in their order, and the later ones after them.
 */
final class Turns {
    /** For each turn, the tag of a triangle of its run. */
    static final Ints VALUES = Ints.named("turns");

    private static final int MOST = Channels.CAPACITY + KernelBuilder.BLOCK;
    /** Then for each later turn its vector's first fragment, above a bit for each lane that has had no turn before. */
    private static final int WAITING = MOST;

    private final int[] values;

    Turns(Context context) {
        values = VALUES.bind(context, new int[2 * MOST]);
    }

    int groupOf(int turn) {
        return Tags.groupOf(values[turn]);
    }

    /** Returns, in a kernel, the number of the first turn of the vector that starts at a fragment. */
    static IntLanes firstOf(IntLanes fragment, int width) {
        return fragment.shiftRight(Integer.numberOfTrailingZeros(width));
    }

    /** Returns, in a kernel, the first fragment of a later turn's vector. */
    static IntLanes fragmentOf(IntLanes turn) {
        return VALUES.get(turn.add(WAITING)).shiftRight(KernelBuilder.BLOCK);
    }

    /** Returns, in a kernel, a bit for each lane that a later turn or one after it must fill. */
    static IntLanes waitingOf(IntLanes turn) {
        return VALUES.get(turn.add(WAITING)).and(KernelBuilder.ALL_LANES);
    }

    /** Returns, in a kernel, whether two tags' triangles are in one run. */
    static Mask inOneRun(IntLanes tag, IntLanes other, int width) {
        int shift = Tags.SAMPLE_BITS + Integer.numberOfTrailingZeros(width);
        return tag.shiftRight(shift).equalTo(other.shiftRight(shift));
    }

    /**
     * Gives a turn the run of a tag, in a kernel whose result counts the turns. If that leaves lanes waiting, it appends
     * another turn.
     *
     * @param tags reads the tags of the vector from a lane on
     */
    static void plan(
            KernelBuilder k,
            int width,
            IntLanes turn,
            IntLanes fragment,
            IntLanes waiting,
            IntLanes tag,
            Function<IntLanes, IntLanes> tags) {
        IntLanes served = k.bitsOf(width, IntLanes.ZERO, lane -> inOneRun(tags.apply(lane), tag, width));
        IntLanes rest = waiting.sub(waiting.and(served));
        k.set(VALUES, turn, tag);
        k.set(
                VALUES,
                k.result().get().add(WAITING),
                fragment.shiftLeft(KernelBuilder.BLOCK).or(rest));
        k.result().add(KernelBuilder.oneIfAny(rest));
    }

    /** Plans a turn from the batch's own tags. */
    static void planFromBatch(KernelBuilder k, int width, IntLanes turn, IntLanes fragment, IntLanes waiting) {
        IntLanes tag = k.let(Batch.TAGS.get(fragment.add(waiting.trailingZeros().and(width - 1))));
        plan(k, width, turn, fragment, waiting, tag, lane -> Batch.TAGS.load(fragment.add(lane)));
    }

    /** Plans the {@code count} later turns from {@code first} on, and all that they lead to. */
    static void planLater(KernelBuilder k, int width) {
        k.result().set(k.first().add(k.count()));
        KernelBuilder.Counter next = k.variable(k.first());
        k.loop(() -> next.get().lessThan(k.result().get()), () -> {
            IntLanes turn = next.get();
            planFromBatch(k, width, turn, k.let(fragmentOf(turn)), k.let(waitingOf(turn)));
            next.set(turn.add(1));
        });
    }
}
