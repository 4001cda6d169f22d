package dev.halflight.geometry;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Each instance's transforms for one view, worked out in double and kept as floats for the kernels. */
public final class Placements {
    static final int CLIP_FROM_OBJECT = 0;
    static final int PIVOT = 12;
    private static final int HANDEDNESS = 15;
    private static final int NORMAL_MATRIX = 16;
    private static final int TANGENT_MATRIX = 25;
    private static final int SIZE = 34;
    private static final Floats VALUES = Floats.named("placements");

    float[] values = new float[0];

    /** One thread's room for the arithmetic. */
    public static final class Scratch {
        private final Matrix4d transform = new Matrix4d();
        private final Matrix4d inverse = new Matrix4d();
        private final Matrix3d linear = new Matrix3d();
        private final Vector3d pivot = new Vector3d();
    }

    /** Returns where an instance's values start, which kernels take as {@code first}. */
    public static int offsetOf(int instance) {
        return instance * SIZE;
    }

    public void reserve(int instanceCount) {
        values = Grow.toFit(values, Math.multiplyExact(instanceCount, SIZE));
    }

    public void bind(Context context) {
        VALUES.bind(context, values);
    }

    public boolean isMirrored(int instance) {
        return values[offsetOf(instance) + HANDEDNESS] < 0;
    }

    void place(int instance, Matrix4dc worldFromObject, View view, Scratch scratch) {
        int at = offsetOf(instance);
        Vector3d pivot = pivotOf(worldFromObject, view, scratch);
        Matrix4d transform = view.viewFromWorld.mulAffine(worldFromObject, scratch.transform);
        placeDirections(at, scratch.linear.set(transform));
        view.toClip(transform.translate(pivot));
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 4; column++) {
                values[at + CLIP_FROM_OBJECT + 4 * row + column] = (float) transform.get(column, row);
            }
            values[at + PIVOT + row] = (float) pivot.get(row);
        }
    }

    /**
     * Positions far from their own origin would cancel in a float transform, so the point looked at is subtracted from
     * them first. It does not depend on the mesh, so meshes that share an edge and a transform stay watertight.
     */
    private static Vector3d pivotOf(Matrix4dc worldFromObject, View view, Scratch scratch) {
        Vector3d pivot = worldFromObject.getTranslation(scratch.pivot);
        if (pivot.distance(view.camera.target()) < 4 * view.camera.eye().distance(view.camera.target())) {
            return pivot.zero();
        }
        worldFromObject.invertAffine(scratch.inverse).transformPosition(view.camera.target(), pivot);
        pivot.set((float) pivot.x, (float) pivot.y, (float) pivot.z);
        return pivot.isFinite() ? pivot : pivot.zero();
    }

    /** Normals use the cofactors: the inverse transpose up to a factor, and defined even when a scale is zero. */
    private void placeDirections(int at, Matrix3d linear) {
        store(at + TANGENT_MATRIX, linear, 1);
        float handedness = linear.determinant() < 0 ? -1 : 1;
        values[at + HANDEDNESS] = handedness;
        store(at + NORMAL_MATRIX, linear.cofactor(), handedness);
    }

    /** Scales the matrix so that its largest element is 1 in magnitude, and stores it by rows. */
    private void store(int at, Matrix3d matrix, float sign) {
        double largest = Double.MIN_NORMAL;
        for (int i = 0; i < 9; i++) {
            largest = Math.max(largest, Math.abs(matrix.get(i % 3, i / 3)));
        }
        matrix.scale(1 / largest);
        for (int i = 0; i < 9; i++) {
            double element = matrix.get(i % 3, i / 3);
            // What is left of a zero after rotations would make slow subnormals later.
            values[at + i] = Math.abs(element) < 1e-14 ? 0 : sign * (float) element;
        }
    }

    /** Returns, in a kernel, -1 for an instance that is mirrored and otherwise 1. */
    public static Lanes handedness(IntLanes at) {
        return VALUES.get(at.add(HANDEDNESS));
    }

    /** Takes a normal to view space; its length is arbitrary. */
    public static Vec3 normalToView(IntLanes at, Vec3 normal) {
        return Vec3.of(row -> vector(at, NORMAL_MATRIX + 3 * row).dot(normal));
    }

    /** Takes a tangent to view space; its length is arbitrary. */
    public static Vec3 tangentToView(IntLanes at, Vec3 tangent) {
        return Vec3.of(row -> vector(at, TANGENT_MATRIX + 3 * row).dot(tangent));
    }

    static Vec3 positionToClip(IntLanes at, Vec3 position) {
        Vec3 fromPivot = position.sub(vector(at, PIVOT));
        return Vec3.of(row -> vector(at, CLIP_FROM_OBJECT + 4 * row)
                .dot(fromPivot)
                .add(VALUES.get(at.add(CLIP_FROM_OBJECT + 4 * row + 3))));
    }

    private static Vec3 vector(IntLanes at, int offset) {
        return Vec3.of(i -> VALUES.get(at.add(offset + i)));
    }
}
