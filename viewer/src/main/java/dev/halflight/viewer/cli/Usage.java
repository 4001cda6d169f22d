package dev.halflight.viewer.cli;

import java.util.function.Supplier;

/** Wrong usage, which ends a command with status 2. */
final class Usage extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Usage(String message) {
        super(message);
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new Usage(message);
        }
    }

    /** Runs checks whose {@link IllegalArgumentException} is about an option's value. */
    static void check(Runnable checks) {
        checked(() -> {
            checks.run();
            return checks;
        });
    }

    /** Like {@link #check}, for a constructor. */
    static <T> T checked(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException e) {
            throw new Usage(String.valueOf(e.getMessage()));
        }
    }
}
