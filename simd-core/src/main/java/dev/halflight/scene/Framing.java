package dev.halflight.scene;

import dev.halflight.storage.Require;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds the camera that frames a scene's vertices tightly. Whatever is null is chosen to fit; vectors are copied.
 *
 * {@snippet :
 * Camera camera = Framing.DEFAULT.withAngles(45, 30).camera(scene, 1920.0 / 1080);
 * }
 *
 * @param azimuthDegrees turns the eye about the up axis, from the front toward +X. The front is +Z when +Y is up, and
 *     -Y when +Z is.
 * @param elevationDegrees raises the eye, from -90 to 90
 * @param orthographic whether rays are parallel. Given both an eye and a field of view, they span what the perspective
 *     view would at the target.
 * @param fovDegrees the vertical field of view. By default it is 30, or what fits the scene from a given eye, or 60 if
 *     that eye is inside the scene or nearly so.
 * @param eye replaces the two angles
 */
public record Framing(
        double azimuthDegrees,
        double elevationDegrees,
        Vector3dc up,
        boolean orthographic,
        @Nullable Double fovDegrees,
        @Nullable Vector3dc eye,
        @Nullable Vector3dc target) {
    /** A perspective view from the front, 30 degrees to the right and 20 above, with +Y up. */
    public static final Framing DEFAULT = new Framing(30, 20, new Vector3d(0, 1, 0), false, null, null, null);

    /** The share of the frame's width or height that the scene spans. */
    private static final double FILL = 0.92;

    private static final int CENTRING_STEPS = 2;
    private static final double OUTSIDE_FOV = 30;
    private static final double INSIDE_FOV = 60;
    private static final double WIDEST_FITTED_FOV = 100;

    public Framing {
        Require.finite("azimuth", azimuthDegrees);
        Require.that(Math.abs(elevationDegrees) <= 90, "elevation must be from -90 to 90, but is " + elevationDegrees);
        up = Vectors.direction("up", up);
        fovDegrees = fovDegrees == null ? null : new Camera.Perspective(fovDegrees).fovDegrees();
        eye = eye == null ? null : Vectors.point("eye", eye);
        target = target == null ? null : Vectors.point("target", target);
        Require.that(eye == null || target == null || eye.distance(target) > 0, "eye and target must differ");
    }

    public Framing withAngles(double azimuthDegrees, double elevationDegrees) {
        return new Framing(azimuthDegrees, elevationDegrees, up, orthographic, fovDegrees, eye, target);
    }

    public Framing withUp(Vector3dc up) {
        return new Framing(azimuthDegrees, elevationDegrees, up, orthographic, fovDegrees, eye, target);
    }

    public Framing withOrthographic(boolean orthographic) {
        return new Framing(azimuthDegrees, elevationDegrees, up, orthographic, fovDegrees, eye, target);
    }

    public Framing withFov(double fovDegrees) {
        return new Framing(azimuthDegrees, elevationDegrees, up, orthographic, fovDegrees, eye, target);
    }

    public Framing withEye(Vector3dc eye) {
        return new Framing(azimuthDegrees, elevationDegrees, up, orthographic, fovDegrees, eye, target);
    }

    public Framing withTarget(Vector3dc target) {
        return new Framing(azimuthDegrees, elevationDegrees, up, orthographic, fovDegrees, eye, target);
    }

    /** Returns the camera for a frame whose width is {@code aspect} times its height. It reads every vertex. */
    public Camera camera(Scene scene, double aspect) {
        Require.positive("aspect", aspect);
        Bounds bounds = scene.bounds();
        Vector3dc center = target == null ? bounds.center() : target;
        double diagonal = bounds.size().length();
        // A lone point has no size, so any will do that survives being added to its position.
        double size = diagonal > 0 ? diagonal : Math.max(1, center.length() * 1e-3);
        return fitDepth(
                eye == null ? fromOutside(scene, aspect, center, size) : fromEye(scene, aspect, eye, center, size),
                scene);
    }

    /**
     * Returns {@code camera} with near and far planes that hold all of the scene in front of it, wherever it stands. It
     * reads only the instances' boxes, so it suits every frame of an animation.
     */
    public static Camera fitDepth(Camera camera, Scene scene) {
        Matrix4d viewFromWorld = camera.viewFromWorld();
        Matrix4d viewFromObject = new Matrix4d();
        Bounds inView = Bounds.EMPTY;
        for (Instance instance : scene.instances()) {
            viewFromWorld.mul(instance.worldFromObject(), viewFromObject);
            inView = inView.union(instance.mesh().bounds().transformed(viewFromObject));
        }
        double distance = camera.eye().distance(camera.target());
        double far = 1.1 * (inView.minZ() < 0 ? -inView.minZ() : distance);
        double closest = camera.projection() instanceof Camera.Perspective ? 1e-3 * Math.min(distance, far) : 0;
        return camera.withDepthRange(inView.isEmpty() ? closest : Math.max(closest, -0.9 * inView.maxZ()), far);
    }

    private Camera fromOutside(Scene scene, double aspect, Vector3dc center, double size) {
        Quaterniond worldFromView = worldFromView();
        double fov = fovDegrees == null ? OUTSIDE_FOV : fovDegrees;
        double slopeY = orthographic ? 0 : FILL * Math.tan(Math.toRadians(fov / 2));
        Matrix4d viewFromWorld =
                new Matrix4d().translationRotate(center, worldFromView).invertAffine();
        Reach reach = Reach.of(scene, viewFromWorld, slopeY * aspect, slopeY);

        // Opposite sides of the frustum, pushed in until they touch the scene, meet on the best axis.
        double x = target == null ? (reach.right() - reach.left()) / 2 : 0;
        double y = target == null ? (reach.top() - reach.bottom()) / 2 : 0;
        double halfHeight = Math.max(
                Math.max(reach.right() - x, reach.left() + x) / aspect, Math.max(reach.top() - y, reach.bottom() + y));
        double distance = orthographic ? reach.front() + size : halfHeight / slopeY;
        distance = Math.max(distance, Math.max(reach.front(), 0) + 0.01 * size);
        Reach narrow = reach;
        for (int step = 0; step < CENTRING_STEPS && target == null && !orthographic; step++) {
            // Along the axis with room to spare, the scene is centred by the narrowest frustum that holds it.
            narrow = Reach.of(
                    scene,
                    viewFromWorld,
                    (narrow.left() + narrow.right()) / (2 * distance),
                    (narrow.bottom() + narrow.top()) / (2 * distance));
            x = within((narrow.right() - narrow.left()) / 2, reach.left(), reach.right(), slopeY * aspect * distance);
            y = within((narrow.top() - narrow.bottom()) / 2, reach.bottom(), reach.top(), slopeY * distance);
        }
        return looking(
                worldFromView.transform(new Vector3d(x, y, distance)).add(center),
                worldFromView.transform(new Vector3d(x, y, 0)).add(center),
                Math.abs(elevationDegrees) < 89.999 ? up : worldFromView.transform(new Vector3d(0, 1, 0)),
                orthographic ? spanning(halfHeight, size) : new Camera.Perspective(fov));
    }

    private Camera fromEye(Scene scene, double aspect, Vector3dc eye, Vector3dc center, double size) {
        Vector3dc aim = eye.distance(center) > 0
                ? center
                : worldFromView().transform(new Vector3d(0, 0, -size)).add(eye);
        if (fovDegrees != null) {
            double height = 2 * eye.distance(aim) * Math.tan(Math.toRadians(fovDegrees / 2));
            return looking(
                    eye, aim, up, orthographic ? new Camera.Orthographic(height) : new Camera.Perspective(fovDegrees));
        }
        Camera wide = looking(eye, aim, up, new Camera.Perspective(INSIDE_FOV));
        if (orthographic) {
            Reach reach = Reach.of(scene, wide.viewFromWorld(), 0, 0);
            double halfHeight =
                    Math.max(Math.max(reach.right(), reach.left()) / aspect, Math.max(reach.top(), reach.bottom()));
            return looking(eye, aim, up, spanning(halfHeight, size));
        }
        double fov = 2 * Math.toDegrees(Math.atan(Reach.steepestSlope(scene, wide.viewFromWorld(), aspect) / FILL));
        return fov > 0 && fov <= WIDEST_FITTED_FOV ? looking(eye, aim, up, new Camera.Perspective(fov)) : wide;
    }

    private Quaterniond worldFromView() {
        return new Quaterniond()
                .rotationTo(new Vector3d(0, 1, 0), up)
                .rotateY(Math.toRadians(azimuthDegrees))
                .rotateX(-Math.toRadians(elevationDegrees));
    }

    /** Returns the place nearest to {@code center} from which both reaches are at most {@code half} away. */
    private static double within(double center, double lowReach, double highReach, double half) {
        return Math.min(Math.max(center, highReach - half), half - lowReach);
    }

    private static Camera.Orthographic spanning(double halfHeight, double size) {
        return new Camera.Orthographic(halfHeight > 1e-9 * size ? 2 * halfHeight / FILL : size);
    }

    /** Returns a camera whose depth range is yet to be fitted. */
    private static Camera looking(Vector3dc eye, Vector3dc target, Vector3dc up, Camera.Projection projection) {
        return new Camera(eye, target, up, projection, 1, 2);
    }
}
