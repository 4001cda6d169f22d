package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Numbers.between;
import static dev.halflight.verify.generate.Numbers.leaning;
import static dev.halflight.verify.generate.Numbers.oneIn;
import static dev.halflight.verify.generate.Numbers.whole;

import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.TextureMap;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Builders;
import net.jqwik.api.Combinators;

/** Generates whole scenes, with every feature of the renderer in any combination. */
public final class Shots {
    /** Reads all that only a whole picture can give a shader. */
    private static final Shader PATTERNED = Shader.of(f -> f.sample("pattern")
            .rgb()
            .mix(f.sampleData("pattern").rgb(), f.worldNormal().y().abs())
            .mul(f.sumOverLights(light -> {
                Lanes facing = f.normal().dot(light.direction()).mul(0.5).add(0.5);
                Lanes along = light.direction().x().mul(0.3).add(0.013);
                return f.sample("pattern", along, f.u().add(0.013))
                        .rgb()
                        .mul(light.color())
                        .mul(facing);
            }))
            .add(f.albedo().mul(f.sample("pattern").alpha().mul(0.25))));

    private record Piece(Prop prop, Material material) {}

    private Shots() {}

    public static Arbitrary<Shot> shots() {
        return shots(materials(), settings());
    }

    public static Arbitrary<Shot> shots(Arbitrary<Material> materials, Arbitrary<RenderSettings> settings) {
        Arbitrary<List<Piece>> casts =
                Numbers.batches(Combinators.combine(Prop.props(), materials).as(Piece::new), 5);
        Arbitrary<Scene> rigs = Lights.rigs(between(0.3, 1.5), Numbers.logUniform(2, 20), 3);
        return Combinators.combine(Stage.stages(), casts, rigs, settings, Transforms.worlds())
                .as((stage, cast, rig, chosen, world) -> {
                    Scene scene = rig.withInstances(IntStream.range(0, cast.size())
                            .mapToObj(i ->
                                    cast.get(i).prop().on(stage, cast.get(i).material(), i))
                            .toList());
                    return Transforms.moved(stage.shot(scene, chosen), world);
                });
    }

    public static Arbitrary<RenderSettings> settings() {
        Arbitrary<Float> widths = leaning(between(0.25, 6).map(Double::floatValue), List.of(1f, 2f));
        return Builders.withBuilder(() -> RenderSettings.DEFAULT)
                .use(Arbitraries.of(ColorSpace.class))
                .in(RenderSettings::withColorSpace)
                .use(Lights.translucentColors())
                .withProbability(0.5)
                .in(RenderSettings::withBackground)
                .use(oneIn(5))
                .in(RenderSettings::withShadows)
                .use(leaning(whole(16, 100), List.of(64)))
                .in(RenderSettings::withShadowMapSize)
                .use(oneIn(4).map(off -> !off))
                .in(RenderSettings::withToneMapping)
                .use(Lights.translucentColors())
                .withProbability(0.15)
                .in(RenderSettings::withWireframe)
                .use(widths)
                .in(RenderSettings::withLineWidth)
                .use(widths)
                .in(RenderSettings::withPointSize)
                .build();
    }

    public static Arbitrary<Material> materials() {
        Arbitrary<TextureMap> maps = Maps.maps(Maps.textures());
        Arbitrary<Shading> models =
                leaning(Materials.classicModels(), List.of(Shading.UNLIT, Shading.PBR, Shading.PBR));
        Arbitrary<Material> surfaces = Combinators.combine(
                        Materials.mapped(Materials.plain(models), maps, 0.35),
                        oneIn(5),
                        bumps().optional(0.15),
                        between(-1.5, 1.5),
                        maps.optional(0.08))
                .as((material, perVertex, bump, depth, pattern) -> {
                    Material.Builder builder =
                            bump.map(map -> withNormalMap(material, map)).orElse(material).toBuilder()
                                    .normalScale(depth.floatValue())
                                    .perVertex(perVertex);
                    pattern.ifPresent(map -> builder.shader(PATTERNED).texture("pattern", map));
                    return builder.build();
                });
        Arbitrary<AlphaMode> modes =
                Arbitraries.of(AlphaMode.OPAQUE, AlphaMode.OPAQUE, AlphaMode.MASK, AlphaMode.BLEND);
        return Combinators.combine(surfaces, modes, Numbers.fractions(), between(0, 0.6), oneIn(4))
                .as((material, mode, alpha, cutoff, oneSided) -> material.toBuilder()
                        .alphaMode(mode)
                        .tint(material.tint().withAlpha(1 - alpha * alpha))
                        .alphaCutoff(cutoff.floatValue())
                        .doubleSided(!oneSided)
                        .build());
    }

    /** Returns normal maps that tilt by up to about 40 degrees. */
    public static Arbitrary<TextureMap> bumps() {
        Arbitrary<Integer> texels = Combinators.combine(whole(64, 192), whole(64, 192), whole(230, 255))
                .as((x, y, z) -> 0xFF000000 | (x << 16) | (y << 8) | z);
        return Maps.maps(Maps.textures(Numbers.batches(texels, 8)));
    }

    /** Broadens the highlight, since a sharp one turns the last bit of an 8-bit normal into a visible difference. */
    public static Material withNormalMap(Material material, TextureMap map) {
        return material.toBuilder()
                .normalMap(map)
                .gloss(Math.min(material.gloss(), 16))
                .roughness(Math.max(material.roughness(), 0.6f))
                .metallicRoughnessMap(null)
                .build();
    }
}
