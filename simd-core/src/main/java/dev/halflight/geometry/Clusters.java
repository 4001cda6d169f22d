package dev.halflight.geometry;

import dev.halflight.storage.MeshData;
import org.jspecify.annotations.Nullable;

/** A mesh as small groups of neighbouring primitives with their boxes: the unit of culling, binning and sorting. */
public final class Clusters {
    /** A cluster's primitives fit the bits of a long. */
    public static final int MAX_SIZE = Long.SIZE;

    private final MeshData mesh;
    private final int[] indices;
    private final int[] starts;

    /** For each cluster, the centre of its box and then half of each side. */
    final float[] boxes;

    private Clusters(MeshData mesh) {
        this.mesh = mesh;
        ClusterLayout layout =
                mesh.derivedAtRest().get(ClusterLayout.class, ClusterLayout.class, () -> new ClusterLayout(mesh));
        indices = layout.indices;
        starts = layout.starts;
        boxes = new float[6 * count()];
        float[] box = new float[6];
        int width = mesh.verticesPerPrimitive();
        for (int cluster = 0; cluster < count(); cluster++) {
            boxOf(mesh.positions(), indices, starts[cluster] * width, starts[cluster + 1] * width, box);
            for (int axis = 0; axis < 3; axis++) {
                float centre = 0.5f * box[axis] + 0.5f * box[3 + axis];
                boxes[6 * cluster + axis] = centre;
                boxes[6 * cluster + 3 + axis] = Math.nextUp(Math.max(centre - box[axis], box[3 + axis] - centre));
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
        return starts.length - 1;
    }

    public int size(int cluster) {
        return starts[cluster + 1] - starts[cluster];
    }

    /** Returns the mesh's indices in cluster order. */
    public int[] indices() {
        return indices;
    }

    /** Returns where in {@link #indices} a cluster starts. */
    public int firstIndex(int cluster) {
        return starts[cluster] * mesh.verticesPerPrimitive();
    }

    /** Fills {@code box} with the least x, y, z and then the greatest, over a range of indices. */
    static float[] boxOf(float[] positions, int[] indices, int from, int to, float[] box) {
        System.arraycopy(positions, 3 * indices[from], box, 0, 3);
        System.arraycopy(positions, 3 * indices[from], box, 3, 3);
        for (int i = from; i < to; i++) {
            for (int axis = 0; axis < 3; axis++) {
                float value = positions[3 * indices[i] + axis];
                if (value < box[axis]) {
                    box[axis] = value;
                } else if (value > box[3 + axis]) {
                    box[3 + axis] = value;
                }
            }
        }
        return box;
    }
}
