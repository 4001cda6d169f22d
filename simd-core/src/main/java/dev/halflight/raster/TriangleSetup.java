package dev.halflight.raster;

import dev.halflight.geometry.Clusters;
import dev.halflight.geometry.Corners;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/**
 * Turns the listed triangles into boxes, edge functions and depth planes for the tile, a triangle to a lane.
 * Edge functions are those of Pineda, "A Parallel Algorithm for Polygon
 * Rasterization" (1988).
 *
 * <p>An edge function is kept as whole pixels times sub-pixels: the exact value shifted right by 8, which keeps its
 * sign. It is taken at the tile's middle, and within the tile it changes by under 0.77 * 2^30; so one that is larger
 * than 0.9 * 2^30 there can be replaced by any other such, and all fit 32 bits.
 */
public final class TriangleSetup {
    static final int MIDDLE_X = Tile.WIDTH / 2;
    static final int MIDDLE_Y = Tile.HEIGHT / 2;
    static final Ints INTS = Ints.named("setupInts");
    static final Floats FLOATS = Floats.named("setupFloats");

    // Each field has an element for every triangle of a cluster.
    private static final int FIELD = Clusters.MAX_SIZE;
    static final int MIN = 0;
    static final int MAX = 2 * FIELD;
    private static final int STEPS = 4 * FIELD;
    private static final int EDGES = 10 * FIELD;
    /** Negative for a triangle that misses the tile although its box does not. */
    private static final int MISSES = 22 * FIELD;

    /** 1 or -1, whichever makes the edge functions positive inside. */
    private static final int INWARD = 23 * FIELD;

    static final int TAG = 24 * FIELD;
    static final int DEPTH = 0;
    static final int DEPTH_PER_X = FIELD;
    static final int DEPTH_PER_Y = 2 * FIELD;
    static final int ORIGIN = 3 * FIELD;

    private static final int FAR_FROM_EDGE = (int) (0.95 * (1 << 30));
    private static final Samples.Kernels SET_UP = new Samples.Kernels("SetUp", TriangleSetup::setUp);

    private final Context context;
    private final Corners corners;
    private final int[] ints;
    private int count;

    public TriangleSetup(Context context, Corners corners) {
        this.context = context;
        this.corners = corners;
        ints = INTS.bind(context, new int[TAG + FIELD]);
        FLOATS.bind(context, new float[ORIGIN + 2 * FIELD]);
    }

    /** Returns the field with an edge function's change for one pixel along an axis. */
    static int step(int edge, int axis) {
        return STEPS + (2 * edge + axis) * FIELD;
    }

    /** Returns the field with an edge function's value at a sample of the tile's middle pixel. */
    static int edge(int edge, int sample) {
        return EDGES + (3 * sample + edge) * FIELD;
    }

    /** Sets up the listed triangles, which are assembled with their depths, as a group of the tile. */
    public void run(Samples samples, int group) {
        count = corners.count();
        SET_UP.of(samples).run(context, Tags.firstOf(group), count);
    }

    int count() {
        return count;
    }

    boolean missesTile(int lane) {
        return ints[MISSES + lane] < 0;
    }

    /** Returns, in a kernel, the opposite of {@link #missesTile}. */
    static Mask meetsTile(IntLanes lane) {
        return INTS.get(lane.add(MISSES)).greaterThan(-1);
    }

    /** Returns how many of the tile's blocks a triangle's box meets. */
    int blocks(int lane) {
        return blocksAlong(lane) * blocksAlong(FIELD + lane);
    }

    private int blocksAlong(int at) {
        return (ints[MAX + at] >> Tile.BAND_BITS) - (ints[MIN + at] >> Tile.BAND_BITS) + 1;
    }

    /** Returns, in a kernel, the width (axis 0) or height (axis 1) of the boxes from {@code lane} on, in pixels. */
    static IntLanes side(IntLanes lane, int axis) {
        return INTS.load(lane.add(along(MAX, axis)))
                .sub(INTS.load(lane.add(along(MIN, axis))))
                .add(1);
    }

    static int along(int field, int axis) {
        return field + axis * FIELD;
    }

