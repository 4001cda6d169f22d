package dev.halflight.verify.lighting;

import dev.halflight.reference.math.Vec;
import dev.halflight.reference.shading.Finish;
import dev.halflight.scene.Color;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.verify.generate.Lights;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Materials;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.harness.Bound;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** A surface gives back no more light than its model promises, and in proportion to what it gets. */
@PropertyDefaults(tries = 40)
public final class Energy extends Pointwise {
    /** The error of {@link Hemisphere}'s quadrature. The common (g + 8) / 8 factor would exceed 1 by 0.075. */
    private static final double QUADRATURE = 2e-3;

    @Property
    void isNeverNegativeOrUndefined(@ForAll("lit") LitPoints batch) {
        List<Vec> colors = kernels().shade(batch);
        measureEach(
                batch,
                colors,
                i -> Double.isFinite(colors.get(i).sum()) ? -colors.get(i).min() : Double.NaN);
    }

    @Property
    @Bound(POLYNOMIAL)
    void classicModelsStayUnderTheSumOfTheirColours(@ForAll("unnormalized") LitPoints batch) {
        List<Vec> colors = kernels().shade(batch);
        measureEach(batch, colors, i -> {
            Exact exact = new Exact(batch, i);
            Finish finish = exact.finish();
            Vec albedo = finish.albedo().rgb();
            Vec ceiling = finish.emissive()
                    .plus(exact.ambient().times(finish.ambientReflectance(albedo)))
                    .plus(exact.arriving().times(albedo.plus(finish.specular())));
            return exact.unexplained(colors.get(i).minus(ceiling).max(), 1);
        });
    }

    @Property
    @Bound(ROUNDING)
    void lightsAddUp(@ForAll("lit") LitPoints batch) {
        List<Vec> together = kernels().shade(batch);
        List<Vec> sums =
                new ArrayList<>(kernels().shade(batch.withScene(batch.scene().withLights())));
        for (Light light : batch.scene().lights()) {
            List<Vec> alone = kernels().shade(litOnlyBy(List.of(light), batch));
            for (int i = 0; i < alone.size(); i++) {
                sums.set(i, sums.get(i).plus(alone.get(i)));
            }
        }
        measureEach(
                batch, together, i -> new Exact(batch, i).unexplained(Exact.distance(together.get(i), sums.get(i)), 2));
    }

    @Property
    @Bound(2 * ROUNDING)
    void colourScalesWithTheLight(@ForAll("lit") LitPoints given, @ForAll("factors") double factor) {
        List<Light> lights = given.scene().lights();
        LitPoints batch = litOnlyBy(lights, given);
        List<Vec> before = kernels().shade(batch);
        List<Vec> after = kernels()
                .shade(litOnlyBy(
                        lights.stream()
                                .map(light -> Lights.times(light, factor))
                                .toList(),
                        batch));
        measureEach(
                batch,
                after,
                i -> new Exact(batch, i)
                        .unexplained(Exact.distance(before.get(i), after.get(i).times(1 / factor)), 2));
    }

    @Property
    @Bound(QUADRATURE)
    void theNormalizedModelReflectsAtMostOne(@ForAll("reflectors") Material material, @ForAll("angles") double view) {
        Material normalized =
                material.toBuilder().shading(Shading.NORMALIZED_BLINN_PHONG).build();
        Vec energy = Hemisphere.energy(kernels(), normalized, view);
        measure(energy.max() - 1, () -> "the energy is " + energy);
    }

    @Property
    @Bound(QUADRATURE)
    void theNormalizedModelReflectsAllWhenWhiteAndHeadOn(@ForAll("reflectors") Material material) {
        Material white = material.toBuilder()
                .shading(Shading.NORMALIZED_BLINN_PHONG)
                .tint(Color.WHITE)
                .build();
        Vec energy = Hemisphere.energy(kernels(), white, 0);
        measure(Exact.distance(energy, Vec.ONE), () -> "the energy is " + energy);
    }

    /** A metal has no diffuse term, and a white one has the largest Fresnel term that there is. */
    @Property
    @Bound(QUADRATURE)
    void thePbrLobeReflectsAtMostOne(@ForAll("reflectors") Material material, @ForAll("angles") double view) {
        Material metal = material.toBuilder()
                .shading(Shading.PBR)
                .tint(Color.WHITE)
                .metallic(1)
                .build();
        Vec energy = Hemisphere.energy(kernels(), metal, view);
        measure(energy.max() - 1, () -> "the energy is " + energy);
    }

    @Provide
    Arbitrary<LitPoints> unnormalized() {
        Arbitrary<Shading> models = Combinators.combine(
                        Arbitraries.of(Shading.Diffuse.class),
                        Arbitraries.of(Shading.Highlight.NONE, Shading.Highlight.PHONG, Shading.Highlight.BLINN_PHONG))
                .as(Shading.Classic::new);
        return LitPoints.of(Materials.plain(models));
    }

    @Provide
    Arbitrary<Material> reflectors() {
        return Materials.plain(Arbitraries.just(Shading.LAMBERT))
                .map(material -> material.toBuilder().emissive(Color.BLACK).build());
    }

    @Provide
    Arbitrary<Double> angles() {
        return Numbers.leaning(Numbers.between(0, Math.PI / 2), List.of(0.0, Math.toRadians(89)));
    }

    @Provide
    Arbitrary<Double> factors() {
        return Numbers.logUniform(1e-3, 1e3);
    }

    private static LitPoints litOnlyBy(List<Light> lights, LitPoints batch) {
        return batch.withScene(Scene.of().withLights(lights)).withMaterial(material -> material.emissive(Color.BLACK));
    }
}
