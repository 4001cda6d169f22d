package dev.halflight.shading;

import dev.halflight.storage.MeshData;

/** All that a program depends on in a mesh. */
public record MeshFeatures(boolean triangles, boolean lit, boolean tangents, boolean colors) {
    /** How many different values there are. */
    public static final int COUNT = 16;

    /** Returns the number of a mesh's features, below {@link #COUNT}, without allocating. */
    public static int numberOf(MeshData mesh) {
        boolean triangles = mesh.verticesPerPrimitive() == 3;
        return (triangles ? 1 : 0)
                | (triangles || mesh.normals() != null ? 2 : 0)
                | (triangles && mesh.tangents() != null ? 4 : 0)
                | (mesh.colors() != null ? 8 : 0);
    }

    public static MeshFeatures of(int number) {
        return new MeshFeatures((number & 1) != 0, (number & 2) != 0, (number & 4) != 0, (number & 8) != 0);
    }
}
