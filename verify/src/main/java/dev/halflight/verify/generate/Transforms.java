package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Numbers.joml;
import static dev.halflight.verify.generate.Numbers.leaning;
import static dev.halflight.verify.generate.Numbers.logUniform;
import static dev.halflight.verify.generate.Numbers.rotations;

import dev.halflight.scene.Camera;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Generators of transforms. */
public final class Transforms {
    private Transforms() {}

    /** Returns rotations that stretch by up to {@code most}, shear and may mirror. */
    public static Arbitrary<Matrix4dc> distortions(double most) {
        return Combinators.combine(
                        rotations(),
                        Numbers.vectors(leaning(logUniform(1 / most, most), List.of(1.0))),
                        Numbers.oneIn(3),
                        rotations())
                .as((after, scale, mirror, before) -> new Matrix4d()
                        .rotate(after)
                        .scale(mirror ? -scale.x() : scale.x(), scale.y(), scale.z())
                        .rotate(before));
    }

    /** Returns moves of a whole world: turned, from microscopic to vast, and up to a million of its sizes away. */
    public static Arbitrary<Matrix4dc> worlds() {
        return Combinators.combine(
                        leaning(logUniform(1e-6, 1e6), List.of(1.0)),
                        leaning(logUniform(1, 1e6), List.of(0.0)),
                        Numbers.directions(),
                        rotations())
                .as((scale, distance, direction, rotation) -> new Matrix4d()
                        .scale(scale)
                        .translate(joml(direction.times(distance)))
                        .rotate(rotation));
    }

    /** Returns a shot in which everything has moved together, so that the picture stays. */
    public static Shot moved(Shot shot, Matrix4dc world) {
        Camera camera = shot.camera();
        double scale = world.getScale(new Vector3d()).x;
        Camera movedCamera = new Camera(
                world.transformPosition(camera.eye(), new Vector3d()),
                world.transformPosition(camera.target(), new Vector3d()),
                world.transformDirection(camera.up(), new Vector3d()),
                camera.projection() instanceof Camera.Orthographic(double height)
                        ? new Camera.Orthographic(height * scale)
                        : camera.projection(),
                camera.near() * scale,
                camera.far() * scale);
        return shot.withCamera(movedCamera)
                .withScene(Lights.moved(shot.scene(), world))
                .withInstances(shot.scene().instances().stream()
                        .map(instance -> instance.withTransform(world.mul(instance.worldFromObject(), new Matrix4d())))
                        .toList());
    }
}
