package dev.halflight.kernel;

import dev.halflight.lanes.ArrayId;
import dev.halflight.lanes.Type;
import java.util.function.Function;

/**
 * Finds the skew that puts the vectors of each of a thread's skewed arrays on cache lines. Otherwise each 512-bit access
 * touches two lines. Java does not tell where an array is, and the collector moves it, so loads at each skew are timed
 * again and again. A wrong choice costs only time.
 */
public final class Alignment {
    /** The elements that a skewed array needs beyond those that kernels use. */
    public static final int SLACK = KernelBuilder.BLOCK;

    private static final int LOADS_PER_TURN = 8;
    private static final int TIMED_ELEMENTS = 8 * LOADS_PER_TURN * KernelBuilder.BLOCK;
    private static final int REPEATS = 8;
    /** Each skew is timed twice, since any one timing may be slowed. */
    private static final int STEPS = 2 * SLACK;

    private static final long REST_NANOS = 100_000_000;

    private static final Floats TIMED_FLOATS = Floats.named("timedFloats");
    private static final Ints TIMED_INTS = Ints.named("timedInts");
    private static final Kernel READ_FLOATS =
            new Kernel("TimeFloats", k -> read(k, at -> IntLanes.bitsOf(TIMED_FLOATS.load(at))));
    private static final Kernel READ_INTS = new Kernel("TimeInts", k -> read(k, TIMED_INTS::load));

    private final Context context;
    private int array;
    private int step;
    private int bestSkew;
    private long bestNanos = Long.MAX_VALUE;
    private long restsUntil = System.nanoTime();

    public Alignment(Context context) {
        this.context = context;
    }

    /** Times one skew of one array. It may change a skew, so no skewed array may hold anything that is still needed. */
    public void advance() {
        if (context.lanes != KernelBuilder.BLOCK || (array == 0 && step == 0 && isTooSoon())) {
            return;
        }
        ArrayId id = context.skewed.get(array);
        long nanos = time(id, step % SLACK);
        if (nanos < bestNanos) {
            bestNanos = nanos;
            bestSkew = step % SLACK;
        }
        if (++step == STEPS) {
            context.skews[id.index()] = bestSkew;
            step = 0;
            bestNanos = Long.MAX_VALUE;
            array = (array + 1) % context.skewed.size();
            // Without a rest these kernels get hot along with the others.
            restsUntil = System.nanoTime() + (context.isWarm() ? REST_NANOS : 0);
        }
    }

    private boolean isTooSoon() {
        long now = System.nanoTime();
        return now - restsUntil < 0 || (context.startsScalar && now - context.nextTrialAt < 0);
    }

    private long time(ArrayId id, int skew) {
        boolean isFloat = id.type() == Type.FLOAT;
        int length = isFloat
                ? TIMED_FLOATS.bind(context, context.floats[id.index()]).length
                : TIMED_INTS.bind(context, context.ints[id.index()]).length;
        Kernel read = isFloat ? READ_FLOATS : READ_INTS;
        int count = length < TIMED_ELEMENTS + SLACK ? 0 : REPEATS;
        // The first call brings the code and the elements into the cache.
        read.run(context, skew, count);
        long start = System.nanoTime();
        read.run(context, skew, count);
        return System.nanoTime() - start;
    }

    /** The result only stops C2 from dropping the loads. */
    private static void read(KernelBuilder k, Function<IntLanes, IntLanes> load) {
        KernelBuilder.Counter all = k.variable(IntLanes.ZERO.inEveryLane());
        k.shortRange(
                IntLanes.ZERO,
                k.count(),
                1,
                _ -> k.shortRange(
                        k.first(), k.first().add(TIMED_ELEMENTS), LOADS_PER_TURN * KernelBuilder.BLOCK, at -> {
                            IntLanes some = IntLanes.ZERO;
                            for (int i = 0; i < LOADS_PER_TURN; i++) {
                                some = some.or(load.apply(at.add(i * KernelBuilder.BLOCK)));
                            }
                            all.set(all.get().or(some));
                        }));
        k.result().set(IntLanes.bitsOf(all.get().lessThan(0)));
    }
}
