package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Numbers.between;
import static dev.halflight.verify.generate.Numbers.directions;
import static dev.halflight.verify.generate.Numbers.fractions;
import static dev.halflight.verify.generate.Numbers.joml;
import static dev.halflight.verify.generate.Numbers.leaning;
import static dev.halflight.verify.generate.Numbers.logUniform;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Color;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Generators of light. Point and spot lights stand around the origin, and have about their intensity there. */
public final class Lights {
    private Lights() {}

    public static Arbitrary<Color> colors() {
        Arbitrary<Color> any = Combinators.combine(fractions(), fractions(), fractions(), Numbers.oneIn(3))
                .as((red, green, blue, srgb) -> new Color(red, green, blue, 1, srgb));
        return Numbers.seldom(any, List.of(Color.WHITE, Color.BLACK, Color.grey(0.5f)));
    }

    public static Arbitrary<Color> translucentColors() {
        return Combinators.combine(colors(), fractions()).as(Color::withAlpha);
    }

    /** Returns scenes with nothing in them but ambient light and up to {@code most} lights. */
    public static Arbitrary<Scene> rigs(Arbitrary<Double> intensities, Arbitrary<Double> distances, int most) {
        Arbitrary<List<Light>> lights = Numbers.batches(lights(intensities, distances), most);
        return Combinators.combine(lights, Numbers.oneIn(16), colors(), Arbitraries.of(Environment.class))
                .as((list, dark, ambient, environment) ->
                        new Scene(List.of(), dark ? List.of() : list, ambient, environment));
    }

    public static Arbitrary<Light> lights(Arbitrary<Double> intensities, Arbitrary<Double> distances) {
        Arbitrary<Double> reaches = leaning(logUniform(0.5, 8), List.of(Double.POSITIVE_INFINITY));
        Arbitrary<Double> outerAngles = leaning(between(5, 90), List.of(90.0, 45.0));
        Arbitrary<Vec> aim = Numbers.vectors(between(-0.3, 0.3));
        Arbitrary<Light.Spot> spots = Combinators.combine(
                        directions(), distances, aim, colors(), intensities, reaches, outerAngles, fractions())
                .as((side, distance, miss, color, intensity, reach, outer, inner) -> new Light.Spot(
                        joml(side.times(distance)),
                        joml(miss.minus(side)),
                        color,
                        intensity * distance * distance,
                        reach * distance,
                        inner * outer,
                        outer));
        return Combinators.combine(Numbers.whole(0, 2), spots).as((kind, spot) -> switch (kind) {
            case 0 ->
                new Light.Directional(
                        spot.position(),
                        spot.color(),
                        spot.intensity() / spot.position().lengthSquared());
            case 1 -> new Light.Point(spot.position(), spot.color(), spot.intensity(), spot.range());
            default -> spot;
        });
    }

    /** Returns a light after a rotation, a move and a uniform scale; it stays as bright at the points that moved too. */
    public static Light moved(Light light, Matrix4dc similarity) {
        double scale = similarity.getScale(new Vector3d()).x;
        double intensity = light.intensity() * scale * scale;
        return switch (light) {
            case Light.Directional sun ->
                new Light.Directional(
                        similarity.transformDirection(sun.toLight(), new Vector3d()), sun.color(), sun.intensity());
            case Light.Point bulb ->
                new Light.Point(
                        similarity.transformPosition(bulb.position(), new Vector3d()),
                        bulb.color(),
                        intensity,
                        bulb.range() * scale);
            case Light.Spot spot ->
                new Light.Spot(
                        similarity.transformPosition(spot.position(), new Vector3d()),
                        similarity.transformDirection(spot.direction(), new Vector3d()),
                        spot.color(),
                        intensity,
                        spot.range() * scale,
                        spot.innerDegrees(),
                        spot.outerDegrees());
        };
    }

    public static Scene moved(Scene scene, Matrix4dc similarity) {
        return scene.withLights(
                scene.lights().stream().map(light -> moved(light, similarity)).toList());
    }

    public static Light times(Light light, double factor) {
        double intensity = light.intensity() * factor;
        return switch (light) {
            case Light.Directional sun -> new Light.Directional(sun.toLight(), sun.color(), intensity);
            case Light.Point bulb -> new Light.Point(bulb.position(), bulb.color(), intensity, bulb.range());
            case Light.Spot spot ->
                new Light.Spot(
                        spot.position(),
                        spot.direction(),
                        spot.color(),
                        intensity,
                        spot.range(),
                        spot.innerDegrees(),
                        spot.outerDegrees());
        };
    }

    /** Returns the unit vector from a point toward a light. */
    public static Vec toward(Light light, Vec from) {
        return switch (light) {
            case Light.Directional sun -> Vec.of(sun.toLight());
            case Light.Point bulb -> Vec.of(bulb.position()).minus(from).unit();
            case Light.Spot spot -> Vec.of(spot.position()).minus(from).unit();
        };
    }
}
