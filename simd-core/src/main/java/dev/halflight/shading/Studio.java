package dev.halflight.shading;

import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;

/**
 * The built-in environment: a floor, a brighter ceiling and three soft boxes, in view space. It is a formula that blurs
 * with roughness, so it needs no image and no preparation.
 */
final class Studio {
    private Studio() {}

    /** Returns what a PBR surface reflects of the studio for an ambient light of 1. */
    static Vec3 reflected(Vec3 n, Vec3 v, Vec3 albedo, Vec3 ambientReflectance, Lanes metallic, Lanes roughness) {
        Lanes p = roughness.max(Equations.MIN_ROUGHNESS);
        Lanes grazing = p.oneMinus()
                .squared()
                .mul(Equations.schlick(n.dot(v).abs()))
                .mul(p.mul(0.5).oneMinus());
        Lanes total = p.squared().mul(0.6).oneMinus();
        Vec3 headOn = Vec3.all(Lanes.of(Equations.DIELECTRIC)).mix(albedo, metallic);
        Vec3 specular = headOn.mul(total.sub(grazing)).add(Vec3.all(grazing)).mul(radiance(v.reflect(n), p.squared()));
        Lanes diffuse = radiance(n, Lanes.ONE)
                .mul(metallic.oneMinus())
                .mul(1 - Equations.DIELECTRIC)
                .mul(grazing.oneMinus());
        return specular.add(ambientReflectance.mul(diffuse));
    }

    private static Lanes radiance(Vec3 direction, Lanes blur) {
        Lanes room = direction
                .y()
                .div(blur.mul(1.7).add(0.3))
                .add(0.5)
                .saturate()
                .mul(2.1)
                .add(0.9);
        return room.add(softBox(direction, blur, Vec3.of(-0.48, 0.64, 0.6), 0.06, 26))
                .add(softBox(direction, blur, Vec3.of(0.8, 0, 0.6), 0.05, 9))
                .add(softBox(direction, blur, Vec3.of(0.36, 0.48, -0.8), 0.08, 14));
    }

    /** Blur widens the box and dims it in proportion. With w its width, this is size * power * w^3 / (w^2 + off^2)^2. */
    private static Lanes softBox(Vec3 direction, Lanes blur, Vec3 centre, double size, double power) {
        Lanes width = blur.add(size);
        Lanes squared = width.squared();
        Lanes falloff = squared.add(direction.dot(centre).oneMinus().squared()).squared();
        return squared.mul(width).mul(size * power).div(falloff);
    }
}
