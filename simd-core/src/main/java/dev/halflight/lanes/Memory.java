package dev.halflight.lanes;

/** The arrays that one thread's kernels work on, each at the index of its {@link ArrayId}. */
public class Memory {
    private static final int MAX_ARRAYS = 64;

    public final float[][] floats = new float[MAX_ARRAYS][];
    public final int[][] ints = new int[MAX_ARRAYS][];
    public final int[] skews = new int[MAX_ARRAYS];
}
