package dev.halflight.reference.math;

import org.joml.Matrix4dc;

/** An affine transform, as the images of the three axes and of the origin. */
public record Affine(Vec x, Vec y, Vec z, Vec origin) {
    public static Affine of(Matrix4dc m) {
        return new Affine(
                new Vec(m.m00(), m.m01(), m.m02()),
                new Vec(m.m10(), m.m11(), m.m12()),
                new Vec(m.m20(), m.m21(), m.m22()),
                new Vec(m.m30(), m.m31(), m.m32()));
    }

    public Vec direction(Vec direction) {
        return direction.weigh(x, y, z);
    }

    public Vec point(Vec point) {
        return direction(point).plus(origin);
    }

    /** Applies the inverse transpose, up to a positive factor; the cofactors exist even for a flattening transform. */
    public Vec normal(Vec normal) {
        return normal.weigh(y.cross(z), z.cross(x), x.cross(y)).times(handedness());
    }

    /** Returns -1 if this mirrors, and otherwise 1. */
    public int handedness() {
        return x.cross(y).dot(z) < 0 ? -1 : 1;
    }
}
