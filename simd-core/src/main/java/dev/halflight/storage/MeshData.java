package dev.halflight.storage;

import org.jspecify.annotations.Nullable;

/**
 * The arrays behind a mesh, which nobody writes to.
 *
 * @param restPositions the positions before any were replaced; primitives are grouped by these
 * @param derived what depends on the positions
 * @param derivedAtRest what a mesh shares with its deformed copies
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by identity and never copied, by design.
public record MeshData(
        int verticesPerPrimitive,
        int[] indices,
        float[] positions,
        float @Nullable [] normals,
        float @Nullable [] tangents,
        float @Nullable [] uv0,
        float @Nullable [] uv1,
        float @Nullable [] colors,
        boolean srgbColors,
        float[] restPositions,
        Derived derived,
        Derived derivedAtRest) {

    public int primitiveCount() {
        return indices.length / verticesPerPrimitive;
    }

    public float @Nullable [] uv(int set) {
        return set == 0 ? uv0 : uv1;
    }
}
