package dev.halflight.scene;

import dev.halflight.storage.Derived;
import dev.halflight.storage.MeshData;
import dev.halflight.storage.Require;
import dev.halflight.surface.CornerValues;
import dev.halflight.surface.Directions;
import dev.halflight.surface.NormalGenerator;
import dev.halflight.surface.TangentGenerator;
import dev.halflight.surface.VertexArrays;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Immutable triangles, lines or points, which any number of renderers and threads may share.
 *
 * {@snippet :
 * Mesh triangle = Mesh.builder().positions(-1, -1, 0, 1, -1, 0, 0, 1, 0).build();
 * }
 *
 * <p>Triangles without normals are shaded flat; lines and points without normals are unlit.
 */
public final class Mesh {
    /** The keys under which generated tangents are kept. */
    private enum Tangents {
        FOR_FIRST_UV,
        FOR_SECOND_UV
    }

    private final Topology topology;
    private final MeshData data;
    private final Bounds bounds;

    private Mesh(Topology topology, MeshData data) {
        this.topology = topology;
        this.data = data;
        this.bounds = boundsOf(data.positions(), data.indices());
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Takes over a file reader's arrays, which is not API. They hold indices in range, finite numbers, and unit or
     * zero directions.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public static Mesh adopt(Topology topology, VertexArrays arrays) {
        return new Builder(topology, arrays).build();
    }

    /** Returns a builder that starts with this mesh's data, without copying it. */
    public Builder toBuilder() {
        return new Builder(topology, arrays());
    }

    /**
     * Returns this mesh deformed. It shares everything else with this one, including the renderer's grouping of
     * primitives, which makes it the cheap way to animate vertices.
     */
    public Mesh withPositions(float[] positions) {
        return toBuilder().positions(positions).build(this);
    }

    /** Like {@link #withPositions(float[])}, with new normals too. */
    public Mesh withPositions(float[] positions, float[] normals) {
        return toBuilder().positions(positions).normals(normals).build(this);
    }

    /** Returns this mesh without normals or tangents, so that each triangle uses its face's normal. */
    public Mesh withFlatNormals() {
        Builder flat = toBuilder();
        flat.normals = null;
        flat.tangents = null;
        return flat.build(this);
    }

    /**
     * Returns these triangles, in the same order, with new normals and no tangents. Each normal is the mean, weighted by
     * corner angle, of the faces around its position. An edge that bends by more than {@code creaseDegrees} stays
     * sharp, for which its vertices are duplicated; 180 smooths everything. Lines and points are returned as they are.
     */
    public Mesh withSmoothNormals(double creaseDegrees) {
        Require.inRange("creaseDegrees", (float) creaseDegrees, 0, 180);
        if (topology != Topology.TRIANGLES) {
            return this;
        }
        VertexArrays arrays = arrays();
        arrays.normals = null;
        arrays.tangents = null;
        arrays.normals = arrays.splitBy(NormalGenerator.byCrease(data.positions(), data.indices(), creaseDegrees));
        return rebuilt(arrays);
    }

    /**
     * Returns these triangles, in the same order, with tangents for a normal map on coordinate set {@code uvSet}.
     * Vertices are duplicated where the coordinates are mirrored. The result is kept, so asking again is free. A mesh
     * that has tangents, lacks normals or that set, or is not made of triangles is returned as it is.
     */
    public Mesh withTangents(int uvSet) {
        float[] uv = data.uv(Require.inRange("uvSet", uvSet, 0, 1));
        float[] normals = data.normals();
        if (topology != Topology.TRIANGLES || data.tangents() != null || normals == null || uv == null) {
            return this;
        }
        Tangents key = uvSet == 0 ? Tangents.FOR_FIRST_UV : Tangents.FOR_SECOND_UV;
        return data.derived().get(key, Mesh.class, () -> {
            CornerValues tangents = TangentGenerator.of(data.indices(), data.positions(), normals, uv);
            VertexArrays arrays = arrays();
            arrays.tangents = arrays.splitBy(tangents);
            return rebuilt(arrays);
        });
    }

    public Topology topology() {
        return topology;
    }

    public int vertexCount() {
        return data.positions().length / 3;
    }

    /** Returns the number of triangles, lines or points. */
    public int primitiveCount() {
        return data.primitiveCount();
    }

    /** Returns the box around the vertices that the indices use. */
    public Bounds bounds() {
        return bounds;
    }

    /** Returns a read-only view of the vertex numbers of each primitive. */
    public IntBuffer indices() {
        return IntBuffer.wrap(data.indices()).asReadOnlyBuffer();
    }

    /** Returns a read-only view of x, y, z for each vertex. */
    public FloatBuffer positions() {
        return FloatBuffer.wrap(data.positions()).asReadOnlyBuffer();
    }

    /** Returns a read-only view of x, y, z for each vertex: of unit length, or zero. */
    public @Nullable FloatBuffer normals() {
        return view(data.normals());
    }

    /** Returns a read-only view of x, y, z, w for each vertex. */
    public @Nullable FloatBuffer tangents() {
        return view(data.tangents());
    }

    /** Returns a read-only view of u, v for each vertex, in set 0 or 1. */
    public @Nullable FloatBuffer uv(int set) {
        return view(data.uv(Require.inRange("set", set, 0, 1)));
    }

    /** Returns a read-only view of red, green, blue, alpha for each vertex. */
    public @Nullable FloatBuffer colors() {
        return view(data.colors());
    }

    /** Returns whether {@link #colors()} are sRGB values. */
    public boolean hasSrgbColors() {
        return data.srgbColors();
    }

    /**
     * Returns the renderer's view, which is not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public MeshData data() {
        return data;
    }

    private VertexArrays arrays() {
        VertexArrays arrays = new VertexArrays(data.indices(), data.positions());
        arrays.normals = data.normals();
        arrays.tangents = data.tangents();
        arrays.uv0 = data.uv0();
        arrays.uv1 = data.uv1();
        arrays.colors = data.colors();
        arrays.srgbColors = data.srgbColors();
        return arrays;
    }

    /** Keeps the renderer's grouping of primitives unless vertices were duplicated. */
    private Mesh rebuilt(VertexArrays arrays) {
        return new Builder(topology, arrays).build(arrays.vertexCount() == vertexCount() ? this : null);
    }

    private static @Nullable FloatBuffer view(float @Nullable [] values) {
        return values == null ? null : FloatBuffer.wrap(values).asReadOnlyBuffer();
    }

    private static Bounds boundsOf(float[] positions, int[] indices) {
        boolean[] used = new boolean[positions.length / 3];
        for (int index : indices) {
            used[index] = true;
        }
        float minX = Float.POSITIVE_INFINITY;
        float minY = minX;
        float minZ = minX;
        float maxX = Float.NEGATIVE_INFINITY;
        float maxY = maxX;
        float maxZ = maxX;
        for (int vertex = 0; vertex < used.length; vertex++) {
            float x = positions[3 * vertex];
            float y = positions[3 * vertex + 1];
            float z = positions[3 * vertex + 2];
            if (used[vertex] && (x < minX || x > maxX || y < minY || y > maxY || z < minZ || z > maxZ)) {
                minX = Math.min(minX, x);
                minY = Math.min(minY, y);
                minZ = Math.min(minZ, z);
                maxX = Math.max(maxX, x);
                maxY = Math.max(maxY, y);
                maxZ = Math.max(maxZ, z);
            }
        }
        return new Bounds(minX, minY, minZ, maxX, maxY, maxZ);
    }

    /** Collects a mesh's arrays, copying each. Only positions are required, and every number must be finite. */
    public static final class Builder {
        private Topology topology = Topology.TRIANGLES;
        private int @Nullable [] indices;
        private float @Nullable [] positions;
        private float @Nullable [] normals;
        private float @Nullable [] tangents;
        private float @Nullable [] uv0;
        private float @Nullable [] uv1;
        private float @Nullable [] colors;
        private boolean srgbColors;
        /** The indices are known to be in range for this many vertices or more. */
        private long enoughVertices = Long.MAX_VALUE;

        private Builder() {}

        private Builder(Topology topology, VertexArrays arrays) {
            this.topology = topology;
            indices = arrays.indices;
            enoughVertices = arrays.vertexCount();
            positions = arrays.positions;
            normals = arrays.normals;
            tangents = arrays.tangents;
            uv0 = arrays.uv0;
            uv1 = arrays.uv1;
            colors = arrays.colors;
            srgbColors = arrays.srgbColors;
        }

        /** Sets what the indices describe; triangles by default. */
        public Builder topology(Topology topology) {
            this.topology = Objects.requireNonNull(topology, "topology");
            return this;
        }

        /** Sets the vertex numbers of each primitive; by default the vertices are taken in order. */
        public Builder indices(int... indices) {
            this.indices = indices.clone();
            enoughVertices = Long.MAX_VALUE;
            return this;
        }

        /** Sets x, y, z for each vertex. */
        public Builder positions(float... xyz) {
            positions = Require.finiteCopy("positions", xyz);
            return this;
        }

        /** Sets x, y, z for each vertex, of any length. A zero normal stands for the face's. */
        public Builder normals(float... xyz) {
            normals = Directions.normalizeAll(Require.finiteCopy("normals", xyz), 3);
            return this;
        }

        /** Sets x, y, z, w for each vertex: the direction of growing u, and the sign of the bitangent n x t. */
        public Builder tangents(float... xyzw) {
            tangents = Directions.normalizeAll(Require.finiteCopy("tangents", xyzw), 4);
            return this;
        }

        /** Sets u, v for each vertex. The origin is the texture's bottom-left corner. */
        public Builder uv(float... uv) {
            uv0 = Require.finiteCopy("uv", uv);
            return this;
        }

        /** Sets texture coordinate set 1. */
        public Builder secondUv(float... uv) {
            uv1 = Require.finiteCopy("secondUv", uv);
            return this;
        }

        /** Sets red, green, blue, alpha for each vertex, in the working colour space. */
        public Builder colors(float... rgba) {
            colors = Require.finiteCopy("colors", rgba);
            srgbColors = false;
            return this;
        }

        /** Sets red, green, blue, alpha for each vertex as sRGB values in [0, 1]. */
        public Builder srgbColors(float... rgba) {
            colors(rgba);
            srgbColors = true;
            return this;
        }

        /**
         * Returns the mesh.
         *
         * @throws IllegalArgumentException if the arrays disagree in length or an index is out of range
         */
        public Mesh build() {
            return build(null);
        }

        private Mesh build(@Nullable Mesh undeformed) {
            if (positions == null) {
                throw new IllegalArgumentException("a mesh needs positions");
            }
            requireMultiple("positions", positions.length, 3);
            int vertexCount = positions.length / 3;
            if (undeformed != null) {
                requireLength("positions", positions, 3, undeformed.vertexCount());
            }
            requireLength("normals", normals, 3, vertexCount);
            requireLength("tangents", tangents, 4, vertexCount);
            requireLength("uv", uv0, 2, vertexCount);
            requireLength("secondUv", uv1, 2, vertexCount);
            requireLength("colors", colors, 4, vertexCount);
            return new Mesh(
                    topology,
                    new MeshData(
                            topology.verticesPerPrimitive(),
                            checkedIndices(vertexCount),
                            positions,
                            normals,
                            tangents,
                            uv0,
                            uv1,
                            colors,
                            srgbColors,
                            undeformed == null ? positions : undeformed.data.restPositions(),
                            new Derived(),
                            undeformed == null ? new Derived() : undeformed.data.derivedAtRest()));
        }

        private int[] checkedIndices(int vertexCount) {
            if (indices == null) {
                requireMultiple("vertices", vertexCount, topology.verticesPerPrimitive());
                return VertexArrays.inOrder(vertexCount);
            }
            requireMultiple("indices", indices.length, topology.verticesPerPrimitive());
            if (vertexCount >= enoughVertices) {
                return indices;
            }
            for (int i = 0; i < indices.length; i++) {
                if (indices[i] < 0 || indices[i] >= vertexCount) {
                    throw new IllegalArgumentException(
                            "indices[" + i + "] is " + indices[i] + ", but there are " + vertexCount + " vertices");
                }
            }
            return indices;
        }

        private static void requireMultiple(String name, int count, int factor) {
            if (count % factor != 0) {
                throw new IllegalArgumentException(
                        "the number of " + name + " must be a multiple of " + factor + ", but is " + count);
            }
        }

        private static void requireLength(String name, float @Nullable [] values, int width, int vertexCount) {
            if (values != null && values.length != (long) width * vertexCount) {
                throw new IllegalArgumentException(name + " needs " + width + " numbers for each of " + vertexCount
                        + " vertices, but has " + values.length);
            }
        }
    }
}
