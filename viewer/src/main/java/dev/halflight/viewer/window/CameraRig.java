package dev.halflight.viewer.window;

import dev.halflight.scene.Camera;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The moves of a hand-held camera. Places and shifts in the picture are in half heights from its centre, y up. */
final class CameraRig {
    private static final double POLE_GAP = Math.toRadians(0.5);

    private CameraRig() {}

    /** Swings the eye about the target like a turntable. */
    static Camera orbit(Camera camera, double yaw, double pitch) {
        Vector3d eye = turned(camera, yaw, pitch).add(camera.target());
        return moved(camera, eye, camera.target(), camera.projection());
    }

    /** Swings the target about the eye. */
    static Camera look(Camera camera, double yaw, double pitch) {
        Vector3d target = turned(camera, yaw, pitch).negate().add(camera.eye());
        return moved(camera, camera.eye(), target, camera.projection());
    }

    /** Moves the camera so that what lies at the target's depth follows the cursor. */
    static Camera pan(Camera camera, double x, double y) {
        return slide(camera, new Vector3d(-x, -y, 0).mul(halfHeight(camera)));
    }

    /** Moves eye and target alike by a view-space step. */
    static Camera slide(Camera camera, Vector3dc step) {
        Vector3d shift = toWorld(camera, step);
        return moved(camera, shift.add(camera.eye(), new Vector3d()), shift.add(camera.target()), camera.projection());
    }

    /** Scales the view by {@code factor}, keeping what is at (x, y) in its place. */
    static Camera zoom(Camera camera, double factor, double x, double y) {
        double shrink = (1 - factor) * halfHeight(camera);
        Camera aimed = slide(camera, new Vector3d(x * shrink, y * shrink, 0));
        return camera.projection() instanceof Camera.Orthographic(double height)
                ? moved(aimed, aimed.eye(), aimed.target(), new Camera.Orthographic(height * factor))
                : moved(
                        aimed,
                        aimed.target().lerp(aimed.eye(), factor, new Vector3d()),
                        aimed.target(),
                        aimed.projection());
    }

    /** Switches between perspective and parallel rays, keeping the size of what lies at the target. */
    static Camera withOtherProjection(Camera camera) {
        Camera.Projection other = camera.projection() instanceof Camera.Perspective
                ? new Camera.Orthographic(2 * halfHeight(camera))
                : new Camera.Perspective(fovDegrees(camera));
        return moved(camera, camera.eye(), camera.target(), other);
    }

    /** Returns the angle that the picture's height at the target spans from the eye. */
    static double fovDegrees(Camera camera) {
        return camera.projection() instanceof Camera.Perspective(double fov)
                ? fov
                : 2 * Math.toDegrees(Math.atan2(halfHeight(camera), distance(camera)));
    }

    /** Returns the direction that (x, y) stands for: the viewer's at the centre, side-on at 0.8, and then behind. */
    static Vector3d directionAt(Camera camera, double x, double y) {
        double angle = Math.min(Math.hypot(x, y) / 0.8 * Math.PI / 2, Math.PI);
        return toWorld(camera, new Vector3d(0, 0, 1).rotateY(angle).rotateZ(Math.atan2(y, x)));
    }

    static double distance(Camera camera) {
        return camera.eye().distance(camera.target());
    }

    private static double halfHeight(Camera camera) {
        return switch (camera.projection()) {
            case Camera.Perspective(double fov) -> distance(camera) * Math.tan(Math.toRadians(fov / 2));
            case Camera.Orthographic(double height) -> height / 2;
        };
    }

    /** Returns the vector from target to eye, turned about the up axis and raised toward it but never onto it. */
    private static Vector3d turned(Camera camera, double yaw, double pitch) {
        Vector3d back = camera.eye().sub(camera.target(), new Vector3d());
        double fromPole = back.angle(camera.up());
        double raise = fromPole - Math.clamp(fromPole - pitch, POLE_GAP, Math.PI - POLE_GAP);
        return back.rotate(new Quaterniond()
                .rotationAxis(yaw, camera.up().x(), camera.up().y(), camera.up().z())
                .rotateAxis(-raise, toWorld(camera, new Vector3d(1, 0, 0))));
    }

    private static Vector3d toWorld(Camera camera, Vector3dc inView) {
        return camera.viewFromWorld().invertAffine().transformDirection(inView, new Vector3d());
    }

    /** The depth range is a stand-in: each frame fits its own. */
    private static Camera moved(Camera camera, Vector3dc eye, Vector3dc target, Camera.Projection projection) {
        return new Camera(eye, target, camera.up(), projection, 1, 2);
    }
}
