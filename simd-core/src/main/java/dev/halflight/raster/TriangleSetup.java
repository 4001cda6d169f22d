package dev.halflight.raster;

import dev.halflight.geometry.Clusters;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/**
 * Turns the loaded corners into edge functions and depth planes for the tile, a triangle to a lane, and finds which
 * triangles may cover a sample of it. Edge functions are those of Pineda, "A Parallel Algorithm for Polygon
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
    private static final int DRAWN_BITS = 22 * FIELD;
    private static final int CLIPPED_BITS = DRAWN_BITS + 2;
    static final int DEPTH = 0;
    static final int DEPTH_PER_X = FIELD;
    static final int DEPTH_PER_Y = 2 * FIELD;
    static final int ORIGIN = 3 * FIELD;
    private static final int CULL_SIGN = 5 * FIELD;
    private static final int NEAR_LIMIT = CULL_SIGN + 1;
    private static final int GUARD_LIMIT = CULL_SIGN + 2;

    private static final int FAR_FROM_EDGE = (int) (0.95 * (1 << 30));
    private static final Samples.Kernels SET_UP = new Samples.Kernels("SetUp", TriangleSetup::setUp);

    private final Context context;
    private final int[] ints;
    private final float[] floats;

    public TriangleSetup(Context context) {
        this.context = context;
        ints = INTS.bind(context, new int[CLIPPED_BITS + 2]);
        floats = FLOATS.bind(context, new float[GUARD_LIMIT + 1]);
    }

    /** Returns the field with an edge function's change for one pixel along an axis. */
    static int step(int edge, int axis) {
        return STEPS + (2 * edge + axis) * FIELD;
    }

    /** Returns the field with an edge function's value at a sample of the tile's middle pixel. */
    static int edge(int edge, int sample) {
        return EDGES + (3 * sample + edge) * FIELD;
    }

    /**
     * Sets up the loaded triangles, and returns a bit for each that is to be drawn.
     *
     * @param cullSign 1 to drop clockwise triangles, -1 to drop the others, 0 to keep both
     * @param arePieces whether they have been clipped, so that rounding must not send them to be clipped again
     */
    public long run(View view, Samples samples, int count, int cullSign, boolean arePieces) {
        floats[CULL_SIGN] = cullSign;
        floats[NEAR_LIMIT] = view.nearD() - (arePieces ? 0.5f : 0);
        floats[GUARD_LIMIT] = View.GUARD_BAND * (arePieces ? 2.01f : 1);
        for (int i = 0; i < 4; i++) {
            ints[DRAWN_BITS + i] = 0;
        }
        SET_UP.of(samples).run(context, 0, count);
        return bits(DRAWN_BITS);
    }

    /** Returns a bit for each triangle of the last run that crosses the near plane or may cross the guard band. */
    public long toClip() {
        return bits(CLIPPED_BITS);
    }

    /** Returns the side of a drawn triangle's box in the tile, in pixels. */
    int extent(int triangle, int axis) {
        return ints[MAX + axis * FIELD + triangle] - ints[MIN + axis * FIELD + triangle] + 1;
    }

    static int along(int field, int axis) {
        return field + axis * FIELD;
    }

    private long bits(int at) {
        return Integer.toUnsignedLong(ints[at]) | (long) ints[at + 1] << 32;
    }

    private static void setUp(KernelBuilder k, Samples samples) {
        IntLanes count = k.count();
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            ScreenTriangle triangle = new ScreenTriangle(lane, View.perspective());
            Mask present = IntLanes.LANE.lessThan(count.sub(lane));
            Lanes near = FLOATS.get(NEAR_LIMIT);
            Mask inside = triangle.isInside(near, FLOATS.get(GUARD_LIMIT));
            addBits(k, CLIPPED_BITS, lane, present.and(inside.not()).and(triangle.reaches(near)));

            Lanes area = triangle.area();
            Mask kept = present.and(inside).and(area.mul(FLOATS.get(CULL_SIGN)).lessThan(area.abs()));
            IntLanes[][] corners = new IntLanes[3][2];
            for (int axis = 0; axis < 2; axis++) {
                IntLanes tileCorner = Tile.cornerOf(axis);
                for (int corner = 0; corner < 3; corner++) {
                    corners[corner][axis] = triangle.snapped(corner, axis).sub(tileCorner);
                }
                kept = kept.and(storeBox(k, lane, samples, axis, corners));
            }
            Mask candidate = kept;
            k.when(IntLanes.bitsOf(candidate).greaterThan(0), () -> {
                Mask touches = candidate;
                IntLanes inward = IntLanes.bitsOf(area).shiftRight(31).or(1);
                for (int edge = 0; edge < 3; edge++) {
                    touches = touches.and(storeEdge(k, lane, samples, edge, corners, inward));
                }
                storeDepth(k, lane, triangle.depth(), corners[0]);
                addBits(k, DRAWN_BITS, lane, touches);
            });
        });
    }

    /** Stores the active pixels whose samples lie between the corners along an axis; returns where there are any. */
    private static Mask storeBox(KernelBuilder k, IntLanes lane, Samples samples, int axis, IntLanes[][] corners) {
        int firstSample = samples.y(0);
        int lastSample = samples.y(samples.count() - 1);
        IntLanes least = corners[0][axis].min(corners[1][axis]).min(corners[2][axis]);
        IntLanes greatest = corners[0][axis].max(corners[1][axis]).max(corners[2][axis]);
        IntLanes min = least.add(View.SUBPIXELS - 1 - lastSample)
                .shiftRight(View.SUBPIXEL_BITS)
                .max(Tile.activeStart(axis));
        IntLanes max = greatest.sub(firstSample)
                .shiftRight(View.SUBPIXEL_BITS)
                .min(Tile.activeEnd(axis).sub(1));
        k.store(INTS, lane.add(along(MIN, axis)), min);
        k.store(INTS, lane.add(along(MAX, axis)), max);
        return max.lessThan(min).not();
    }

    /** Stores an edge function that is not negative on the inside; returns where any of the tile may be inside. */
    private static Mask storeEdge(
            KernelBuilder k, IntLanes lane, Samples samples, int edge, IntLanes[][] corners, IntLanes inward) {
        IntLanes[] from = corners[edge];
        IntLanes[] to = corners[(edge + 1) % 3];
        IntLanes perX = from[1].sub(to[1]).mul(inward);
        IntLanes perY = to[0].sub(from[0]).mul(inward);
        k.store(INTS, lane.add(step(edge, 0)), perX);
        k.store(INTS, lane.add(step(edge, 1)), perY);

        // A sample on the edge is inside only if the function grows to the right, or is level and grows downward.
        IntLanes bias = perX.shiftLeft(1).add(perY.min(1).max(0)).sub(1).shiftRight(31);
        IntLanes dx =
                IntLanes.of(MIDDLE_X * View.SUBPIXELS + View.SUBPIXELS / 2).sub(from[0]);
        IntLanes dy =
                IntLanes.of(MIDDLE_Y * View.SUBPIXELS + View.SUBPIXELS / 2).sub(from[1]);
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
            k.store(INTS, lane.add(edge(edge, sample)), middle.add(whole(remainder.add(offset))));
        }
        return middle.add(perX.abs().mul(MIDDLE_X + 1))
                .add(perY.abs().mul(MIDDLE_Y + 1))
                .greaterThan(-2);
    }

    /** The plane's origin is stored so that a pixel's number minus it is the distance to the pixel's centre. */
    private static void storeDepth(KernelBuilder k, IntLanes lane, ScreenTriangle.Plane depth, IntLanes[] firstCorner) {
        k.store(FLOATS, lane.add(DEPTH), depth.origin());
        k.store(FLOATS, lane.add(DEPTH_PER_X), depth.perX());
        k.store(FLOATS, lane.add(DEPTH_PER_Y), depth.perY());
        for (int axis = 0; axis < 2; axis++) {
            k.store(
                    FLOATS,
                    lane.add(along(ORIGIN, axis)),
                    firstCorner[axis].toFloat().mul(1.0 / View.SUBPIXELS).sub(0.5));
        }
    }

    private static void addBits(KernelBuilder k, int field, IntLanes lane, Mask mask) {
        IntLanes at = lane.shiftRight(5).add(field);
        k.set(INTS, at, INTS.get(at).or(IntLanes.bitsOf(mask).shiftLeft(lane)));
    }

    private static IntLanes whole(IntLanes subpixels) {
        return subpixels.shiftRight(View.SUBPIXEL_BITS);
    }

    private static IntLanes fraction(IntLanes subpixels) {
        return subpixels.and(View.SUBPIXELS - 1);
    }
}
