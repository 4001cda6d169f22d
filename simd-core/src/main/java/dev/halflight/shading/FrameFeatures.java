package dev.halflight.shading;

import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Scene;
import java.util.EnumSet;
import java.util.Set;

/** All that a program depends on beyond its material and mesh. While it stays equal, so do the programs. */
public record FrameFeatures(
        ColorSpace space,
        Set<LightKind> lightKinds,
        boolean oneLight,
        boolean studio,
        boolean toneMapping,
        boolean wireframe) {

    public static FrameFeatures of(Scene scene, RenderSettings settings) {
        Set<LightKind> kinds = EnumSet.noneOf(LightKind.class);
        for (int i = 0; i < scene.lights().size(); i++) {
            kinds.add(LightKind.of(scene.lights().get(i), settings.shadows()));
        }
        return new FrameFeatures(
                settings.colorSpace(),
                kinds,
                scene.lights().size() == 1,
                scene.environment() == Environment.STUDIO,
                settings.toneMapping(),
                settings.wireframe().alpha() > 0);
    }
}
