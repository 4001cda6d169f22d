package dev.halflight.scene;

import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** An axis-aligned box. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    private static final double FAR = Double.POSITIVE_INFINITY;

    /** The bounds of nothing. */
    public static final Bounds EMPTY = new Bounds(FAR, FAR, FAR, -FAR, -FAR, -FAR);

    public boolean isEmpty() {
        return minX > maxX;
    }

    /** Returns the middle of the box, or the origin if it is empty. */
    public Vector3d center() {
        return isEmpty() ? new Vector3d() : new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5);
    }

    /** Returns the lengths of the sides. */
    public Vector3d size() {
        return isEmpty() ? new Vector3d() : new Vector3d(maxX - minX, maxY - minY, maxZ - minZ);
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** Returns the box around this one's corners after an affine transform. */
    public Bounds transformed(Matrix4dc transform) {
        if (isEmpty()) {
            return this;
        }
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        transform.transformAab(minX, minY, minZ, maxX, maxY, maxZ, min, max);
        return new Bounds(min.x, min.y, min.z, max.x, max.y, max.z);
    }
}
