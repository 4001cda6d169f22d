package dev.halflight.pipeline;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Decides when this JVM has drawn enough for vectors to be worth compiling. That takes seconds of processor time, which
 * a program that draws one picture and exits would never get back.
 */
final class WarmUp {
    /** How long the JVM's first frame may take before it counts as more than a one-off. */
    private static final long FIRST_FRAME_NANOS = 2_000_000_000L;
    /** How long later frames draw, in all, before vectors are tried. */
    private static final long LATER_FRAMES_NANOS = 150_000_000L;

    private static final AtomicLong NANOS_AFTER_FIRST_FRAME = new AtomicLong(-1);

    private WarmUp() {}

    /** Returns how long a frame that starts now stays scalar. */
    static long delayNanos() {
        long drawn = NANOS_AFTER_FIRST_FRAME.get();
        return drawn < 0 ? FIRST_FRAME_NANOS : Math.max(0, LATER_FRAMES_NANOS - drawn);
    }

    static void frameTook(long nanos) {
        if (!NANOS_AFTER_FIRST_FRAME.compareAndSet(-1, 0)) {
            NANOS_AFTER_FIRST_FRAME.addAndGet(nanos);
        }
    }
}
