package dev.halflight.reference.shading;

import static dev.halflight.reference.math.Vec.sat;

import dev.halflight.reference.math.Vec;
import java.util.List;

/** The photo studio that {@code pbr} surfaces mirror: a bright ceiling and three soft boxes, fixed in view space. */
final class Studio {
    private record SoftBox(Vec direction, double size, double power) {}

    private static final List<SoftBox> BOXES = List.of(
            new SoftBox(new Vec(-0.48, 0.64, 0.6), 0.06, 26),
            new SoftBox(new Vec(0.8, 0, 0.6), 0.05, 9),
            new SoftBox(new Vec(0.36, 0.48, -0.8), 0.08, 14));

    private Studio() {}

    /** Returns what takes the place of the ambient reflectance. */
    static Vec reflected(SurfacePoint point, Reflectance surface, Vec ambientReflectance) {
        Vec n = point.normal();
        double p = surface.roughness();
        double edge = Math.pow(1 - p, 2) * Math.pow(1 - sat(Math.abs(n.dot(point.toEye()))), 5) * (1 - p / 2);
        double total = 1 - 0.6 * p * p;
        Vec headOn = Vec.all(0.04).mix(surface.albedo(), surface.metallic());
        Vec mirror = headOn.times(total - edge).plus(Vec.all(edge));
        Vec matte = ambientReflectance.times((1 - surface.metallic()) * 0.96 * (1 - edge));
        return mirror.times(brightness(point.toEye().mirroredAbout(n), p * p)).plus(matte.times(brightness(n, 1)));
    }

    private static double brightness(Vec direction, double blur) {
        double sum = 0.9 + 2.1 * sat(0.5 + direction.y() / (0.3 + 1.7 * blur));
        for (SoftBox box : BOXES) {
            double spread = box.size() + blur;
            double offAxis = (1 - direction.dot(box.direction())) / spread;
            sum += box.power() * box.size() / spread / Math.pow(1 + offAxis * offAxis, 2);
        }
        return sum;
    }
}
