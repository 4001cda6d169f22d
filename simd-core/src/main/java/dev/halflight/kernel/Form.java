package dev.halflight.kernel;

import dev.halflight.lanes.Compiled;
import org.jspecify.annotations.Nullable;

/** A kernel's code for one lane count, and how fast it has lately run. Threads race on the tallies, harmlessly. */
final class Form {
    /** Enough real calls to give the JIT a profile. */
    private static final int YOUNG_CALLS = 40;
    /** With these, the young calls pass HotSpot's 5,000 at which C2 takes a method. */
    private static final int EMPTY_CALLS = 160;

    /** A request made while C2's queue is long is dropped, so a kernel that is seldom called must ask again. */
    private static final int HEATED_CALLS = 2048;

    private static final long HEAT_INTERVAL_NANOS = 500_000;

    /** Of the last timed call. */
    long nanos;

    float nanosPerItem;

    private final Compiled code;
    private int calls;
    private long nextHeatAt = System.nanoTime();

    Form(Compiled code) {
        this.code = code;
    }

    int run(Context context, int first, int count) {
        if (calls < HEATED_CALLS) {
            if (isYoung() || calls % 4 == 0) {
                heat(context);
            }
            calls++;
        }
        return code.run(context, first, count);
    }

    int runTimed(Context context, int first, int count) {
        long start = System.nanoTime();
        int result = run(context, first, count);
        nanos = System.nanoTime() - start;
        nanosPerItem = nanos / (count + 1f);
        return result;
    }

    /** Returns the code once it needs no more empty calls. */
    @Nullable
    Compiled heatedCode() {
        return calls >= HEATED_CALLS ? code : null;
    }

    boolean isYoung() {
        return calls < YOUNG_CALLS;
    }

    /** HotSpot drops a method from its compile queue unless it is still being called. */
    void keepQueued(Context context, long now) {
        if (!isYoung() && now - nextHeatAt >= 0) {
            nextHeatAt = now + HEAT_INTERVAL_NANOS;
            heat(context);
        }
    }

    /** The JIT counts calls, so empty ones get a method compiled after far less slow work, and only once. */
    private void heat(Context context) {
        for (int i = 0; i < EMPTY_CALLS; i++) {
            code.run(context, 0, -1);
        }
    }
}
