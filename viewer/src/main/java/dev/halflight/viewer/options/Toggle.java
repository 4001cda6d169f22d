package dev.halflight.viewer.options;

/** The value of an option that is {@code on} or {@code off}. */
public enum Toggle {
    OFF,
    ON;

    public static Toggle of(boolean on) {
        return on ? ON : OFF;
    }
}
