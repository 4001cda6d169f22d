package dev.halflight.geometry;

/** A rectangle of pixels packed in a long. Its right and bottom sides are exclusive. */
public final class Rect {
    /** Has no pixels, and adds none to a union. */
    static final long NONE = of(Character.MAX_VALUE, Character.MAX_VALUE, 0, 0);

    private Rect() {}

    public static long of(int left, int top, int right, int bottom) {
        return left | (long) top << 16 | (long) right << 32 | (long) bottom << 48;
    }

    public static int left(long rect) {
        return (char) rect;
    }

    public static int top(long rect) {
        return (char) (rect >> 16);
    }

    public static int right(long rect) {
        return (char) (rect >> 32);
    }

    public static int bottom(long rect) {
        return (char) (rect >> 48);
    }

    public static int area(long rect) {
        return Math.max(0, right(rect) - left(rect)) * Math.max(0, bottom(rect) - top(rect));
    }

    public static long union(long a, long b) {
        return of(
                Math.min(left(a), left(b)),
                Math.min(top(a), top(b)),
                Math.max(right(a), right(b)),
                Math.max(bottom(a), bottom(b)));
    }
}
