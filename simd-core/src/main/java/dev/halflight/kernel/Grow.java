package dev.halflight.kernel;

import java.util.Arrays;

/** Working arrays that only grow, by doubling, so that warm frames allocate nothing. */
public final class Grow {
    private Grow() {}

    public static int[] toFit(int[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, roomFor(length));
    }

    public static long[] toFit(long[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, roomFor(length));
    }

    public static float[] toFit(float[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, roomFor(length));
    }

    public static <T> T[] toFit(T[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, roomFor(length));
    }

    private static int roomFor(int length) {
        return Math.max(length, Integer.highestOneBit(length) << 1);
    }
}
