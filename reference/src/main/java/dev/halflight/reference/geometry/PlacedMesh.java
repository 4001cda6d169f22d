package dev.halflight.reference.geometry;

import dev.halflight.reference.math.Affine;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Srgb;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.TextureMap;
import dev.halflight.scene.Topology;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** An instance's vertices as one view sees them. */
public final class PlacedMesh {
    private final int id;
    private final Mesh mesh;
    private final Material material;
    private final Affine viewFromObject;
    private final FloatBuffer positions;
    private final @Nullable FloatBuffer normals;
    private final @Nullable FloatBuffer tangents;
    private final @Nullable FloatBuffer firstUv;
    private final @Nullable FloatBuffer secondUv;

    public PlacedMesh(int id, Instance instance, View view) {
        this.id = id;
        material = instance.material();
        viewFromObject = view.viewFromObject(Affine.of(instance.worldFromObject()));
        Mesh given = instance.mesh();
        TextureMap normalMap = material.normalMap();
        mesh = normalMap != null && given.topology() == Topology.TRIANGLES && given.tangents() == null
                ? given.withTangents(normalMap.uvSet())
                : given;
        positions = mesh.positions();
        normals = mesh.normals();
        tangents = mesh.tangents();
        firstUv = mesh.uv(0);
        secondUv = mesh.uv(1);
    }

    public int id() {
        return id;
    }

    public Mesh mesh() {
        return mesh;
    }

    public Material material() {
        return material;
    }

    /** Returns -1 if the instance is mirrored, and otherwise 1. */
    public int handedness() {
        return viewFromObject.handedness();
    }

    public Vec position(int vertex) {
        return viewFromObject.point(read(positions, 3 * vertex));
    }

    /** Returns the unit normal, or {@code fallback} where it is missing or zero. */
    public Vec normal(int vertex, Vec fallback) {
        return viewFromObject.normal(read(normals, 3 * vertex)).unitOr(fallback);
    }

    public Vec tangent(int vertex) {
        return viewFromObject.direction(read(tangents, 4 * vertex)).unit();
    }

    /** Returns the sign of the bitangent. */
    public double bitangentSign(int vertex) {

        return tangents == null ? 1 : (double) tangents.get(4 * vertex + 3) * handedness();
    }

    /** Returns (u, v, 0). */
    public Vec uv(int set, int vertex) {
        FloatBuffer uv = set == 0 ? firstUv : secondUv;
        return uv == null ? Vec.ZERO : new Vec(uv.get(2 * vertex), uv.get(2 * vertex + 1), 0);
    }

    public Rgba color(int vertex, ColorSpace space) {
        FloatBuffer colors = mesh.colors();
        if (colors == null) {
            return Rgba.WHITE;
        }
        Vec stored = read(colors, 4 * vertex);
        return new Rgba(mesh.hasSrgbColors() ? Srgb.decode(stored, space) : stored, colors.get(4 * vertex + 3));
    }

    private static Vec read(@Nullable FloatBuffer values, int start) {
        return values == null ? Vec.ZERO : new Vec(values.get(start), values.get(start + 1), values.get(start + 2));
    }
}
