package dev.halflight.resolve;

import static dev.halflight.resolve.Interpolation.FIELD;
import static dev.halflight.resolve.Interpolation.PLANES;

import dev.halflight.geometry.Clusters;
import dev.halflight.geometry.Corners;
import dev.halflight.geometry.Pieces;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Alignment;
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
 * Builds the attribute planes of a group's triangles. The steps are {@link #start},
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
    private static final Ints SHAPE = Ints.named("planeShape");
    private static final int ATTRIBUTE_COUNT = 0;
    private static final int PACK_SIZE = 1;
    private static final int CHANNELS = 2;
    private static final Kernel PROJECT = new Kernel("Basis", PlaneBuilder::project);
    private static final Kernel FIT = new Kernel("FitPlanes", PlaneBuilder::fit);

    private final Context context;
    private final Corners corners;
    private final Pieces pieces;
    private final Channels channels;
    private final CornerAttributes attributes;
    private final float[] basis;
    private final int[] shape;
    private int[] planes = new int[0];
    private int[] planesOfGroup = new int[0];
    private int end;
    private boolean arePieces;

    public PlaneBuilder(Context context, Corners corners, Pieces pieces, Channels channels) {
        this.context = context;
        this.corners = corners;
        this.pieces = pieces;
        this.channels = channels;
        attributes = new CornerAttributes(context, corners, channels);
        basis = BASIS.bind(context, new float[BACK_SIGN + 1]);
        shape = SHAPE.bind(context, new int[CHANNELS + Varying.END]);
    }

    /** Forgets all planes. */
    public void clear() {
        end = 0;
    }

    /**
     * Takes the listed triangles.
     *
     * @param arePieces whether they are of the loaded page of pieces, or the cluster's own
     * @param backSign the sign of a back face's area; 0 if there are none
     */
    public void start(boolean arePieces, int backSign) {
        this.arePieces = arePieces;
        corners.padList();
        corners.assembleWithInverseW();
        basis[BACK_SIGN] = backSign;
        PROJECT.run(context, 0, KernelBuilder.padded(corners.count()));
        if (arePieces) {
            pieces.listSources();
        }
    }

    /** Puts varyings in the channels, and returns for how many corners. */
    public int fillCorners(Interpolation wanted, Clusters mesh, int cluster, int instance, ColorSpace space) {
        attributes.fill(wanted, mesh, cluster, instance, space);
        return 3 * KernelBuilder.padded(corners.count());
    }

    /** Appends the planes through the corners' values, as those of a group of the tile. */
    public void finish(Interpolation interpolation, int group) {
        int padded = KernelBuilder.padded(corners.count());
        for (int lane = 0; arePieces && lane < corners.count(); lane++) {
            for (int channel : interpolation.channels) {
                pieces.interpolate(lane, channels.values(), channels.startOf(channel) + lane, padded);
            }
        }
        planesOfGroup = Interpolation.PLANES_OF_GROUP.bind(context, Grow.toFit(planesOfGroup, group + 1));
        planesOfGroup[group] = end;
        end += padded / KernelBuilder.BLOCK * interpolation.packSize();
        if (planes.length < end + Alignment.SLACK) {
            planes = PLANES.bind(context, Grow.toFit(planes, end + Alignment.SLACK));
        }
        System.arraycopy(interpolation.channels, 0, shape, CHANNELS, interpolation.channels.length);
        shape[ATTRIBUTE_COUNT] = interpolation.channels.length;
        shape[PACK_SIZE] = interpolation.packSize();
        FIT.run(context, planesOfGroup[group], padded);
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
        IntLanes attributeCount = k.let(SHAPE.get(ATTRIBUTE_COUNT));
        IntLanes packSize = k.let(SHAPE.get(PACK_SIZE));
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            IntLanes pack = k.let(k.first()
                    .add(lane.shiftRight(KernelBuilder.BLOCK_BITS).mul(packSize))
                    .add(lane.and(FIELD - 1)));
            Lanes[] rows = new Lanes[FACING / ROW];
            Arrays.setAll(rows, row -> k.let(BASIS.load(lane.add(row * ROW))));
            int w = INVERSE_W / ROW;
            int g = GRADIENTS / ROW;
            ScreenTriangle.Gradients gradients =
                    new ScreenTriangle.Gradients(rows[g], rows[g + 1], rows[g + 2], rows[g + 3]);
            k.store(PLANES, pack, IntLanes.bitsOf(rows[0]));
            k.store(PLANES, pack.add(FIELD), IntLanes.bitsOf(rows[1]));
            store(k, pack.add(Interpolation.INVERSE_W), gradients.planeThrough(rows[w], rows[w + 1], rows[w + 2]));
            k.shortRange(IntLanes.ZERO, attributeCount, 1, attribute -> {
                IntLanes at =
                        SHAPE.get(attribute.add(CHANNELS)).mul(Channels.STRIDE).add(lane);
                Lanes[] overW = new Lanes[3];
                Arrays.setAll(
                        overW,
                        corner -> k.let(
                                Channels.load(0, at.add(count.mul(corner))).mul(rows[w + corner])));
                IntLanes field =
                        pack.add(attribute.mul(Interpolation.PLANE)).add(Interpolation.INVERSE_W + Interpolation.PLANE);
                store(k, field, gradients.planeThrough(overW[0], overW[1], overW[2]));
            });
        });
    }

    private static void store(KernelBuilder k, IntLanes field, ScreenTriangle.Plane plane) {
        k.store(PLANES, field, IntLanes.bitsOf(plane.origin()));
        k.store(PLANES, field.add(FIELD), IntLanes.bitsOf(plane.perX()));
        k.store(PLANES, field.add(2 * FIELD), IntLanes.bitsOf(plane.perY()));
    }
}
