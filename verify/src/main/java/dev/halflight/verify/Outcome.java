package dev.halflight.verify;

import java.util.Locale;

/**
 * What became of one property.
 *
 * @param cases the points, samples or scenes that were checked
 * @param worstError the largest error among them, in the unit that docs/verification.md gives
 * @param bound the largest error that passes
 * @param detail why it failed, with the shrunk input, or why it was skipped; otherwise empty
 */
public record Outcome(String name, Status status, long cases, double worstError, double bound, String detail) {
    /** Whether a property held. */
    public enum Status {
        PASSED,
        FAILED,
        SKIPPED
    }

    public boolean failed() {
        return status == Status.FAILED;
    }

    /** Returns one line for people to read, and below it the detail, if any. */
    @Override
    public String toString() {
        String verdict = switch (status) {
            case PASSED -> "ok";
            case FAILED -> "FAIL";
            case SKIPPED -> "skip";
        };
        String line = String.format(
                Locale.ROOT,
                "%-4s %-70s %,10d cases  worst %-8s bound %s",
                verdict,
                name,
                cases,
                brief(worstError),
                brief(bound));
        return detail.isEmpty() ? line : line + "\n" + detail.indent(4).stripTrailing();
    }

    private static String brief(double value) {
        return String.format(Locale.ROOT, value == Math.rint(value) && value < 1e6 ? "%.0f" : "%.2g", value);
    }
}
