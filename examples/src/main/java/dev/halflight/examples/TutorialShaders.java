package dev.halflight.examples;

import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;

/** The three shaders of the Unity tutorials. Draw them in {@code ColorSpace.GAMMA} to get the tutorials' look. */
final class TutorialShaders {
    private TutorialShaders() {}

    /** Lambert at each vertex, with the ambient light added as it is. */
    static Material diffuseVertex(Color diffuse) {
        return diffusePixel(diffuse).toBuilder().perVertex(true).build();
    }

    /** Lambert at each pixel, with the ambient light added as it is. */
    static Material diffusePixel(Color diffuse) {
        return Material.builder()
                .shading(Shading.LAMBERT)
                .tint(diffuse)
                .ambientReflectance(Color.WHITE)
                .build();
    }

    /** Blinn-Phong on a tiled, tinted texture, with the ambient light scaled by the albedo. */
    static Material singleTex(Texture texture, Color tint) {
        return Material.builder()
                .shading(Shading.BLINN_PHONG)
                .albedoMap(TextureMap.of(texture).withTiling(6, 2, 0.25f, 0))
                .tint(tint)
                .specular(Color.WHITE)
                .gloss(20)
                .build();
    }
}
