package dev.halflight.kernel;

import dev.halflight.lanes.Compiled;
import org.jspecify.annotations.Nullable;

/**
 * Chooses between a kernel's scalar form and one vector form.
 *
 * <p>Vector code is about a hundred times slower than scalar code until C2 has compiled it, and again whenever C2's code
 * is thrown away. So the kernel runs scalar and gives a bounded share of its real calls to the vector form, which makes
 * that hot, until the vector form keeps winning; and it goes back if that turns slow. Threads race on the tallies, which
 * can only delay or hasten a switch.
 */
final class Promotion {
    private static final int WINS_NEEDED = 6;
    /** Vectors need only come close: on tiny calls they cannot win, and uncompiled they lose by far more. */
    private static final float CLOSE = 1.5f;

    /** So short a call says little about the code, and costs little even if that is slow. */
    private static final long TOO_SHORT_NANOS = 500;

    private static final float FAR_SLOWER = 8;
    private static final int STRIKES_ALLOWED = 3;
    /** One in this many of a thread's calls is timed once promoted; a prime, so that it meets every kernel of a cycle. */
    private static final int CHECK_INTERVAL = 61;
    /** After a trial, its thread runs no other for this many times its length. */
    private static final int REST_PER_TRIAL = 2;
    /** Once C2 has been asked, a lost trial only shows that it is not done, and the kernel waits this much longer. */
    private static final int REST_WHILE_COMPILING = 60;

    private static final int SCALAR_CALLS_FIRST = 4;

    private final Kernel kernel;
    private final int lanes;
    /** The vector code while it wins and needs no more heat. Caches are cold after a kernel, so it is kept at hand. */
    private @Nullable Compiled settled;

    private float scalarNanosPerItem;
    private int scalarCalls;
    private boolean tried;
    private int wins;
    private int strikes;
    private long nextTrialAt = System.nanoTime();

    Promotion(Kernel kernel, int lanes) {
        this.kernel = kernel;
        this.lanes = lanes;
    }

    int run(Context context, int first, int count) {
        Compiled code = settled;
        if (code != null && --context.callsToNextCheck > 0) {
            return code.run(context, first, count);
        }
        return runUnsettled(context, first, count);
    }

    private int runUnsettled(Context context, int first, int count) {
        boolean isWinning = wins >= WINS_NEEDED;
        Compiled code = isWinning ? kernel.form(lanes).heatedCode() : null;
        if (settled != code) {
            settled = code;
        }
        if (!isWinning) {
            return runCold(context, first, count);
        }
        return --context.callsToNextCheck > 0
                ? kernel.form(lanes).run(context, first, count)
                : check(context, first, count);
    }

    /** A check that passes writes nothing that other threads read, which would cost each of them a cache miss. */
    private int check(Context context, int first, int count) {
        long start = System.nanoTime();
        int result = kernel.form(lanes).run(context, first, count);
        long nanos = System.nanoTime() - start;
        boolean isSlow = nanos > 10_000 && nanos > FAR_SLOWER * scalarNanosPerItem * (count + 1);
        context.callsToNextCheck = isSlow ? 1 : CHECK_INTERVAL;
        // A pause of the thread looks the same as slow code, but not several times in a row.
        if (isSlow && ++strikes >= STRIKES_ALLOWED) {
            settled = null;
            wins = 0;
            strikes = 0;
        } else if (!isSlow && strikes > 0) {
            strikes = 0;
        }
        return result;
    }

    private int runCold(Context context, int first, int count) {
        context.ranScalar = true;
        long now = System.nanoTime();
        if (scalarCalls >= SCALAR_CALLS_FIRST && now - context.nextTrialAt >= 0 && now - nextTrialAt >= 0) {
            return trial(context, first, count);
        }
        if (tried) {
            kernel.form(lanes).keepQueued(context, now);
        }
        Form scalar = kernel.form(1);
        int result = scalar.runTimed(context, first, count);
        // A running mean that a pause of the thread cannot lift far.
        float usual = scalarCalls == 0 ? scalar.nanosPerItem : scalarNanosPerItem;
        scalarNanosPerItem = 0.75f * usual + 0.25f * Math.min(scalar.nanosPerItem, 2 * usual + 1);
        scalarCalls = Math.min(scalarCalls + 1, SCALAR_CALLS_FIRST);
        return result;
    }

    private int trial(Context context, int first, int count) {
        tried = true;
        Form vector = kernel.form(lanes);
        int result = vector.runTimed(context, first, count);
        long now = System.nanoTime();
        boolean won = !vector.isYoung()
                && (vector.nanos < TOO_SHORT_NANOS || vector.nanosPerItem < CLOSE * scalarNanosPerItem);
        wins = won || wins >= WINS_NEEDED ? wins + 1 : Math.max(0, wins - 2);
        nextTrialAt = won || vector.isYoung() ? now : now + REST_WHILE_COMPILING * vector.nanos;
        context.nextTrialAt = now + REST_PER_TRIAL * vector.nanos;
        vector.keepQueued(context, now);
        return result;
    }
}
