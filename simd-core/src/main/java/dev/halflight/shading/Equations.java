package dev.halflight.shading;

import dev.halflight.kernel.Approximations;
import dev.halflight.scene.Shading;
import dev.halflight.shader.IncomingLight;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;

/** The built-in lighting models, each written once for vertices and pixels alike. */
final class Equations {
    static final double MIN_ROUGHNESS = 0.045;
    /** What a dielectric mirrors head-on. */
    static final double DIELECTRIC = 0.04;

    /** The light that leaves a surface is {@code albedo * perAlbedo + fixed}. */
    record Reflected(Vec3 perAlbedo, Vec3 fixed) {}

    private Equations() {}

    static Reflected classic(Shading.Classic model, IncomingLight light, Vec3 n, Vec3 v, Vec3 specular, Lanes gloss) {
        Lanes cosine = n.dot(light.direction());
        Lanes diffuse = switch (model.diffuse()) {
            case LAMBERT -> cosine.saturate();
            case HALF_LAMBERT -> cosine.mul(0.5).add(0.5).saturate();
        };
        Vec3 perAlbedo = light.color().mul(diffuse);
        Vec3 highlight = light.color().mul(specular);
        Lanes blinn = Approximations.highlightPower(n.dot(light.halfway(v)), gloss);
        return switch (model.highlight()) {
            case NONE -> new Reflected(perAlbedo, Vec3.ZERO);
            case PHONG ->
                new Reflected(
                        perAlbedo,
                        highlight.mul(Approximations.highlightPower(
                                v.dot(light.direction().reflect(n)), gloss)));
            case BLINN_PHONG -> new Reflected(perAlbedo, highlight.mul(blinn));
            case NORMALIZED_BLINN_PHONG -> {
                Lanes normalization = gloss.add(2)
                        .mul(gloss.add(4))
                        .div(gloss.mul(-0.5).exp2().add(gloss).mul(8));
                yield new Reflected(
                        perAlbedo.mul(
                                specular.map(component -> component.oneMinus().saturate())),
                        highlight.mul(blinn.mul(cosine.saturate()).mul(normalization)));
            }
        };
    }

    /** Appendix B of glTF 2.0, times pi: the distribution's 1 / pi cancels. */
    static Reflected pbr(IncomingLight light, Vec3 n, Vec3 v, Lanes metallic, Lanes roughness) {
        Lanes alphaSquared = roughness.max(MIN_ROUGHNESS).squared().squared();
        Vec3 h = light.halfway(v);
        Lanes nl = n.dot(light.direction()).saturate();
        Lanes nh = n.dot(h);
        // 1 - (n.h)^2 comes from the cross product: the difference would lose the peak of a smooth surface.
        Vec3 across = n.cross(h);
        Lanes spread = across.dot(across).add(nh.squared().mul(alphaSquared)).squared();
        Lanes masking = smith(nl, alphaSquared).mul(smith(n.dot(v).abs(), alphaSquared));
        Lanes lobe = nh.greaterThan(1e-6).select(alphaSquared.div(spread.mul(masking)), Lanes.ZERO);
        Lanes grazing = schlick(v.dot(h));
        Lanes fresnel = grazing.mul(1 - DIELECTRIC).add(DIELECTRIC);
        Lanes perAlbedo = fresnel.oneMinus().mix(grazing.oneMinus().mul(lobe), metallic);
        Lanes fixed = fresnel.mix(grazing, metallic).mul(lobe);
        return new Reflected(
                light.color().mul(perAlbedo.max(0).mul(nl)),
                light.color().mul(fixed.max(0).mul(nl)));
    }

    static Lanes schlick(Lanes cosine) {
        Lanes complement = cosine.saturate().oneMinus();
        return complement.squared().squared().mul(complement);
    }

    /** Khronos PBR Neutral: colours stay as they are up to a knee, then bend toward white. */
    static Vec3 toneMap(Vec3 color) {
        double knee = 0.76;
        Lanes least = color.x().min(color.y()).min(color.z());
        Vec3 lowered = color.sub(
                Vec3.all(least.lessThan(0.08).select(least.sub(least.squared().mul(6.25)), Lanes.of(0.04))));
        Lanes peak = lowered.x().max(lowered.y()).max(lowered.z());
        Lanes newPeak =
                Lanes.of((1 - knee) * (1 - knee)).div(peak.add(1 - 2 * knee)).oneMinus();
        Lanes whiteness = Lanes.ONE.div(peak.sub(newPeak).mul(0.15).add(1)).oneMinus();
        return peak.lessThan(knee)
                .select(lowered, lowered.mul(newPeak.div(peak)).mix(Vec3.all(newPeak), whiteness));
    }

    private static Lanes smith(Lanes cosine, Lanes alphaSquared) {
        return cosine.add(
                alphaSquared.add(alphaSquared.oneMinus().mul(cosine.squared())).sqrt());
    }
}
