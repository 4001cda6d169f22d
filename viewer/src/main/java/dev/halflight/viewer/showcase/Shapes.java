package dev.halflight.viewer.showcase;

import dev.halflight.scene.Mesh;
import dev.halflight.scene.Texture;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;

/** The showcase's generated meshes and texture. */
final class Shapes {
    private Shapes() {}

    /** Returns a unit sphere, coarse enough that per-vertex lighting shows its vertices. */
    static Mesh sphere() {
        return grid(24, 12, (u, v, position, normal) -> {
            normal.set(0, -1, 0).rotateX(-Math.PI * v).rotateY(Math.TAU * (u + 0.5));
            position.set(normal);
        });
    }

    /** Returns a tube along a trefoil knot that about fills the unit sphere. */
    static Mesh knot() {
        DoubleFunction<Vector3d> curve = u -> new Vector3d(0, 0.57 + 0.26 * Math.cos(3 * Math.TAU * u), 0)
                .rotateZ(2 * Math.TAU * u)
                .add(0, 0, 0.3 * Math.sin(3 * Math.TAU * u));
        return grid(72, 10, (u, v, position, normal) -> {
            Vector3d center = curve.apply(u % 1);
            Vector3d along = curve.apply(u % 1 + 1e-4).sub(center).normalize();
            normal.set(0, 0, 1).cross(along).normalize().rotateAxis(-Math.TAU * (v % 1), along.x, along.y, along.z);
            center.fma(0.17, normal, position);
        });
    }

    /** Returns a rectangle around the origin that faces +Z and shows the middle of a band of the texture. */
    static Mesh plate(float width, float height, float spanU, float bottomV, float topV) {
        float left = 0.5f - spanU / 2;
        float right = 0.5f + spanU / 2;
        float x = width / 2;
        float y = height / 2;
        return Mesh.builder()
                .positions(-x, -y, 0, x, -y, 0, x, y, 0, -x, y, 0)
                .uv(left, bottomV, right, bottomV, right, topV, left, topV)
                .indices(0, 1, 2, 0, 2, 3)
                .build();
    }

    /** Returns a checkerboard of two terracottas whose squares match the sphere's faces. */
    static Texture checker() {
        int width = 384;
        int height = 192;
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = (i % width / 32 + i / width / 32) % 2 == 0 ? 0xFFC4502F : 0xFFD9733F;
        }
        return Texture.of(width, height, argb);
    }

    private interface Surface {
        void at(double u, double v, Vector3d position, Vector3d normal);
    }

    /** Samples a surface over the unit square. Seen from outside, u grows to the right and v upward. */
    private static Mesh grid(int columns, int rows, Surface surface) {
        int vertexCount = (columns + 1) * (rows + 1);
        float[] positions = new float[3 * vertexCount];
        float[] normals = new float[3 * vertexCount];
        float[] uv = new float[2 * vertexCount];
        Vector3d position = new Vector3d();
        Vector3d normal = new Vector3d();
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            int row = vertex / (columns + 1);
            uv[2 * vertex] = (float) (vertex % (columns + 1)) / columns;
            uv[2 * vertex + 1] = (float) row / rows;
            surface.at(uv[2 * vertex], uv[2 * vertex + 1], position, normal);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * vertex + axis] = (float) position.get(axis);
                normals[3 * vertex + axis] = (float) normal.get(axis);
            }
        }
        int[] indices = new int[6 * columns * rows];
        for (int cell = 0; cell < columns * rows; cell++) {
            int low = cell + cell / columns;
            int high = low + columns + 1;
            System.arraycopy(new int[] {low, low + 1, high + 1, low, high + 1, high}, 0, indices, 6 * cell, 6);
        }
        return Mesh.builder()
                .positions(positions)
                .normals(normals)
                .uv(uv)
                .indices(indices)
                .build();
    }
}
