package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Numbers.between;
import static dev.halflight.verify.generate.Numbers.leaning;

import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Scene;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Vector3d;

/**
 * A picture and a camera on +Z that looks at the origin from {@link #DISTANCE}.
 *
 * @param fovDegrees without perspective, this still decides what the picture spans at the origin
 */
public record Stage(Canvas canvas, boolean perspective, double fovDegrees) {
    public static final double DISTANCE = 4;
    public static final double NEAR = 0.5;
    public static final double FAR = 20;

    public static Arbitrary<Stage> stages() {
        return Combinators.combine(Canvas.canvases(), Numbers.oneIn(4), leaning(between(5, 140), List.of(60.0)))
                .as((canvas, orthographic, fov) -> new Stage(canvas, !orthographic, fov));
    }

    /** Returns depths that lean toward behind the eye, just short of the near plane and beyond the far one. */
    public static Arbitrary<Double> depths() {
        Arbitrary<Double> any = leaning(between(2, 6), List.of(DISTANCE));
        return Combinators.combine(Numbers.whole(0, 24), any).as((choice, depth) -> switch (choice) {
            case 21 -> -depth;
            case 22 -> 0.0;
            case 23 -> depth / 10;
            case 24 -> 7 * depth;
            default -> depth;
        });
    }

    /** Returns the point that shows at a pixel and lies at this depth; beside or behind the eye, one that would. */
    public Vec pointAt(Vec pixel, double depth) {
        double size = pixelSize(Math.max(Math.abs(depth), NEAR));
        return new Vec(
                (pixel.x() - canvas.width() / 2.0) * size,
                (canvas.height() / 2.0 - pixel.y()) * size,
                DISTANCE - depth);
    }

    /** Returns the side of a pixel in scene units. */
    public double pixelSize(double depth) {
        return 2 * Math.tan(Math.toRadians(fovDegrees) / 2) * (perspective ? depth : DISTANCE) / canvas.height();
    }

    public Shot shot(Scene scene, RenderSettings settings) {
        Vector3d eye = new Vector3d(0, 0, DISTANCE);
        Camera camera = perspective
                ? Camera.perspective(eye, new Vector3d(), fovDegrees)
                : Camera.orthographic(eye, new Vector3d(), pixelSize(DISTANCE) * canvas.height());
        return new Shot(
                scene,
                camera.withDepthRange(NEAR, FAR),
                settings.withSamples(canvas.samples()),
                canvas.width(),
                canvas.height());
    }
}
