package dev.halflight.reference.shading;

import static dev.halflight.reference.math.Vec.sat;

import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import org.jspecify.annotations.Nullable;

/** A light with its shadow, as the points of one view receive it. */
public record Lamp(
        Light light, View view, ColorSpace space, @Nullable ShadowMap shadow) {
    /**
     * A light where it arrives.
     *
     * @param direction l, in view space
     * @param color C: colour times intensity, attenuation and shadow
     */
    public record Arrival(Vec direction, Vec color) {}

    public Arrival at(SurfacePoint point) {
        Arrival unshadowed = unshadowed(point.position());
        if (shadow == null) {
            return unshadowed;
        }
        Vec l = unshadowed.direction();
        Vec face = point.faceNormal().unitOr(l);
        double lit =
                shadow.lit(view.pointToWorld(point.position()), view.directionToWorld(face), view.directionToWorld(l));
        return new Arrival(
                l, unshadowed.color().times(1 - sat(8 * point.normal().dot(l)) * (1 - lit)));
    }

    private Arrival unshadowed(Vec position) {
        Vec color = Rgba.of(light.color(), space).rgb().times(light.intensity());
        return switch (light) {
            case Light.Directional sun -> new Arrival(view.directionFromWorld(Vec.of(sun.toLight())), color);
            case Light.Point bulb -> {
                Vec toLight = view.pointFromWorld(Vec.of(bulb.position())).minus(position);
                yield new Arrival(toLight.unit(), color.times(falloff(toLight.length(), bulb.range())));
            }
            case Light.Spot spot -> {
                Vec toLight = view.pointFromWorld(Vec.of(spot.position())).minus(position);
                Vec l = toLight.unit();
                yield new Arrival(l, color.times(falloff(toLight.length(), spot.range()) * cone(spot, l)));
            }
        };
    }

    private static double falloff(double distance, double range) {
        return distance == 0 ? 0 : sat(1 - Math.pow(distance / range, 4)) / (distance * distance);
    }

    private double cone(Light.Spot spot, Vec l) {
        double cosine = -l.dot(view.directionFromWorld(Vec.of(spot.direction())));
        double inner = Math.cos(Math.toRadians(spot.innerDegrees()));
        double outer = Math.cos(Math.toRadians(spot.outerDegrees()));
        return Math.pow(sat((cosine - outer) / Math.max(0.001, inner - outer)), 2);
    }
}
