package dev.halflight.viewer.stage;

import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Scene;
import dev.halflight.viewer.options.Look;

/** Everything that decides a picture but its size. */
public record Shot(Scene scene, Camera camera, RenderSettings settings) {
    /** Lights a scene that {@link Subject#dress} made. */
    public static Shot of(Scene dressed, Camera camera, Look look) {
        return new Shot(look.light.light(dressed, camera), camera, look.frame.settings());
    }
}
