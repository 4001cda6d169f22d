package dev.halflight.scene;

import dev.halflight.storage.MeshData;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * How far a scene's drawn vertices reach in view space: where a frustum's four sides cross z = 0 when they touch the
 * scene, each measured outward, and the greatest z. All are zero for an empty scene.
 */
record Reach(double left, double right, double bottom, double top, double front) {
    /** Takes a frustum that widens by these slopes as z falls. */
    static Reach of(Scene scene, Matrix4dc viewFromWorld, double slopeX, double slopeY) {
        double none = Double.NEGATIVE_INFINITY;
        double[] most = {none, none, none, none, none};
        forEachVertex(scene, viewFromWorld, (x, y, z) -> {
            raise(most, 0, slopeX * z - x);
            raise(most, 1, slopeX * z + x);
            raise(most, 2, slopeY * z - y);
            raise(most, 3, slopeY * z + y);
            raise(most, 4, z);
        });
        return most[4] == none ? new Reach(0, 0, 0, 0, 0) : new Reach(most[0], most[1], most[2], most[3], most[4]);
    }

    /** Returns the least vertical slope of a frustum from the origin that holds the scene; infinity if none does. */
    static double steepestSlope(Scene scene, Matrix4dc viewFromWorld, double aspect) {
        double[] most = {0};
        forEachVertex(scene, viewFromWorld, (x, y, z) -> {
            raise(most, 0, z < 0 ? Math.max(Math.abs(x) / aspect, Math.abs(y)) / -z : Double.POSITIVE_INFINITY);
        });
        return most[0];
    }

    private interface VertexVisitor {
        void visit(double x, double y, double z);
    }

    private static void raise(double[] most, int index, double value) {
        if (value > most[index]) {
            most[index] = value;
        }
    }

    private static void forEachVertex(Scene scene, Matrix4dc viewFromWorld, VertexVisitor visitor) {
        Matrix4d viewFromObject = new Matrix4d();
        for (Instance instance : scene.instances()) {
            viewFromWorld.mul(instance.worldFromObject(), viewFromObject);
            MeshData mesh = instance.mesh().data();
            boolean[] used = mesh.derivedAtRest().get(Reach.class, boolean[].class, () -> usedVertices(mesh));
            for (int vertex = 0; vertex < used.length; vertex++) {
                if (used[vertex]) {
                    visit(viewFromObject, mesh.positions(), 3 * vertex, visitor);
                }
            }
        }
    }

    private static boolean[] usedVertices(MeshData mesh) {
        boolean[] used = new boolean[mesh.positions().length / 3];
        for (int index : mesh.indices()) {
            used[index] = true;
        }
        return used;
    }

    private static void visit(Matrix4d m, float[] positions, int at, VertexVisitor visitor) {
        double x = positions[at];
        double y = positions[at + 1];
        double z = positions[at + 2];
        visitor.visit(
                m.m00() * x + m.m10() * y + m.m20() * z + m.m30(),
                m.m01() * x + m.m11() * y + m.m21() * z + m.m31(),
                m.m02() * x + m.m12() * y + m.m22() * z + m.m32());
    }
}
