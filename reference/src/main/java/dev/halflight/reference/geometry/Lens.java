package dev.halflight.reference.geometry;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Camera;

/**
 * The projection from view space to pixels.
 *
 * @param viewHeight what the picture spans in scene units; at a depth of 1 if there is perspective
 */
public record Lens(boolean perspective, double viewHeight, double near, double far, int width, int height) {
    public static Lens of(Camera camera, int width, int height) {
        return switch (camera.projection()) {
            case Camera.Perspective(double degrees) -> pinhole(degrees, camera.near(), camera.far(), width, height);
            case Camera.Orthographic(double span) -> new Lens(false, span, camera.near(), camera.far(), width, height);
        };
    }

    public static Lens pinhole(double fovDegrees, double near, double far, int width, int height) {
        return new Lens(true, 2 * Math.tan(Math.toRadians(fovDegrees) / 2), near, far, width, height);
    }

    /** Returns (x w, y w, w), where x and y are pixels right of and below the picture's centre. */
    public Vec project(Vec position) {
        double scale = height / viewHeight;
        return new Vec(position.x() * scale, -position.y() * scale, perspective ? -position.z() : 1);
    }

    /** Returns the column that a projected point falls in, with its fraction. */
    public double column(Vec projected) {
        return projected.x() / projected.z() + width / 2.0;
    }

    /** Returns the row that a projected point falls in, with its fraction. */
    public double row(Vec projected) {
        return projected.y() / projected.z() + height / 2.0;
    }

    /** Returns the point at the same depth as {@code position} that shows at a place in the picture. */
    public Vec slidTo(Vec position, double column, double row) {
        double size = pixelWidthAt(position);
        return new Vec((column - width / 2.0) * size, (height / 2.0 - row) * size, position.z());
    }

    /** Returns the width of a pixel in scene units, at a point's depth. */
    public double pixelWidthAt(Vec position) {
        return project(position).z() * viewHeight / height;
    }

    public Vec toEye(Vec position) {
        return perspective ? position.times(-1).unit() : Vec.Z;
    }
}
