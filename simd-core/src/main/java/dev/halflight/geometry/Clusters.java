package dev.halflight.geometry;

import dev.halflight.kernel.KernelBuilder;
import dev.halflight.storage.MeshData;
import org.jspecify.annotations.Nullable;

/** A mesh as small groups of neighbouring primitives with their boxes: the unit of culling, binning and sorting. */
public final class Clusters {
    /** A cluster's primitives fit the bits of a long. */
    public static final int MAX_SIZE = Long.SIZE;

    private final MeshData mesh;
    private final ClusterLayout layout;
    private final boolean hasAllNormals;

    /** For each cluster, all x of its vertices, then all y, then all z. */
    final float[] positions;
    /** For each cluster, the centre of its box and then half of each side. */
    final float[] boxes;

    private Clusters(MeshData mesh) {
        this.mesh = mesh;
        layout = mesh.derivedAtRest().get(ClusterLayout.class, ClusterLayout.class, () -> new ClusterLayout(mesh));
        positions = new float[Math.addExact(Math.multiplyExact(3, layout.vertices.length), KernelBuilder.BLOCK)];
        hasAllNormals = hasNoZero(mesh.normals(), layout.vertices);
        boxes = new float[6 * count()];
        for (int cluster = 0; cluster < count(); cluster++) {
            for (int axis = 0; axis < 3; axis++) {
                copyAndMeasure(cluster, axis);
            }
        }
    }

    /** Returns the mesh's clusters, which are built on first use. */
    public static Clusters of(MeshData mesh) {
        return mesh.derived().get(Clusters.class, Clusters.class, () -> new Clusters(mesh));
    }

    /** Returns the mesh's clusters if they have been built. */
    public static @Nullable Clusters find(MeshData mesh) {
        return mesh.derived().find(Clusters.class, Clusters.class);
    }

    public MeshData mesh() {
        return mesh;
    }

    public int count() {
        return layout.starts.length - 1;
    }

    public int size(int cluster) {
        return layout.starts[cluster + 1] - layout.starts[cluster];
    }

    /** Returns whether every vertex has a normal that is not zero, so that no face's is needed in its place. */
    public boolean hasAllNormals() {
        return hasAllNormals;
    }

    /** Returns the mesh's numbers for the vertices of all clusters. */
    int[] vertices() {
        return layout.vertices;
    }

    int[] primitives() {
        return layout.primitives;
    }

    int firstPrimitive(int cluster) {
        return layout.starts[cluster];
    }

    int firstVertex(int cluster) {
        return layout.vertexStarts[cluster];
    }

    int vertexCount(int cluster) {
        return layout.vertexStarts[cluster + 1] - layout.vertexStarts[cluster];
    }

    private void copyAndMeasure(int cluster, int axis) {
        float[] source = mesh.positions();
        int first = firstVertex(cluster);
        int count = vertexCount(cluster);
        float least = Float.POSITIVE_INFINITY;
        float greatest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            float value = source[3 * layout.vertices[first + i] + axis];
            positions[3 * first + axis * count + i] = value;
            least = Math.min(least, value);
            greatest = Math.max(greatest, value);
        }
        float centre = 0.5f * least + 0.5f * greatest;
        boxes[6 * cluster + axis] = centre;
        boxes[6 * cluster + 3 + axis] = Math.max(centre - least, greatest - centre) * (1 + 0x1p-22f);
    }

    private static boolean hasNoZero(float @Nullable [] vectors, int[] vertices) {
        for (int i = 0; vectors != null && i < vertices.length; i++) {
            int at = 3 * vertices[i];
            if (vectors[at] == 0 && vectors[at + 1] == 0 && vectors[at + 2] == 0) {
                return false;
            }
        }
        return vectors != null;
    }
}
