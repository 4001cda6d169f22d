package dev.halflight.raster;

import dev.halflight.geometry.Bins;
import dev.halflight.geometry.Rect;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The part of the frame that one thread is drawing: for each sample, a plane of depths and a plane of {@link Tags}.
 *
 * <p>The rows of each band of four are interleaved, so sixteen consecutive elements are a 4x4 block and eight are two
 * 2x2 quads, in whichever column they start.
 * Depths are the bits of positive floats, which order as ints do. Only the active rectangle, around the tile's
 * clusters, is cleared and read.
 */
public final class Tile {
    public static final int WIDTH = Bins.TILE_WIDTH;
    public static final int HEIGHT = Bins.TILE_HEIGHT;
    public static final int BAND_BITS = 2;
    public static final int BAND_HEIGHT = 1 << BAND_BITS;
    /** The elements of a band, with room for a block that hangs over the right side. */
    public static final int BAND = BAND_HEIGHT * WIDTH + KernelBuilder.BLOCK;
    /** The elements of a plane, with padding that keeps planes in different cache sets. */
    public static final int PLANE = HEIGHT / BAND_HEIGHT * BAND + 3 * KernelBuilder.BLOCK;

    public static final Ints PLANES = Ints.named("tile");

    private static final Ints UNIFORMS = Ints.named("tileUniforms");
    private static final int LEFT = 0;
    private static final int TOP = 1;
    private static final int RIGHT = 2;
    private static final int BOTTOM = 3;
    private static final int CORNER_X = 4;
    private static final int CORNER_Y = 5;
    private static final Kernel ANY_FARTHER = new Kernel("Occlusion", Tile::anyFarther);
    private static final int QUERY_DEPTH = 6;
    private static final int QUERY_END = 7;

    private final Context context;
    private final int[] uniforms;
    private int[] planes = new int[0];
    private Samples samples = Samples.ONE;
    private int x;
    private int y;
    private int width;
    private int height;

    public Tile(Context context) {
        this.context = context;
        uniforms = UNIFORMS.bind(context, new int[QUERY_END + 1]);
    }

    public static int depthPlane(int sample) {
        return 2 * sample * PLANE;
    }

    public static int tagPlane(int sample) {
        return (2 * sample + 1) * PLANE;
    }

    public static int indexOf(int x, int y) {
        return (y >> BAND_BITS) * BAND + BAND_HEIGHT * x + (y & BAND_HEIGHT - 1);
    }

    public static int columnOf(int index) {
        return index % BAND / BAND_HEIGHT;
    }

    public static int rowOf(int index) {
        return index / BAND * BAND_HEIGHT + index % BAND_HEIGHT;
    }

    /** Moves to a tile of the view, with an empty active rectangle. */
    public void moveTo(View view, Samples samples, int column, int row) {
        this.samples = samples;
        x = column * WIDTH;
        y = row * HEIGHT;
        width = Math.min(WIDTH, view.width - x);
        height = Math.min(HEIGHT, view.height - y);
        Arrays.fill(uniforms, 0);
        uniforms[CORNER_X] = x * View.SUBPIXELS - view.width * View.SUBPIXELS / 2;
        uniforms[CORNER_Y] = y * View.SUBPIXELS - view.height * View.SUBPIXELS / 2;
    }

    /** Clears and activates the whole blocks that hold the tile's part of a {@link Rect} of the frame. */
    public void activate(long rect, float farDepth) {
        if (planes.length < depthPlane(samples.count())) {
            planes = PLANES.bind(context, new int[depthPlane(samples.count())]);
        }
        uniforms[LEFT] = Math.max(0, Rect.left(rect) - x) & -KernelBuilder.BLOCK;
        uniforms[TOP] = Math.max(0, Rect.top(rect) - y) & -BAND_HEIGHT;
        uniforms[RIGHT] = KernelBuilder.padded(Math.min(width, Rect.right(rect) - x));
        uniforms[BOTTOM] = (Math.min(height, Rect.bottom(rect) - y) + BAND_HEIGHT - 1) & -BAND_HEIGHT;
        for (int sample = 0; sample < samples.count(); sample++) {
            fill(depthPlane(sample), Float.floatToRawIntBits(farDepth));
            fill(tagPlane(sample), Tags.EMPTY);
            blockOutsideFrame(depthPlane(sample));
        }
    }

    /** Fills the active rectangle in one plane. */
    public void fill(int plane, int value) {
        if (right() - left() > WIDTH / 2) {
            Arrays.fill(
                    planes, plane + indexOf(left(), top()), plane + indexOf(right(), bottom() - BAND_HEIGHT), value);
            return;
        }
        for (int row = top(); row < bottom(); row += BAND_HEIGHT) {
            Arrays.fill(planes, plane + indexOf(left(), row), plane + indexOf(right(), row), value);
        }
    }

