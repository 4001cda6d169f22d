package dev.halflight.lanes;

/** What emitted scalar code calls where the JVM has no single instruction. */
final class Scalar {
    static final int[] LANE_INDICES = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

    private Scalar() {}

    static float sqrt(float value) {
        return (float) Math.sqrt(value);
    }

    static boolean less(float left, float right) {
        return left < right;
    }

    static boolean less(int left, int right) {
        return left < right;
    }

    static boolean lessOrEqual(float left, float right) {
        return left <= right;
    }

    static boolean equal(int left, int right) {
        return left == right;
    }

    static float select(float ifFalse, float ifTrue, boolean condition) {
        return condition ? ifTrue : ifFalse;
    }

    static int select(int ifFalse, int ifTrue, boolean condition) {
        return condition ? ifTrue : ifFalse;
    }
}
