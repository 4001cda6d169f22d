package dev.halflight.shading;

import dev.halflight.geometry.View;
import dev.halflight.kernel.Floats;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import dev.halflight.shader.IncomingLight;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One light as numbers in view space, and the expressions that read them. */
final class LightUniforms {
    static final Floats VALUES = Floats.named("light");
    static final int SIZE = 11;

    /** The position, or for a directional light the direction toward it. */
    private static final int PLACE = 0;

    private static final int COLOR = 3;
    private static final int INVERSE_RANGE_SQUARED = 6;
    /** The spot's axis, reversed and divided by the difference of its cosines. */
    private static final int CONE_AXIS = 7;

    private static final int CONE_OFFSET = 10;

    private LightUniforms() {}

    static void fill(float[] values, Light light, View view, ColorSpace space, Vector3d scratch) {
        double intensity = light.intensity();
        if (light instanceof Light.Directional directional) {
            Uniforms.put(values, PLACE, view.viewFromWorld.transformDirection(directional.toLight(), scratch));
        } else if (light instanceof Light.Point point) {
            intensity *= place(values, point.position(), point.range(), view, scratch);
        } else if (light instanceof Light.Spot spot) {
            intensity *= place(values, spot.position(), spot.range(), view, scratch);
            double outer = StrictMath.cos(Math.toRadians(spot.outerDegrees()));
            double scale = 1 / Math.max(0.001, StrictMath.cos(Math.toRadians(spot.innerDegrees())) - outer);
            Uniforms.put(
                    values,
                    CONE_AXIS,
                    view.viewFromWorld
                            .transformDirection(spot.direction(), scratch)
                            .mul(-scale));
            values[CONE_OFFSET] = (float) (-outer * scale);
        }
        Uniforms.put(values, COLOR, light.color(), space, intensity);
    }

    /** Returns the light as it arrives at a point, before any shadow. */
    static IncomingLight arriving(LightKind kind, Supplier<Vec3> position) {
        Vec3 color = Uniforms.vector(VALUES, COLOR);
        if (!kind.hasPosition()) {
            return new IncomingLight(Uniforms.vector(VALUES, PLACE), color);
        }
        Vec3 toLight = Uniforms.vector(VALUES, PLACE).sub(position.get());
        // The tiny term keeps a light that lies on the surface finite.
        Lanes squared = toLight.dot(toLight).add(1e-24);
        Lanes inverseDistance = Lanes.ONE.div(squared.sqrt());
        Vec3 direction = toLight.mul(inverseDistance);
        Lanes window = squared.mul(VALUES.get(INVERSE_RANGE_SQUARED))
                .squared()
                .oneMinus()
                .max(0);
        Lanes attenuation = window.mul(inverseDistance.squared());
        if (kind.hasCone()) {
            Lanes cone = direction.dot(Uniforms.vector(VALUES, CONE_AXIS)).add(VALUES.get(CONE_OFFSET));
            attenuation = attenuation.mul(cone.saturate().squared());
        }
        return new IncomingLight(direction, color.mul(attenuation));
    }

    /** Returns the factor that makes up for measuring distances in the view's unit. */
    private static double place(float[] values, Vector3dc position, double range, View view, Vector3d scratch) {
        Uniforms.put(
                values,
                PLACE,
                view.viewFromWorld.transformPosition(position, scratch).div(view.unit));
        values[INVERSE_RANGE_SQUARED] = (float) (view.unit / range * view.unit / range);
        return 1 / (view.unit * view.unit);
    }
}
