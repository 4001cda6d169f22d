package dev.halflight.lanes;

/** A kernel as a class of its own, for one lane count. */
public abstract class Compiled {
    protected Compiled() {}

    /** What {@code first}, {@code count} and the result mean is up to each kernel; a negative count does nothing. */
    public abstract int run(Memory memory, int first, int count);
}
