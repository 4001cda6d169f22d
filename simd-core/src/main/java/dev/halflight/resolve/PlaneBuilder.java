package dev.halflight.resolve;

import static dev.halflight.resolve.Interpolation.FIELD;
import static dev.halflight.resolve.Interpolation.PLANES;

import dev.halflight.geometry.Clusters;
import dev.halflight.geometry.Corners;
import dev.halflight.geometry.Pieces;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.ScreenTriangle;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shader.Lanes;
import java.util.Arrays;

/**
 * Builds the attribute planes of a cluster's triangles that show. The steps are {@link #start},
 * {@link #fillCorners}, any lighting of the corners, and {@link #finish}.
 */
public final class PlaneBuilder {
    /** For each triangle: its first corner, 1 / w at each corner, its gradients, and 1 or -1 for front or back. */
    private static final Floats BASIS = Floats.named("basis");

    private static final int ROW = Clusters.MAX_SIZE;
    private static final int INVERSE_W = 2 * ROW;
    private static final int GRADIENTS = 5 * ROW;
    private static final int FACING = 9 * ROW;
    private static final int BACK_SIGN = 10 * ROW;
    private static final Ints CHANNELS = Ints.named("planeChannels");
    private static final Ints SHAPE = Ints.named("planeShape");
    private static final Kernel PROJECT = new Kernel("Basis", PlaneBuilder::project);
    private static final Kernel FIT = new Kernel("FitPlanes", PlaneBuilder::fit);

    private final Context context;
    private final Corners corners;
    private final Pieces pieces;
    private final Channels channels;
    private final CornerAttributes attributes;
    private final float[] basis;
    private final int[] shape;
    private final int[] sources = new int[Clusters.MAX_SIZE];
    private final int[] loaded = new int[Clusters.MAX_SIZE];
    private float[] planes = new float[0];
    private int end;
    private int count;
    private int firstPiece;

    public PlaneBuilder(Context context, Corners corners, Pieces pieces, Channels channels) {
        this.context = context;
        this.corners = corners;
        this.pieces = pieces;
        this.channels = channels;
        attributes = new CornerAttributes(context, channels);
        basis = BASIS.bind(context, new float[BACK_SIGN + 1]);
        shape = SHAPE.bind(context, new int[2]);
    }

    /** Forgets all planes. */
    public void clear() {
        end = 0;
    }

    /**
     * Takes the loaded triangles whose bits are set.
     *
     * @param firstPiece the first piece of the loaded page, or -1 if the cluster's own triangles are loaded
     * @param backSign the sign of a back face's area; 0 if there are none
     */
    public void start(Clusters mesh, int cluster, int firstPiece, long triangles, int backSign) {
        this.firstPiece = firstPiece;
        count = Corners.list(triangles, loaded);
        corners.assembleWithInverseW(loaded, count);
        basis[BACK_SIGN] = backSign;
        PROJECT.run(context, 0, KernelBuilder.padded(count));
        for (int lane = 0; firstPiece >= 0 && lane < count; lane++) {
            sources[lane] = pieces.sourceOf(firstPiece + loaded[lane]);
        }
        attributes.select(mesh, cluster, firstPiece >= 0 ? sources : loaded, count);
    }

    /** Puts varyings in the channels, and returns for how many corners. */
    public int fillCorners(Interpolation wanted, Clusters mesh, int instance, ColorSpace space) {
        attributes.fill(wanted, mesh, instance, space);
        return 3 * KernelBuilder.padded(count);
    }

    /** Appends the planes through the corners' values, and notes their places at {@code firstId} plus their numbers. */
    public void finish(Interpolation interpolation, int[] planesOfId, int firstId) {
        int padded = KernelBuilder.padded(count);
        for (int lane = 0; firstPiece >= 0 && lane < count; lane++) {
            for (int channel : interpolation.channels) {
                pieces.interpolate(
                        firstPiece + loaded[lane], channels.values(), channel * Channels.STRIDE + lane, padded);
            }
        }
        int start = end;
        end += padded / KernelBuilder.BLOCK * interpolation.groupSize();
        if (planes.length < end) {
            planes = PLANES.bind(context, Grow.toFit(planes, end));
        }
        CHANNELS.bind(context, interpolation.channels);
        shape[0] = interpolation.channels.length;
        shape[1] = interpolation.groupSize();
        FIT.run(context, start, padded);
        for (int lane = 0; lane < count; lane++) {
            planesOfId[firstId + loaded[lane]] = start + (lane >> 3) * shape[1] + (lane & 7);
        }
    }

    /** Returns, in a kernel, 1 where a loaded triangle shows its front and -1 where it shows its back. */
    static Lanes facing(IntLanes lane) {
        return BASIS.load(lane.add(FACING));
    }

    private static void project(KernelBuilder k) {
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), lane -> {
            ScreenTriangle triangle = new ScreenTriangle(lane);
            ScreenTriangle.Gradients gradients = triangle.gradients();
            Lanes[] rows = {
                triangle.snapped(0, 0).toFloat().mul(1.0 / View.SUBPIXELS),
                triangle.snapped(0, 1).toFloat().mul(1.0 / View.SUBPIXELS),
                Corners.scalar(lane, 0),
                Corners.scalar(lane, 1),
                Corners.scalar(lane, 2),
                gradients.secondPerX(),
                gradients.secondPerY(),
                gradients.thirdPerX(),
                gradients.thirdPerY(),
                triangle.area().mul(BASIS.get(BACK_SIGN)).greaterThan(0).select(Lanes.of(-1), Lanes.ONE)
            };
            for (int row = 0; row < rows.length; row++) {
                k.store(BASIS, lane.add(row * ROW), rows[row]);
            }
        });
    }

    private static void fit(KernelBuilder k) {
        IntLanes count = k.count();
        IntLanes attributeCount = k.let(SHAPE.get(0));
        IntLanes groupSize = k.let(SHAPE.get(1));
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            IntLanes group =
                    k.let(k.first().add(lane.shiftRight(3).mul(groupSize)).add(lane.and(7)));
            Lanes[] rows = new Lanes[FACING / ROW];
            Arrays.setAll(rows, row -> k.let(BASIS.load(lane.add(row * ROW))));
            int w = INVERSE_W / ROW;
            int g = GRADIENTS / ROW;
            ScreenTriangle.Gradients gradients =
                    new ScreenTriangle.Gradients(rows[g], rows[g + 1], rows[g + 2], rows[g + 3]);
            k.store(PLANES, group, rows[0]);
            k.store(PLANES, group.add(FIELD), rows[1]);
            store(k, group.add(Interpolation.INVERSE_W), gradients.planeThrough(rows[w], rows[w + 1], rows[w + 2]));
            k.shortRange(IntLanes.ZERO, attributeCount, 1, attribute -> {
                IntLanes at = CHANNELS.get(attribute).mul(Channels.STRIDE).add(lane);
                Lanes[] overW = new Lanes[3];
                Arrays.setAll(
                        overW,
                        corner -> k.let(
                                Channels.load(0, at.add(count.mul(corner))).mul(rows[w + corner])));
                IntLanes field = group.add(attribute.mul(Interpolation.PLANE))
                        .add(Interpolation.INVERSE_W + Interpolation.PLANE);
                store(k, field, gradients.planeThrough(overW[0], overW[1], overW[2]));
            });
        });
    }

    private static void store(KernelBuilder k, IntLanes field, ScreenTriangle.Plane plane) {
        k.store(PLANES, field, plane.origin());
        k.store(PLANES, field.add(FIELD), plane.perX());
        k.store(PLANES, field.add(2 * FIELD), plane.perY());
    }
}
