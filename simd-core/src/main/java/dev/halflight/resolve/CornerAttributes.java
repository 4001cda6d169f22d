package dev.halflight.resolve;

import dev.halflight.geometry.Clusters;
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
 * Fills the channels with the varyings at the corners of the listed triangles: all first corners, then all second ones,
 * then all third ones. Only groups that show get here.
 */
final class CornerAttributes {
    private static final Kernel FACES = new Kernel("CornerFaces", CornerAttributes::faces);
    private static final Kernel NORMALS = new Kernel("CornerNormals", k -> normals(k, false));
    private static final Kernel NORMALS_OR_FACES = new Kernel("CornerNormalsOrFaces", k -> normals(k, true));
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

    /** Fills what {@code wanted} has. */
    void fill(Interpolation wanted, Clusters clusters, int cluster, int instance, ColorSpace space) {
        int count = KernelBuilder.padded(corners.count());
        MeshData mesh = clusters.mesh();
        int placement = Placements.offsetOf(instance);
        boolean needsFaces =
                wanted.has(Varying.FACE_NORMAL) || (wanted.has(Varying.NORMAL) && !clusters.hasAllNormals());
        boolean needsPositions = wanted.has(Varying.DEPTH) || wanted.has(Varying.POSITION);
        if (needsFaces || needsPositions) {
            gather(clusters, cluster, mesh.positions(), Varying.POSITION, 3);
        }
        if (needsFaces) {
            FACES.run(context, placement, count);
        }
        if (needsPositions) {
            POSITIONS.run(context, placement, 3 * count);
        }
        if (wanted.has(Varying.NORMAL)) {
            gather(clusters, cluster, mesh.normals(), Varying.NORMAL, 3);
            (clusters.hasAllNormals() ? NORMALS : NORMALS_OR_FACES).run(context, placement, count);
        }
        if (wanted.has(Varying.TANGENT)) {
            gather(clusters, cluster, mesh.tangents(), Varying.TANGENT, 4);
            TANGENTS.run(context, placement, count);
        }
        for (int set = 0; set < 2; set++) {
            if (wanted.has(Varying.uv(set))) {
                gather(clusters, cluster, mesh.uv(set), Varying.uv(set), 2);
            }
        }
        if (wanted.has(Varying.COLOR) || wanted.has(Varying.ALPHA)) {
            gather(clusters, cluster, VertexColors.in(space, mesh), Varying.COLOR, 4);
        }
        if (wanted.has(Varying.EDGE)) {
            for (int i = 0; i < 3; i++) {
                fill(Varying.EDGE.channel() + i, 0, 3 * count, 0);
                fill(Varying.EDGE.channel() + i, i * count, (i + 1) * count, 1);
            }
        }
    }

    private void gather(Clusters mesh, int cluster, float @Nullable [] attribute, Varying varying, int width) {
        if (attribute != null) {
            corners.assemble(mesh, cluster, attribute, width, varying.channel());
            return;
        }
        for (int i = 0; i < width; i++) {
            fill(varying.channel() + i, 0, 3 * KernelBuilder.padded(corners.count()), 0);
        }
    }

    private void fill(int channel, int from, int to, float value) {
        Arrays.fill(channels.values(), channels.startOf(channel) + from, channels.startOf(channel) + to, value);
    }

    /** Reads the object-space positions. */
    private static void faces(KernelBuilder k) {
        IntLanes placement = k.first();
        IntLanes count = k.count();
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            Vec3[] corners = new Vec3[3];
            Arrays.setAll(corners, corner -> Channels.load3(Varying.POSITION.channel(), lane.add(count.mul(corner))));
            Vec3 across = scaledToOne(corners[1].sub(corners[0])).cross(scaledToOne(corners[2].sub(corners[0])));
            Vec3 face = Placements.normalToView(placement, across)
                    .normalize()
                    .map(Approximations::withoutDust)
                    .map(k::let);
            eachCorner(k, lane, at -> Channels.store(k, Varying.FACE_NORMAL.channel(), at, face));
        });
    }

    private static void normals(KernelBuilder k, boolean orFaces) {
        IntLanes placement = k.first();
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), lane -> {
            Lanes facing = k.let(PlaneBuilder.facing(lane));
            eachCorner(k, lane, at -> {
                Vec3 given = Placements.normalToView(placement, Channels.load3(Varying.NORMAL.channel(), at));
                Lanes squared = given.dot(given);
                Vec3 normal = given.mul(facing.div(squared.add(1e-36).sqrt()));
                if (orFaces) {
                    // Points and lines have no face; where they have no normal either, they face the viewer.
                    Vec3 face = Channels.load3(Varying.FACE_NORMAL.channel(), at);
                    Vec3 fallback = new Vec3(
                            face.x(), face.y(), face.dot(face).greaterThan(0.5).select(face.z(), Lanes.ONE));
                    normal = squared.greaterThan(1e-30).select(normal, fallback.mul(facing));
                }
                Channels.store(k, Varying.NORMAL.channel(), at, normal.map(Approximations::withoutDust));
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

    /** Takes the object-space positions to view space. */
    private static void positions(KernelBuilder k) {
        IntLanes placement = k.first();
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), at -> {
            Vec3 clip = Placements.positionToClip(placement, Channels.load3(Varying.POSITION.channel(), at));
            Channels.store(k, Varying.POSITION.channel(), at, View.toViewSpace(clip));
            Channels.store(k, Varying.DEPTH.channel(), at, clip.z());
        });
    }

    private static void eachCorner(KernelBuilder k, IntLanes lane, Consumer<IntLanes> body) {
        IntLanes count = k.count();
        k.range(lane, count.mul(3), count, body);
    }
}
