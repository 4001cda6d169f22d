package dev.halflight.resolve;

import dev.halflight.geometry.Corners;
import dev.halflight.geometry.Placements;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Approximations;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import dev.halflight.storage.MeshData;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fills the channels with the varyings at the corners of the loaded triangles: all first corners, then all second ones,
 * then all third ones. Only triangles that show get here.
 */
final class CornerAttributes {
    private static final Kernel NORMALS = new Kernel("CornerNormals", CornerAttributes::normals);
    private static final Kernel TANGENTS = new Kernel("CornerTangents", CornerAttributes::tangents);
    private static final Kernel POSITIONS = new Kernel("CornerPositions", CornerAttributes::positions);

    private final Context context;
    private final Corners corners;
    private final Channels channels;

    CornerAttributes(Context context, Corners corners, Channels channels) {
        this.context = context;
        this.corners = corners;
        this.channels = channels;
    }

    /** Fills what {@code wanted} has, for a whole number of blocks of triangles. */
    void fill(Interpolation wanted, MeshData mesh, int instance, ColorSpace space, int count) {
        int placement = Placements.offsetOf(instance);
        if (wanted.has(Varying.NORMAL) || wanted.has(Varying.FACE_NORMAL)) {
            gather(mesh.normals(), Varying.NORMAL, 3, count);
            NORMALS.run(context, placement, count);
        }
        if (wanted.has(Varying.TANGENT)) {
            gather(mesh.tangents(), Varying.TANGENT, 4, count);
            TANGENTS.run(context, placement, count);
        }
        for (int set = 0; set < 2; set++) {
            if (wanted.has(Varying.uv(set))) {
                gather(mesh.uv(set), Varying.uv(set), 2, count);
            }
        }
        if (wanted.has(Varying.COLOR) || wanted.has(Varying.ALPHA)) {
            gather(VertexColors.in(space, mesh), Varying.COLOR, 4, count);
        }
        if (wanted.has(Varying.DEPTH) || wanted.has(Varying.POSITION)) {
            POSITIONS.run(context, 0, count);
        }
        if (wanted.has(Varying.EDGE)) {
            for (int i = 0; i < 3; i++) {
                fill(Varying.EDGE.channel() + i, 0, 3 * count, 0);
                fill(Varying.EDGE.channel() + i, i * count, (i + 1) * count, 1);
            }
        }
    }

    private void gather(float @Nullable [] attribute, Varying varying, int width, int count) {
        if (attribute != null) {
            corners.gather(
                    attribute, width, channels.values(), varying.channel() * Channels.STRIDE, count, Channels.STRIDE);
            return;
        }
        for (int i = 0; i < width; i++) {
            fill(varying.channel() + i, 0, 3 * count, 0);
        }
    }

    private void fill(int channel, int from, int to, float value) {
        Arrays.fill(channels.values(), channel * Channels.STRIDE + from, channel * Channels.STRIDE + to, value);
    }

    private static void normals(KernelBuilder k) {
        IntLanes placement = k.first();
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), lane -> {
            Vec3 first = Corners.inObjectSpace(lane, 0);
            Vec3 across = scaledToOne(Corners.inObjectSpace(lane, 1).sub(first))
                    .cross(scaledToOne(Corners.inObjectSpace(lane, 2).sub(first)));
            Vec3 face = Placements.normalToView(placement, across)
                    .normalize()
                    .map(Approximations::withoutDust)
                    .map(k::let);
            Lanes facing = k.let(PlaneBuilder.facing(lane));
            // Points and lines have no face; where they have no normal either, they face the viewer.
            Vec3 fallback = new Vec3(
                    face.x(), face.y(), k.let(face.dot(face).greaterThan(0.5).select(face.z(), Lanes.ONE)));
            eachCorner(k, lane, at -> {
                Vec3 given = Placements.normalToView(placement, Channels.load3(Varying.NORMAL.channel(), at));
                Lanes squared = given.dot(given);
                Vec3 normal =
                        squared.greaterThan(1e-30).select(given.mul(facing.div(squared.sqrt())), fallback.mul(facing));
                Channels.store(k, Varying.NORMAL.channel(), at, normal.map(Approximations::withoutDust));
                Channels.store(k, Varying.FACE_NORMAL.channel(), at, face);
            });
        });
    }

    /** Keeps the cross product of two sides in range at any scale of mesh. */
    private static Vec3 scaledToOne(Vec3 side) {
        return side.mul(Lanes.ONE.div(
                side.x().abs().add(side.y().abs()).add(side.z().abs()).add(1e-37)));
    }

    /** On a back face, negating the normal, the tangent and its sign negates the mapped normal. */
    private static void tangents(KernelBuilder k) {
        IntLanes placement = k.first();
        int channel = Varying.TANGENT.channel();
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), lane -> {
            Lanes facing = k.let(PlaneBuilder.facing(lane));
            eachCorner(k, lane, at -> {
                Channels.store(
                        k,
                        channel,
                        at,
                        Placements.tangentToView(placement, Channels.load3(channel, at))
                                .normalize()
                                .mul(facing)
                                .map(Approximations::withoutDust));
                Channels.store(
                        k,
                        channel + 3,
                        at,
                        Channels.load(channel + 3, at).mul(facing.mul(Placements.handedness(placement))));
            });
        });
    }

    private static void positions(KernelBuilder k) {
        IntLanes count = k.count();
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            for (int corner = 0; corner < 3; corner++) {
                Vec3 clip = Corners.inClipSpace(lane, corner);
                IntLanes at = lane.add(count.mul(corner));
                Channels.store(k, Varying.POSITION.channel(), at, View.toViewSpace(clip));
                Channels.store(k, Varying.DEPTH.channel(), at, clip.z());
            }
        });
    }

    private static void eachCorner(KernelBuilder k, IntLanes lane, Consumer<IntLanes> body) {
        IntLanes count = k.count();
        k.range(lane, count.mul(3), count, body);
    }
}
