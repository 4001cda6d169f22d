package dev.halflight.reference.shading;

import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.texture.Footprint;
import dev.halflight.reference.texture.Textures;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.TextureMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A material at one point of a surface: each of its properties, times the map that varies it.
 *
 * @param footprints the texture coordinates of each set
 */
public record Finish(
        Material material, ColorSpace space, Textures textures, IntFunction<Footprint> footprints, Rgba vertexColor) {
    public Rgba albedo() {
        return color(material.albedoMap())
                .times(Rgba.of(material.tint(), space))
                .times(vertexColor);
    }

    public Vec ambientReflectance(Vec albedo) {
        Color fixed = material.ambientReflectance();
        return fixed == null ? albedo : Rgba.of(fixed, space).rgb();
    }

    public Vec specular() {
        return Rgba.of(material.specular(), space).rgb();
    }

    public Vec emissive() {
        return color(material.emissiveMap())
                .times(Rgba.of(material.emissive(), space))
                .rgb();
    }

    public double occlusion() {
        return 1
                + material.occlusionStrength()
                        * (numbers(material.occlusionMap()).x() - 1);
    }

    /** Returns what the lighting equations need; per-vertex lighting leaves the metallic-roughness map out. */
    public Reflectance reflectance(Vec albedo, boolean mapped) {
        Vec factors = mapped ? numbers(material.metallicRoughnessMap()) : Vec.ONE;
        return new Reflectance(
                albedo,
                specular(),
                material.gloss(),
                material.metallic() * factors.z(),
                Math.max(material.roughness() * factors.y(), 0.045));
    }

    /** Returns the normal map's vector in the frame of tangent, bitangent and normal. */
    Vec bump() {
        Vec scale = new Vec(material.normalScale(), material.normalScale(), 1);
        return numbers(material.normalMap()).times(2).minus(Vec.ONE).times(scale);
    }

    Rgba sample(TextureMap map, boolean srgb) {
        return textures.sample(map, srgb, footprints.apply(map.uvSet()));
    }

    private Rgba color(@Nullable TextureMap map) {
        return map == null ? Rgba.WHITE : sample(map, true);
    }

    private Vec numbers(@Nullable TextureMap map) {
        return map == null ? Vec.ONE : sample(map, false).rgb();
    }
}
