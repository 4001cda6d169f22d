package dev.halflight.shading;

/** One pass of a {@link Program} over a batch. */
interface Step {
    void run(ShadingUnit unit, int count);
}
