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
        final ClipBox box = new ClipBox();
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
        Elements.putRows(values, at + CLIP_FROM_OBJECT, transform);
        Elements.put(values, at + PIVOT, pivot.x, pivot.y, pivot.z);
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
        Elements.putRows(values, at + TANGENT_MATRIX, linear.scale(inverseSize(linear)));
        float handedness = linear.determinant() < 0 ? -1 : 1;
        values[at + HANDEDNESS] = handedness;
        linear.cofactor();
        Elements.putRows(values, at + NORMAL_MATRIX, linear.scale(handedness * inverseSize(linear)));
        for (int i = at + NORMAL_MATRIX; i < at + SIZE; i++) {
            // What rotations leave of a zero would make slow subnormals later.
            values[i] = Math.abs(values[i]) < 1e-14f ? 0 : values[i];
        }
    }

    /** Returns the factor that brings a matrix's largest elements near 1. */
    private static double inverseSize(Matrix3d m) {
        double sum = Math.abs(m.m00)
                + Math.abs(m.m01)
                + Math.abs(m.m02)
                + Math.abs(m.m10)
                + Math.abs(m.m11)
                + Math.abs(m.m12)
                + Math.abs(m.m20)
                + Math.abs(m.m21)
                + Math.abs(m.m22);
        return 3 / (sum + Double.MIN_NORMAL * 4);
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

    public static Vec3 positionToClip(IntLanes at, Vec3 position) {
        Vec3 fromPivot = position.sub(vector(at, PIVOT));
        return Vec3.of(row -> vector(at, CLIP_FROM_OBJECT + 4 * row)
                .dot(fromPivot)
                .add(VALUES.get(at.add(CLIP_FROM_OBJECT + 4 * row + 3))));
    }

    private static Vec3 vector(IntLanes at, int offset) {
        return Vec3.of(i -> VALUES.get(at.add(offset + i)));
    }
}
