package dev.halflight.viewer.options;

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
        STUDIO
    }

    @Option(
            names = "--light-dir",
            paramLabel = "x,y,z",
            description = "Replace all lights by a white one of intensity 1 that lies in this direction.")
    public @Nullable Vector3dc direction;

    @Option(
            names = "--lights",
            paramLabel = "auto|studio",
            description = "auto takes the file's lights if it has any; studio lights follow the camera.")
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
        } else if (lights == Lights.AUTO && !scene.lights().isEmpty()) {
            lit = lit.withLights(scene.lights())
                    .withAmbient(scene.ambient().equals(Color.BLACK) ? lit.ambient() : scene.ambient());
        }
        lit = ambient == null ? lit : lit.withAmbient(ambient);
        return environment == null ? lit : lit.withEnvironment(environment);
    }
}
