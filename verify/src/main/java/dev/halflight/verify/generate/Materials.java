package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Lights.colors;
import static dev.halflight.verify.generate.Numbers.fractions;
import static dev.halflight.verify.generate.Numbers.leaning;

import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import dev.halflight.scene.TextureMap;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Builders;
import net.jqwik.api.Combinators;

/** Generators of materials. */
public final class Materials {
    private Materials() {}

    public static Arbitrary<Shading> classicModels() {
        return Combinators.combine(Arbitraries.of(Shading.Diffuse.class), Arbitraries.of(Shading.Highlight.class))
                .as(Shading.Classic::new);
    }

    /** Returns every model that light affects. */
    public static Arbitrary<Shading> litModels() {
        return leaning(classicModels(), List.of(Shading.PBR));
    }

    public static Arbitrary<Float> glosses() {
        return leaning(Numbers.logUniform(1, 2048).map(Double::floatValue), List.of(1f, 2048f));
    }

    /** Returns opaque materials without maps. */
    public static Arbitrary<Material> plain(Arbitrary<Shading> models) {
        return Builders.withBuilder(Material::builder)
                .use(models)
                .in(Material.Builder::shading)
                .use(colors())
                .in(Material.Builder::tint)
                .use(colors())
                .in(Material.Builder::specular)
                .use(glosses())
                .in(Material.Builder::gloss)
                .use(fractions())
                .in(Material.Builder::metallic)
                .use(fractions())
                .in(Material.Builder::roughness)
                .use(colors().map(Materials::dimmed))
                .withProbability(0.3)
                .in(Material.Builder::emissive)
                .use(colors())
                .withProbability(0.3)
                .in(Material.Builder::ambientReflectance)
                .build(Material.Builder::build);
    }

    /** Gives materials each map but the normal map, with the given probability. */
    public static Arbitrary<Material> mapped(Arbitrary<Material> plain, Arbitrary<TextureMap> maps, double chance) {
        return Combinators.combine(
                        plain,
                        maps.optional(chance),
                        maps.optional(chance / 2),
                        maps.optional(chance / 2),
                        maps.optional(chance / 2),
                        fractions())
                .as((material, albedo, emissive, occlusion, metallicRoughness, strength) -> material.toBuilder()
                        .albedoMap(albedo.orElse(null))
                        .emissiveMap(emissive.orElse(null))
                        .occlusionMap(occlusion.orElse(null))
                        .occlusionStrength(strength)
                        .metallicRoughnessMap(metallicRoughness.orElse(null))
                        .build());
    }

    /** Keeps a colour from washing out what it is added to. */
    static Color dimmed(Color color) {
        return new Color(color.red() / 4, color.green() / 4, color.blue() / 4, color.alpha(), color.srgb());
    }
}
