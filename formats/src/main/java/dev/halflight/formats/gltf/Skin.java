package dev.halflight.formats.gltf;

import dev.halflight.formats.model.Placed;
import dev.halflight.surface.VertexArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The joints of a skin, in the pose that the file's nodes have. */
final class Skin {
    private final Document document;
    private final List<Matrix4d> worldFromMesh = new ArrayList<>();

    Skin(Json skin, Document document, Hierarchy hierarchy) {
        this.document = document;
        List<Json> joints = skin.get("joints").list();
        for (Json joint : joints) {
            worldFromMesh.add(new Matrix4d(hierarchy.worldFrom(joint.indexIn(document.get("nodes")))));
        }
        if (skin.get("inverseBindMatrices").exists()) {
            double[] matrices = Placed.widened(new Accessor(document, skin.get("inverseBindMatrices"))
                    .atLeast(joints.size())
                    .floats(16, VertexArrays.inOrder(joints.size())));
            for (int i = 0; i < joints.size(); i++) {
                worldFromMesh.get(i).mul(Hierarchy.affine(Arrays.copyOfRange(matrices, 16 * i, 16 * i + 16)));
            }
        }
    }

    /** Returns the positions in the world, and turns the normals and tangents in place. */
    double[] pose(VertexArrays mesh, Json attributes, int vertexCount, int @Nullable [] rows) {
        List<float[]> joints = new ArrayList<>();
        List<float[]> weights = new ArrayList<>();
        for (int set = 0; attributes.get("JOINTS_" + set).exists(); set++) {
            joints.add(new Accessor(document, attributes.get("JOINTS_" + set))
                    .atLeast(vertexCount)
                    .floats(4, rows));
            weights.add(new Accessor(document, attributes.get("WEIGHTS_" + set))
                    .atLeast(vertexCount)
                    .floats(4, rows));
        }
        double[] posed = new double[mesh.positions.length];
        Matrix4d blend = new Matrix4d();
        Matrix3d turn = new Matrix3d();
        Vector3d vector = new Vector3d();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            blend(vertex, joints, weights, blend, attributes);
            blend.transformPosition(load(mesh.positions, 3 * vertex, vector));
            for (int axis = 0; axis < 3; axis++) {
                posed[3 * vertex + axis] = vector.get(axis);
            }
            turn(mesh.tangents, 4 * vertex, blend.get3x3(turn), vector);
            turn(mesh.normals, 3 * vertex, turn.normal(), vector);
        }
        return posed;
    }

    private void blend(int vertex, List<float[]> joints, List<float[]> weights, Matrix4d blend, Json place) {
        blend.zero();
        double total = 0;
        for (int set = 0; set < joints.size(); set++) {
            for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                int joint = (int) joints.get(set)[i];
                float weight = weights.get(set)[i];
                if (weight > 0) {
                    if (joint < 0 || joint >= worldFromMesh.size()) {
                        throw place.fault("joint " + joint + " is out of range: the skin has " + worldFromMesh.size());
                    }
                    blend.fma4x3(worldFromMesh.get(joint), weight);
                    total += weight;
                }
            }
        }
        if (total > 0) {
            blend.determineProperties().scaleLocal(1 / total);
        } else {
            blend.identity();
        }
    }

    private static void turn(float @Nullable [] directions, int at, Matrix3d turn, Vector3d vector) {
        if (directions != null) {
            turn.transform(load(directions, at, vector));
            for (int axis = 0; axis < 3; axis++) {
                directions[at + axis] = (float) vector.get(axis);
            }
        }
    }

    private static Vector3d load(float[] values, int at, Vector3d vector) {
        return vector.set(values[at], values[at + 1], values[at + 2]);
    }
}
