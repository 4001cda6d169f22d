package dev.halflight.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Checked copies of callers' vectors. */
final class Vectors {
    private Vectors() {}

    static Vector3d point(String name, Vector3dc point) {
        Vector3d copy = new Vector3d(point);
        if (!copy.isFinite()) {
            throw new IllegalArgumentException(name + " must be finite, but is " + text(copy));
        }
        return copy;
    }

    static Vector3d direction(String name, Vector3dc direction) {
        Vector3d copy = point(name, direction);
        double largest = Math.abs(copy.get(copy.maxComponent()));
        if (largest == 0) {
            throw new IllegalArgumentException(name + " must not be zero");
        }
        // Leaving unit vectors alone makes a copy of a record equal to it.
        return Math.abs(copy.lengthSquared() - 1) < 1e-15
                ? copy
                : copy.div(largest).normalize();
    }

    private static String text(Vector3dc vector) {
        return "(" + vector.x() + ", " + vector.y() + ", " + vector.z() + ")";
    }
}
