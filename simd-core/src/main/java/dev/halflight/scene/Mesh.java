package dev.halflight.scene;

import dev.halflight.storage.Derived;
import dev.halflight.storage.MeshData;
import dev.halflight.storage.Require;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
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

    /** Returns a builder that starts with this mesh's data, without copying it. */
    public Builder toBuilder() {
        return new Builder(this);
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

    private static @Nullable FloatBuffer view(float @Nullable [] values) {
        return values == null ? null : FloatBuffer.wrap(values).asReadOnlyBuffer();
    }

    private static Bounds boundsOf(float[] positions, int[] indices) {
        boolean[] used = new boolean[positions.length / 3];
        for (int index : indices) {
            used[index] = true;
        }
        float far = Float.POSITIVE_INFINITY;
        float[] box = {far, far, far, -far, -far, -far};
        for (int vertex = 0; vertex < used.length; vertex++) {
            for (int axis = 0; axis < 3 && used[vertex]; axis++) {
                float value = positions[3 * vertex + axis];
                if (value < box[axis]) {
                    box[axis] = value;
                }
                if (value > box[3 + axis]) {
                    box[3 + axis] = value;
                }
            }
        }
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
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

        private Builder() {}

        private Builder(Mesh mesh) {
            topology = mesh.topology;
            indices = mesh.data.indices();
            positions = mesh.data.positions();
            normals = mesh.data.normals();
            tangents = mesh.data.tangents();
            uv0 = mesh.data.uv0();
            uv1 = mesh.data.uv1();
            colors = mesh.data.colors();
            srgbColors = mesh.data.srgbColors();
        }

        /** Sets what the indices describe; triangles by default. */
        public Builder topology(Topology topology) {
            this.topology = Objects.requireNonNull(topology, "topology");
            return this;
        }

        /** Sets the vertex numbers of each primitive; by default the vertices are taken in order. */
        public Builder indices(int... indices) {
            this.indices = indices.clone();
            return this;
        }

        /** Sets x, y, z for each vertex. */
        public Builder positions(float... xyz) {
            positions = Require.finiteCopy("positions", xyz);
            return this;
        }

        /** Sets x, y, z for each vertex, of any length. A zero normal stands for the face's. */
        public Builder normals(float... xyz) {
            normals = normalized(Require.finiteCopy("normals", xyz), 3);
            return this;
        }

        /** Sets x, y, z, w for each vertex: the direction of growing u, and the sign of the bitangent n x t. */
        public Builder tangents(float... xyzw) {
            tangents = normalized(Require.finiteCopy("tangents", xyzw), 4);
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
                int[] inOrder = new int[vertexCount];
                Arrays.setAll(inOrder, i -> i);
                return inOrder;
            }
            requireMultiple("indices", indices.length, topology.verticesPerPrimitive());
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

        /** Works in double, where no float's square overflows. */
        private static float[] normalized(float[] vectors, int stride) {
            for (int i = 0; i + 2 < vectors.length; i += stride) {
                double x = vectors[i];
                double y = vectors[i + 1];
                double z = vectors[i + 2];
                double squared = x * x + y * y + z * z;
                // Leaving unit vectors alone makes a mesh rebuilt from another's normals identical to it.
                if (squared > 0 && Math.abs(squared - 1) > 0x1p-22) {
                    double scale = 1 / Math.sqrt(squared);
                    vectors[i] = (float) (x * scale);
                    vectors[i + 1] = (float) (y * scale);
                    vectors[i + 2] = (float) (z * scale);
                }
            }
            return vectors;
        }
    }
}
