package dev.halflight.lanes;

/** What one lane holds. */
public enum Type {
    FLOAT,
    INT,
    MASK
}
