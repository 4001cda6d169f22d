package dev.halflight.examples;

import dev.halflight.scene.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** A ring about the Y axis, with normals and texture coordinates. */
final class Torus {
    private static final float THICKNESS = 0.45f;

    private Torus() {}

    /** Returns a ring of this many segments each way. */
    static Mesh of(int segments) {
        int side = segments + 1;
        FloatBuffer positions = FloatBuffer.allocate(3 * side * side);
        FloatBuffer normals = FloatBuffer.allocate(3 * side * side);
        FloatBuffer uv = FloatBuffer.allocate(2 * side * side);
        IntBuffer indices = IntBuffer.allocate(6 * segments * segments);
        for (int vertex = 0; vertex < side * side; vertex++) {
            int column = vertex % side;
            int row = vertex / side;
            double around = 2 * Math.PI * (column % segments) / segments;
            double across = 2 * Math.PI * (row % segments) / segments;
            float x = (float) Math.sin(around);
            float z = (float) Math.cos(around);
            float out = (float) Math.cos(across);
            float up = (float) Math.sin(across);
            float radius = 1 + THICKNESS * out;
            positions.put(x * radius).put(THICKNESS * up).put(z * radius);
            normals.put(x * out).put(up).put(z * out);
            uv.put((float) column / segments).put((float) row / segments);
            if (column < segments && row < segments) {
                int above = vertex + side;
                indices.put(new int[] {vertex, vertex + 1, above + 1, vertex, above + 1, above});
            }
        }
        return Mesh.builder()
                .positions(positions.array())
                .normals(normals.array())
                .uv(uv.array())
                .indices(indices.array())
                .build();
    }
}