    /** Returns whether everything drawn in a {@link Rect} of the frame is at least as near as a depth. */
    public boolean hides(long rect, float depth) {
        // Whole blocks are tested at every lane count, so that all make the same decision.
        int left = Math.max(left(), Rect.left(rect) - x);
        int right = Math.min(right(), Rect.right(rect) - x);
        int top = Math.max(top(), Rect.top(rect) - y) & -BAND_HEIGHT;
        int bottom = (Math.min(bottom(), Rect.bottom(rect) - y) + BAND_HEIGHT - 1) & -BAND_HEIGHT;
        int length = KernelBuilder.padded(BAND_HEIGHT * (right - left));
        int start = indexOf(Math.min(left, right() - length / BAND_HEIGHT), top);
        uniforms[QUERY_DEPTH] = Float.floatToRawIntBits(depth);
        for (int sample = 0; sample < samples.count(); sample++) {
            uniforms[QUERY_END] = depthPlane(sample) + indexOf(0, bottom);
            if (ANY_FARTHER.run(context, depthPlane(sample) + start, length) != 0) {
                return false;
            }
        }
        return true;
    }

    public int[] planes() {
        return planes;
    }

    public Samples samples() {
        return samples;
    }

    /** Returns the frame's column at which the tile starts. */
    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    /** Returns the tile's width inside the frame. */
    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the active rectangle's left side in the tile; like its right side, a multiple of 16. */
    public int left() {
        return uniforms[LEFT];
    }

    public int top() {
        return uniforms[TOP];
    }

    public int right() {
        return uniforms[RIGHT];
    }

    public int bottom() {
        return uniforms[BOTTOM];
    }

    /** Returns the sub-pixels from the frame's centre to the tile's left side (axis 0) or top (axis 1). */
    public int corner(int axis) {
        return uniforms[CORNER_X + axis];
    }

    /** Returns {@link #corner} in a kernel. */
    public static IntLanes cornerOf(int axis) {
        return UNIFORMS.get(CORNER_X + axis);
    }

    /** Returns, in a kernel, the active rectangle's left side (axis 0) or top (axis 1). */
    public static IntLanes activeStart(int axis) {
        return UNIFORMS.get(LEFT + axis);
    }

    /** Returns, in a kernel, the active rectangle's right side (axis 0) or bottom (axis 1). */
    public static IntLanes activeEnd(int axis) {
        return UNIFORMS.get(RIGHT + axis);
    }

    /** Returns {@link #indexOf(int, int)} in a kernel. */
    public static IntLanes indexOf(IntLanes x, IntLanes y) {
        return y.shiftRight(BAND_BITS).mul(BAND).add(y.and(BAND_HEIGHT - 1)).add(x.shiftLeft(BAND_BITS));
    }

    /** Runs, in a kernel, {@code body} on every {@code step}th index of some rows of the active rectangle. */
    public static void eachActive(KernelBuilder k, IntLanes top, IntLanes rows, int step, Consumer<IntLanes> body) {
        k.shortRange(
                top,
                top.add(rows),
                BAND_HEIGHT,
                y -> k.shortRange(indexOf(activeStart(0), y), indexOf(activeEnd(0), y), step, body));
    }

    /** Returns, in a kernel, the column (axis 0) or row (axis 1) of an index. */
    public static IntLanes coordinateOf(IntLanes index, int axis) {
        // A multiplication by the reciprocal, exact for every index of a plane.
        IntLanes band = index.mul(Math.ceilDiv(1 << 23, BAND)).shiftRight(23);
        return axis == 0
                ? index.sub(band.mul(BAND)).shiftRight(BAND_BITS)
                : band.shiftLeft(BAND_BITS).add(index.and(BAND_HEIGHT - 1));
    }

    /** Makes the active pixels beyond the frame's edges nearer than anything, so that they are never drawn. */
    private void blockOutsideFrame(int plane) {
        for (int row = top(); row < bottom(); row++) {
            for (int column = row < height ? width : left(); column < right(); column++) {
                planes[plane + indexOf(column, row)] = Integer.MAX_VALUE;
            }
        }
    }

    private static void anyFarther(KernelBuilder k) {
        IntLanes depth = k.let(UNIFORMS.get(QUERY_DEPTH));
        IntLanes end = k.let(UNIFORMS.get(QUERY_END));
        IntLanes length = k.count();
        KernelBuilder.Counter row = k.variable(k.first());
        k.loop(() -> row.get().lessThan(end), () -> {
            IntLanes start = row.get();
            KernelBuilder.Counter farthest = k.variable(PLANES.load(start));
            k.shortRange(
                    start.add(k.lanes()),
                    start.add(length),
                    k.lanes(),
                    at -> farthest.set(farthest.get().min(PLANES.load(at))));
            IntLanes found = IntLanes.bitsOf(farthest.get().lessThan(depth));
            k.result().set(found);
            row.set(start.add(BAND));
            k.when(found.greaterThan(0), () -> row.set(end));
        });
    }
}
