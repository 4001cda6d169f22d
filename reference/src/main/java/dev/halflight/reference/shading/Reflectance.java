package dev.halflight.reference.shading;

import static dev.halflight.reference.math.Vec.sat;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Shading;

/** How a point of a surface reflects one light: the equations of docs/lighting.md. */
public record Reflectance(Vec albedo, Vec specular, double gloss, double metallic, double roughness) {
    /** What one light adds to a colour. */
    public record Terms(Vec diffuse, Vec specular) {
        static final Terms NONE = new Terms(Vec.ZERO, Vec.ZERO);

        Terms plus(Terms other) {
            return new Terms(diffuse.plus(other.diffuse), specular.plus(other.specular));
        }

        Terms times(Vec factor) {
            return new Terms(diffuse.times(factor), specular.times(factor));
        }
    }

    /** Returns the terms for a light of {@code C = 1}; none for models that are not sums of them. */
    public Terms of(Shading shading, Vec n, Vec l, Vec v) {
        return switch (shading) {
            case Shading.Classic model -> classic(model, n, l, v);
            case Shading.Pbr _ -> pbr(n, l, v);
            case Shading.Unlit _, Shading.Custom _ -> Terms.NONE;
        };
    }

    private Terms classic(Shading.Classic model, Vec n, Vec l, Vec v) {
        Vec diffuse = albedo.times(
                switch (model.diffuse()) {
                    case LAMBERT -> sat(n.dot(l));
                    case HALF_LAMBERT -> sat(0.5 * n.dot(l) + 0.5);
                });
        return switch (model.highlight()) {
            case NONE -> new Terms(diffuse, Vec.ZERO);
            case PHONG -> new Terms(diffuse, highlight(v.dot(l.mirroredAbout(n))));
            case BLINN_PHONG -> new Terms(diffuse, highlight(n.dot(halfway(l, v))));
            case NORMALIZED_BLINN_PHONG -> {
                double normalization = (gloss + 2) * (gloss + 4) / (8 * (Math.pow(2, -gloss / 2) + gloss));
                yield new Terms(
                        diffuse.times(Vec.ONE.minus(specular).map(Vec::sat)),
                        highlight(n.dot(halfway(l, v))).times(sat(n.dot(l)) * normalization));
            }
        };
    }

    private Vec highlight(double cosine) {
        return specular.times(Math.pow(sat(cosine), gloss));
    }

    /** Appendix B of glTF 2.0: a GGX lobe with Smith's masking and Schlick's Fresnel term, over a Lambert base. */
    private Terms pbr(Vec n, Vec l, Vec v) {
        Vec h = halfway(l, v);
        double a2 = Math.pow(roughness, 4);
        double nl = sat(n.dot(l));
        double nv = Math.abs(n.dot(v));
        double nh = n.dot(h);
        double distribution = nh > 0 ? a2 / (Math.PI * Math.pow(nh * nh * (a2 - 1) + 1, 2)) : 0;
        double visibility = 1 / ((nl + Math.sqrt(a2 + (1 - a2) * nl * nl)) * (nv + Math.sqrt(a2 + (1 - a2) * nv * nv)));
        double schlick = Math.pow(1 - sat(v.dot(h)), 5);
        double dielectric = 0.04 + 0.96 * schlick;
        Vec fresnel = Vec.all(dielectric).mix(albedo.mix(Vec.ONE, schlick), metallic);
        Vec base = albedo.times((1 - metallic) * (1 - dielectric) / Math.PI);
        return new Terms(base, fresnel.times(distribution * visibility)).times(Vec.all(Math.PI * nl));
    }

    private static Vec halfway(Vec l, Vec v) {
        Vec sum = l.plus(v);
        return sum.length() < 1e-6 ? Vec.ZERO : sum.unit();
    }
}
