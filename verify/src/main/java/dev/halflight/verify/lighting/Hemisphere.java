package dev.halflight.verify.lighting;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.harness.Kernels;
import java.util.ArrayList;
import java.util.List;

/**
 * Integrates a material's colour over all directions of the light, by the midpoint rule. It steps through half vectors,
 * crowded toward the normal, so that the sharpest highlight still spans a dozen steps; each meridian ends at the horizon.
 */
final class Hemisphere {
    private static final int RINGS = 96;
    private static final int MERIDIANS = 16;

    private Hemisphere() {}

    /** Returns 1 / pi times the integral for {@code C = 1}, seen from {@code viewAngle} radians off the normal. */
    static Vec energy(Kernels kernels, Material material, double viewAngle) {
        Vec v = new Vec(Math.sin(viewAngle), 0, Math.cos(viewAngle));
        List<LitPoints.Point> points = new ArrayList<>();
        double[] solidAngles = new double[RINGS * MERIDIANS];
        for (int meridian = 0; meridian < MERIDIANS; meridian++) {
            // The other half of the hemisphere mirrors this one.
            double phi = Math.PI * (meridian + 0.5) / MERIDIANS;
            double horizon = Math.PI / 4 + Math.atan2(v.x() * Math.cos(phi), v.z()) / 2;
            for (int ring = 0; ring < RINGS; ring++) {
                double s = (ring + 0.5) / RINGS;
                double theta = horizon * s * s * s;
                Vec h = new Vec(Math.sin(theta) * Math.cos(phi), Math.sin(theta) * Math.sin(phi), Math.cos(theta));
                double cell = Math.sin(theta) * (3 * horizon * s * s / RINGS) * (2 * Math.PI / MERIDIANS);
                solidAngles[points.size()] = 4 * v.dot(h) * cell;
                points.add(turnedToTheLight(v.mirroredAbout(h), v));
            }
        }
        Scene sun = Scene.of().withLights(Light.from(0, 0, -1));
        List<Vec> colors = kernels.shade(new LitPoints(material, sun, ColorSpace.LINEAR, points));
        Vec sum = Vec.ZERO;
        for (int i = 0; i < solidAngles.length; i++) {
            sum = sum.plus(colors.get(i).times(solidAngles[i]));
        }
        return sum.times(1 / Math.PI);
    }

    /** A batch has one light, so each point is reflected to bring its l to -Z. That keeps every angle. */
    private static LitPoints.Point turnedToTheLight(Vec l, Vec v) {
        Vec axis = l.plus(Vec.Z).unit();
        return new LitPoints.Point(
                v.mirroredAbout(axis), Vec.Z.mirroredAbout(axis).times(-1), Vec.ZERO);
    }
}
