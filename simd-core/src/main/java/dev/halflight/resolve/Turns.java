package dev.halflight.resolve;

import java.util.Objects;
import dev.halflight.shader.Mask;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Tags;
import java.util.Map;

/**
 * Plans the interpolation of a batch. One vector holds a field of the planes for a run of triangles, from which each
 * fragment picks its own. So a vector of fragments needs a turn for each run that it meets, not for each triangle.
 */
final class Turns {
    /** The first turns of all vectors in their order, then the later ones. */
    static final Ints VALUES = Ints.named("turns");

    static final int SIZE = 4;
    /** The vector's first fragment. */
    static final int FRAGMENT = 0;
    /** The tag of a triangle of the run. */
    static final int TAG = 1;
    /** Where the run's planes are. */
    static final int PLANES = 2;
    /** A bit for each lane that has had no turn before. */
    static final int WAITING = 3;

    private static final Map<Integer, Kernel> PLANS = Map.of(4, kernel(4), 8, kernel(8), 16, kernel(16));

    private final Context context;
    private final Kernel plan;

    Turns(Context context) {
        this.context = context;
        plan = Objects.requireNonNull(PLANS.get(Math.max(4, context.lanes())));
        VALUES.bind(context, new int[(Channels.CAPACITY + 1) * SIZE]);
    }

    /** Plans for {@code count} fragments, and returns how many later turns they need. One lane needs no plan. */
    int plan(int packSize, int count) {
        return context.lanes() == 1 ? 0 : plan.run(context, packSize, count) / SIZE - count / context.lanes();
    }

    /** Returns, in a kernel, where the planes are of the run of {@code length} triangles that includes a tag's. */
    static IntLanes planesOf(IntLanes tag, int length, IntLanes packSize) {
        IntLanes number = Tags.numberOf(tag);
        return Interpolation.PLANES_OF_GROUP
                .get(Tags.groupOf(tag))
                .add(number.shiftRight(KernelBuilder.BLOCK_BITS).mul(packSize))
                .add(number.and(KernelBuilder.BLOCK - length));
    }

    /** Returns, in a kernel, whether two tags' triangles are in one run. */
    static Mask inOneRun(IntLanes tag, IntLanes other, int length) {
        int shift = Tags.SAMPLE_BITS + Integer.numberOfTrailingZeros(length);
        return tag.shiftRight(shift).equalTo(other.shiftRight(shift));
    }

    private static Kernel kernel(int width) {
        return new Kernel("PlanTurns", k -> plan(k, width));
    }

    private static void plan(KernelBuilder k, int width) {
        k.result().set(k.count().shiftRight(Integer.numberOfTrailingZeros(width)).mul(SIZE));
        KernelBuilder.Counter next = k.variable(k.result().get());
        k.shortRange(IntLanes.ZERO, k.count(), width, fragment -> {
            IntLanes active = k.bitsOf(width, fragment, at -> Tags.hasAnySample(Batch.TAGS.load(at)));
            fill(k, width, fragment.shiftRight(Integer.numberOfTrailingZeros(width / SIZE)), fragment, active);
        });
        k.loop(() -> next.get().lessThan(k.result().get()), () -> {
            IntLanes turn = next.get();
            fill(k, width, turn, k.let(VALUES.get(turn.add(FRAGMENT))), k.let(VALUES.get(turn.add(WAITING))));
            next.set(turn.add(SIZE));
        });
    }

    /** Gives a turn the run of the first waiting lane, and appends another turn if that leaves any. */
    private static void fill(KernelBuilder k, int width, IntLanes turn, IntLanes fragment, IntLanes waiting) {
        IntLanes tag = k.let(Batch.TAGS.get(fragment.add(waiting.trailingZeros().and(width - 1))));
        IntLanes served = k.bitsOf(width, fragment, at -> inOneRun(Batch.TAGS.load(at), tag, width));
        k.set(VALUES, turn.add(PLANES), planesOf(tag, width, k.first()));
        k.set(VALUES, turn.add(TAG), tag);
        IntLanes rest = waiting.sub(waiting.and(served));
        IntLanes end = k.result().get();
        k.set(VALUES, end.add(FRAGMENT), fragment);
        k.set(VALUES, end.add(WAITING), rest);
        k.result().set(end.add(KernelBuilder.oneIfAny(rest).mul(SIZE)));
    }
}
