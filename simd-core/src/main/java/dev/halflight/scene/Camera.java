package dev.halflight.scene;

import dev.halflight.storage.Require;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A view from {@code eye} toward {@code target}. The frame's aspect ratio decides its width. Vectors are copied.
 *
 * @param up which way is up in the picture; a view along it gets another
 * @param near the least distance drawn, along the view axis; positive unless the view is orthographic
 * @param far the greatest distance drawn
 */
public record Camera(Vector3dc eye, Vector3dc target, Vector3dc up, Projection projection, double near, double far) {
    /** How the view's height is measured. */
    public sealed interface Projection {}

    /** A pinhole with this vertical field of view. */
    public record Perspective(double fovDegrees) implements Projection {
        public Perspective {
            if (!(fovDegrees > 0 && fovDegrees < 180)) {
                throw new IllegalArgumentException("the field of view must be between 0 and 180, but is " + fovDegrees);
            }
        }
    }

    /** Parallel rays that span this height, in scene units. */
    public record Orthographic(double height) implements Projection {
        public Orthographic {
            Require.positive("height", height);
        }
    }

    public Camera {
        eye = Vectors.point("eye", eye);
        target = Vectors.point("target", target);
        up = Vectors.direction("up", up);
        Require.that(eye.distance(target) > 0, "eye and target must differ");
        if (Objects.requireNonNull(projection, "projection") instanceof Perspective) {
            Require.positive("near", near);
        }
        Require.finite("near", near);
        Require.finite("far", far);
        if (far <= near) {
            throw new IllegalArgumentException("far (" + far + ") must be beyond near (" + near + ")");
        }
    }

    /** Returns a camera with +Y up that sees from a thousandth to a million times the target's distance. */
    public static Camera perspective(Vector3dc eye, Vector3dc target, double fovDegrees) {
        double distance = eye.distance(target);
        return new Camera(
                eye, target, new Vector3d(0, 1, 0), new Perspective(fovDegrees), distance / 1e3, distance * 1e6);
    }

    /** Returns a camera with +Y up that sees from the eye to a hundred times the target's distance. */
    public static Camera orthographic(Vector3dc eye, Vector3dc target, double height) {
        return new Camera(eye, target, new Vector3d(0, 1, 0), new Orthographic(height), 0, eye.distance(target) * 100);
    }

    public Camera withUp(Vector3dc up) {
        return new Camera(eye, target, up, projection, near, far);
    }

    public Camera withDepthRange(double near, double far) {
        return new Camera(eye, target, up, projection, near, far);
    }

    /** Returns the rigid transform to view space, where the eye is at the origin and looks along -Z with +Y up. */
    public Matrix4d viewFromWorld() {
        Vector3d back = Vectors.direction("view", eye.sub(target, new Vector3d()));
        Vector3d right = up.cross(back, new Vector3d());
        if (right.length() < 1e-9) {
            // Along the up axis: +X stays on the right, or +Y if the view is along X.
            right.set(Math.abs(back.x) < 0.9 ? 1 : 0, Math.abs(back.x) < 0.9 ? 0 : 1, 0);
        }
        Vector3d top = back.cross(right, new Vector3d()).normalize();
        top.cross(back, right);
        return new Matrix4d(
                right.x,
                top.x,
                back.x,
                0,
                right.y,
                top.y,
                back.y,
                0,
                right.z,
                top.z,
                back.z,
                0,
                -right.dot(eye),
                -top.dot(eye),
                -back.dot(eye),
                1);
    }
}
