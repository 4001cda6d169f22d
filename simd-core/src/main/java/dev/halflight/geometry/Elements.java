package dev.halflight.geometry;

import org.joml.Matrix3dc;
import org.joml.Matrix4dc;

/** Copies matrices to float arrays by rows. JOML's access by index uses sun.misc.Unsafe, about which the JVM prints. */
public final class Elements {
    private Elements() {}

    /** Stores the three rows of four of an affine transform. */
    public static void putRows(float[] values, int at, Matrix4dc m) {
        put(values, at, m.m00(), m.m10(), m.m20());
        put(values, at + 4, m.m01(), m.m11(), m.m21());
        put(values, at + 8, m.m02(), m.m12(), m.m22());
        values[at + 3] = (float) m.m30();
        values[at + 7] = (float) m.m31();
        values[at + 11] = (float) m.m32();
    }

    /** Stores three rows of three. */
    public static void putRows(float[] values, int at, Matrix3dc m) {
        put(values, at, m.m00(), m.m10(), m.m20());
        put(values, at + 3, m.m01(), m.m11(), m.m21());
        put(values, at + 6, m.m02(), m.m12(), m.m22());
    }

    public static void put(float[] values, int at, double x, double y, double z) {
        values[at] = (float) x;
        values[at + 1] = (float) y;
        values[at + 2] = (float) z;
    }
}
