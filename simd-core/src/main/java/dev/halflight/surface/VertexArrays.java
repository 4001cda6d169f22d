package dev.halflight.surface;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A mesh in the making. Its methods replace arrays and never write to them, so it may start from those of a finished
 * mesh. A corner is a place in {@link #indices}.
 */
public final class VertexArrays {
    public int[] indices;
    public float[] positions;
    public float @Nullable [] normals;
    public float @Nullable [] tangents;
    public float @Nullable [] uv0;
    public float @Nullable [] uv1;
    public float @Nullable [] colors;
    public boolean srgbColors;

    public VertexArrays(int[] indices, float[] positions) {
        this.indices = indices;
        this.positions = positions;
    }

    /** Returns 0, 1, 2 and so on. */
    public static int[] inOrder(int count) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = i;
        }
        return numbers;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    /** Returns a mesh of these {@code vertices} only, which {@code newIndices} number by their place in that array. */
    public VertexArrays select(int[] vertices, int[] newIndices) {
        VertexArrays part = new VertexArrays(newIndices, positions);
        part.gatherFrom(this, vertices);
        return part;
    }

    /** Duplicates each vertex whose corners disagree about an attribute, and returns that attribute by vertex. */
    public float[] splitBy(CornerValues attribute) {
        int[] keys = attribute.valueOfCorner();
        int count = vertexCount();
        if (attribute.values().length == (long) attribute.width() * count && Arrays.equals(keys, indices)) {
            return attribute.values();
        }
        int[] keyOfVertex = new int[count];
        Arrays.fill(keyOfVertex, -1);
        PairNumbers duplicates = new PairNumbers();
        int[] newIndices = indices;
        for (int corner = 0; corner < keys.length; corner++) {
            int vertex = indices[corner];
            if (keyOfVertex[vertex] < 0) {
                keyOfVertex[vertex] = keys[corner];
            } else if (keyOfVertex[vertex] != keys[corner]) {
                if (duplicates.size() == 0) {
                    newIndices = indices.clone();
                }
                newIndices[corner] = count + duplicates.numberOf(vertex, keys[corner]);
            }
        }
        if (duplicates.size() > 0) {
            int[] sources = inOrder(count + duplicates.size());
            keyOfVertex = Arrays.copyOf(keyOfVertex, sources.length);
            for (int i = 0; i < duplicates.size(); i++) {
                sources[count + i] = duplicates.first(i);
                keyOfVertex[count + i] = duplicates.second(i);
            }
            indices = newIndices;
            gatherFrom(this, sources);
        }
        return gather(attribute.values(), attribute.width(), keyOfVertex);
    }

    private void gatherFrom(VertexArrays source, int[] vertices) {
        positions = gather(source.positions, 3, vertices);
        normals = source.normals == null ? null : gather(source.normals, 3, vertices);
        tangents = source.tangents == null ? null : gather(source.tangents, 4, vertices);
        uv0 = source.uv0 == null ? null : gather(source.uv0, 2, vertices);
        uv1 = source.uv1 == null ? null : gather(source.uv1, 2, vertices);
        colors = source.colors == null ? null : gather(source.colors, 4, vertices);
        srgbColors = source.srgbColors;
    }

    /** A negative row gives zeros. */
    private static float[] gather(float[] values, int width, int[] rows) {
        float[] gathered = new float[Math.multiplyExact(width, rows.length)];
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] >= 0) {
                copyRow(values, width * rows[i], gathered, width * i, width);
            }
        }
        return gathered;
    }

    private static void copyRow(float[] source, int from, float[] target, int to, int width) {
        target[to] = source[from];
        target[to + 1] = source[from + 1];
        if (width > 2) {
            target[to + 2] = source[from + 2];
        }
        if (width > 3) {
            target[to + 3] = source[from + 3];
        }
    }
}