    private static void setUp(KernelBuilder k, Samples samples) {
        IntLanes count = k.count();
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            ScreenTriangle triangle = new ScreenTriangle(lane);
            ScreenTriangle.Plane depth = triangle.gradients()
                    .planeThrough(Corners.scalar(lane, 0), Corners.scalar(lane, 1), Corners.scalar(lane, 2));
            k.store(FLOATS, lane.add(DEPTH), depth.origin());
            k.store(FLOATS, lane.add(DEPTH_PER_X), depth.perX());
            k.store(FLOATS, lane.add(DEPTH_PER_Y), depth.perY());
            for (int axis = 0; axis < 2; axis++) {
                // A pixel's number minus the origin is the distance from the first corner to the pixel's centre.
                IntLanes corner = triangle.snapped(0, axis).sub(Tile.cornerOf(axis));
                k.store(
                        FLOATS,
                        lane.add(along(ORIGIN, axis)),
                        corner.toFloat().mul(1.0 / View.SUBPIXELS).sub(0.5));
                k.store(INTS, lane.add(along(MIN, axis)), triangle.firstPixel(samples, axis));
                k.store(INTS, lane.add(along(MAX, axis)), triangle.lastPixel(samples, axis));
            }
            k.store(
                    INTS,
                    lane.add(INWARD),
                    IntLanes.bitsOf(triangle.area()).shiftRight(31).or(1));
            k.store(INTS, lane.add(MISSES), IntLanes.ZERO);
            k.store(
                    INTS,
                    lane.add(TAG),
                    IntLanes.LANE.add(lane).shiftLeft(Tags.SAMPLE_BITS).add(k.first()));
        });
        k.shortRange(
                IntLanes.ZERO,
                IntLanes.of(3),
                1,
                edge -> k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> storeEdge(k, samples, edge, lane)));
    }

    /** Stores an edge function that is not negative on the inside. */
    private static void storeEdge(KernelBuilder k, Samples samples, IntLanes edge, IntLanes lane) {
        IntLanes nextCorner =
                IntLanes.of(0b001001).shiftRight(edge.shiftLeft(1)).and(3);
        IntLanes[] from = {Corners.snapped(lane, edge, 0), Corners.snapped(lane, edge, 1)};
        IntLanes inward = INTS.load(lane.add(INWARD));
        IntLanes perX = k.let(from[1].sub(Corners.snapped(lane, nextCorner, 1)).mul(inward));
        IntLanes perY = k.let(Corners.snapped(lane, nextCorner, 0).sub(from[0]).mul(inward));
        IntLanes steps = lane.add(edge.mul(step(1, 0) - step(0, 0)));
        k.store(INTS, steps.add(step(0, 0)), perX);
        k.store(INTS, steps.add(step(0, 1)), perY);

        // A sample on the edge is inside only if the function grows to the right, or is level and grows downward.
        IntLanes bias = perX.shiftLeft(1).add(perY.min(1).max(0)).sub(1).shiftRight(31);
        IntLanes dx = Tile.cornerOf(0)
                .add(MIDDLE_X * View.SUBPIXELS + View.SUBPIXELS / 2)
                .sub(from[0]);
        IntLanes dy = Tile.cornerOf(1)
                .add(MIDDLE_Y * View.SUBPIXELS + View.SUBPIXELS / 2)
                .sub(from[1]);
        IntLanes fineX = perX.mul(fraction(dx));
        IntLanes fineY = perY.mul(fraction(dy));
        IntLanes wrapped =
                perX.mul(whole(dx)).add(perY.mul(whole(dy))).add(whole(fineX)).add(whole(fineY));
        IntLanes remainder = fraction(fineX).add(fraction(fineY)).add(bias);
        Lanes estimate = perX.toFloat().mul(dx.toFloat()).add(perY.toFloat().mul(dy.toFloat()));
        IntLanes far = IntLanes.bitsOf(estimate).shiftRight(31).or(1).mul(FAR_FROM_EDGE);
        IntLanes middle = IntLanes.select(estimate.abs().lessThan(0.9 * 0x1p38), wrapped, far);
        for (int sample = 0; sample < samples.count(); sample++) {
            IntLanes offset = samples == Samples.ONE
                    ? IntLanes.ZERO
                    : perX.mul(samples.x(sample) - View.SUBPIXELS / 2)
                            .add(perY.mul(samples.y(sample) - View.SUBPIXELS / 2));
            k.store(INTS, lane.add(edge.mul(FIELD)).add(edge(0, sample)), middle.add(whole(remainder.add(offset))));
        }
        IntLanes best = middle.add(perX.abs().mul(MIDDLE_X + 1))
                .add(perY.abs().mul(MIDDLE_Y + 1))
                .add(1);
        k.store(INTS, lane.add(MISSES), INTS.load(lane.add(MISSES)).or(best));
    }

    private static IntLanes whole(IntLanes subpixels) {
        return subpixels.shiftRight(View.SUBPIXEL_BITS);
    }

    private static IntLanes fraction(IntLanes subpixels) {
        return subpixels.and(View.SUBPIXELS - 1);
    }
}
