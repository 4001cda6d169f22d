package dev.halflight.viewer.options;

import dev.halflight.scene.Bounds;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import dev.halflight.scene.StudioLights;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The light on the scene. */
public final class LightOptions {
    /** Where the lights come from. */
    public enum Lights {
        AUTO,
        FILE,
        STUDIO
    }

    /** The range of total light that leaves a model neither dark nor washed out. */
    private static final double DIMMEST = 0.1;

    private static final double BRIGHTEST = 4;

    @Option(
            names = "--light-dir",
            paramLabel = "x,y,z",
            description = "Replace all lights by a white one of intensity 1 that lies in this direction.")
    public @Nullable Vector3dc direction;

    @Option(
            names = "--lights",
            paramLabel = "auto|file|studio",
            description =
                    "auto takes the file's lights if they expose the model well, or else the studio's, which follow the camera.")
    public Lights lights = Lights.AUTO;

    @Option(names = "--ambient", paramLabel = "K", description = "The ambient light. Default: 0.2.")
    public @Nullable Color ambient;

    @Option(
            names = "--environment",
            paramLabel = "studio|uniform",
            description = "What pbr surfaces mirror. Default: studio, or uniform with --light-dir.")
    public @Nullable Environment environment;

    /** Returns the scene lit for this camera. */
    public Scene light(Scene scene, Camera camera) {
        Scene lit = StudioLights.light(scene, camera);
        if (direction != null) {
            lit = lit.withLights(new Light.Directional(direction, Color.WHITE, 1))
                    .withEnvironment(Environment.UNIFORM);
        } else if (lights == Lights.FILE || (lights == Lights.AUTO && isWellExposed(scene))) {
            lit = lit.withLights(scene.lights())
                    .withAmbient(scene.ambient().equals(Color.BLACK) ? lit.ambient() : scene.ambient());
        }
        lit = ambient == null ? lit : lit.withAmbient(ambient);
        return environment == null ? lit : lit.withEnvironment(environment);
    }

    /** Exporters disagree on lights' units by factors of a thousand, and there is no exposure to make up for it. */
    private static boolean isWellExposed(Scene scene) {
        Bounds bounds = scene.lights().isEmpty() ? Bounds.EMPTY : scene.bounds();
        double total = 0;
        for (Light light : scene.lights()) {
            total += light.intensity()
                    / switch (light) {
                        case Light.Directional _ -> 1;
                        case Light.Point point -> typicalDistanceSquared(point.position(), bounds);
                        case Light.Spot spot -> typicalDistanceSquared(spot.position(), bounds);
                    };
        }
        return total >= DIMMEST && total <= BRIGHTEST;
    }

    /** Returns the mean squared distance to the points of the box. */
    private static double typicalDistanceSquared(Vector3dc position, Bounds bounds) {
        return position.distanceSquared(bounds.center()) + bounds.size().lengthSquared() / 12;
    }
}
