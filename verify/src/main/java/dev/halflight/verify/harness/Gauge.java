package dev.halflight.verify.harness;

import dev.halflight.frame.Frame;
import java.io.Serial;
import java.util.List;

/** Keeps one property's count of cases and worst error. */
final class Gauge {
    /** A broken bound. Its pictures are the expected and the actual one, or none. */
    static final class Exceeded extends AssertionError {
        @Serial
        private static final long serialVersionUID = 1;

        final transient List<Frame> pictures;

        Exceeded(double error, String what, List<Frame> pictures) {
            super("error " + (float) error + ": " + what);
            this.pictures = pictures;
        }
    }

    final double bound;
    long cases;
    double worst;

    Gauge(double bound) {
        this.bound = bound;
    }

    boolean accepts(double error) {
        // What follows a failure is shrinking, which does not count.
        if (worst <= bound) {
            cases++;
            worst = Math.max(worst, error);
        }
        return error <= bound;
    }
}
