package dev.halflight.resolve;

/** What can be interpolated across a triangle, and the channels in which it arrives, at corners and at fragments. */
public enum Varying {
    /** In view space, and of any length at fragments. */
    NORMAL(2, 3),
    /** The face's normal, likewise; zero for points and lines. */
    FACE_NORMAL(5, 3),
    /** A direction like the normal, and a fourth channel with the bitangent's sign. */
    TANGENT(8, 4),
    /** At fragments, du/dx, dv/dx, du/dy and dv/dy follow. */
    UV0(12, 2),
    UV1(18, 2),
    COLOR(24, 3),
    ALPHA(27, 1),
    /** The two sums of per-vertex lighting. */
    LIGHT(28, 6),
    /** Clip space's {@code d}. */
    DEPTH(34, 1),
    /** At corners, each one's weight; at fragments, the pixels to the nearest edge, in the first channel. */
    EDGE(35, 3),
    /** In view space. Only corners have it, since fragments find theirs from the depth. */
    POSITION(38, 3);

    /** The channel with a fragment's pixels right of the frame's centre. */
    public static final int X = 0;
    /** The channel with a fragment's pixels below the frame's centre. */
    public static final int Y = 1;
    /** The first channel that no varying uses. */
    public static final int END = 41;

    private final int channel;
    private final int width;

    Varying(int channel, int width) {
        this.channel = channel;
        this.width = width;
    }

    public static Varying uv(int set) {
        return set == 0 ? UV0 : UV1;
    }

    public int channel() {
        return channel;
    }

    int width() {
        return width;
    }
}
