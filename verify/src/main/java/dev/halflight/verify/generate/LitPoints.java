package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Numbers.directions;
import static dev.halflight.verify.generate.Numbers.inFloats;
import static dev.halflight.verify.generate.Numbers.leaning;
import static dev.halflight.verify.generate.Numbers.logUniform;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Matrix4d;

/** Points of one material under one scene's light, seen from an eye at the origin. */
public record LitPoints(Material material, Scene scene, ColorSpace space, List<Point> points) {
    /** A batch holds up to this many points, so 10,000 tries are over a million cases. */
    private static final int BATCH = 210;

    /** A point whose numbers are all floats. Its normal has any length. */
    public record Point(Vec position, Vec normal, Vec uv) {
        public Point {
            position = inFloats(position);
            normal = inFloats(normal);
            uv = inFloats(uv);
        }

        public Vec toEye() {
            return position.times(-1).unit();
        }

        public Point withNormal(Vec normal) {
            return new Point(position, normal, uv);
        }
    }

    private enum Eye {
        ANYWHERE,
        OPPOSITE_THE_LIGHT,
        AT_THE_LIGHT
    }

    private enum Facing {
        ANYWHERE,
        HALFWAY,
        THE_LIGHT,
        AWAY_FROM_THE_LIGHT,
        GRAZING_THE_LIGHT,
        GRAZING_THE_EYE
    }

    /** A point in relation to a light. Its normal misses that relation by {@code miss} radians. */
    private record Pose(
            Eye eye, Vec toEye, double distance, Facing facing, Vec other, double miss, double length, Vec uv) {
        Point under(Light light, double scale) {
            Vec axis = Lights.toward(light, Vec.ZERO);
            Vec v = eye == Eye.ANYWHERE ? toEye : axis.times(eye == Eye.AT_THE_LIGHT ? 1 : -1);
            Vec position = v.times(-distance);
            Vec l = Lights.toward(light, position);
            Vec n = switch (facing) {
                case ANYWHERE -> other;
                case HALFWAY -> l.plus(v);
                case THE_LIGHT -> l;
                case AWAY_FROM_THE_LIGHT -> l.times(-1);
                case GRAZING_THE_LIGHT -> l.cross(other);
                case GRAZING_THE_EYE -> v.cross(other);
            };
            return new Point(
                    position.times(scale),
                    n.unitOr(other).plus(other.times(miss)).unit().times(length),
                    uv);
        }
    }

    /** Returns points under up to three lights of any kind, in worlds of any size. */
    public static Arbitrary<LitPoints> of(Arbitrary<Material> materials) {
        return of(materials, Lights.rigs(logUniform(1e-3, 1e3), logUniform(0.1, 100), 3));
    }

    /** Returns points under one white directional light of {@code C = 1}, and no other. */
    public static Arbitrary<LitPoints> inSunlight(Arbitrary<Material> materials) {
        return of(materials, directions().map(l -> Scene.of().withLights(Light.from(l.x(), l.y(), l.z()))));
    }

    /** Returns points that lean toward awkward relations with the scene's first light. */
    public static Arbitrary<LitPoints> of(Arbitrary<Material> materials, Arbitrary<Scene> scenes) {
        Arbitrary<Pose> poses = Combinators.combine(
                        Arbitraries.of(
                                Eye.ANYWHERE, Eye.ANYWHERE, Eye.ANYWHERE, Eye.OPPOSITE_THE_LIGHT, Eye.AT_THE_LIGHT),
                        directions(),
                        logUniform(0.013, 71),
                        Arbitraries.of(Facing.class),
                        directions(),
                        leaning(logUniform(1e-5, 0.9), List.of(0.0)),
                        leaning(logUniform(1e-8, 1e8), List.of(1.0)),
                        Numbers.vectors(Numbers.between(-2, 2)))
                .as(Pose::new);
        return Combinators.combine(
                        materials,
                        scenes,
                        Arbitraries.of(ColorSpace.class),
                        leaning(logUniform(1e-4, 1e4), List.of(1.0)),
                        Numbers.batches(poses, BATCH))
                .as((material, scene, space, scale, list) -> {
                    Light first = scene.lights().stream().findFirst().orElse(Light.from(0, 0, 1));
                    return new LitPoints(
                            material,
                            Lights.moved(scene, new Matrix4d().scale(scale)),
                            space,
                            list.stream().map(pose -> pose.under(first, scale)).toList());
                });
    }

    public LitPoints withMaterial(UnaryOperator<Material.Builder> change) {
        return new LitPoints(change.apply(material.toBuilder()).build(), scene, space, points);
    }

    public LitPoints withScene(Scene scene) {
        return new LitPoints(material, scene, space, points);
    }

    public LitPoints withPoints(List<Point> points) {
        return new LitPoints(material, scene, space, points);
    }

    public LitPoints withEachPoint(UnaryOperator<Point> change) {
        return withPoints(points.stream().map(change).toList());
    }

    /** Returns the unit vector from a point toward the first light. */
    public Vec toLight(Point point) {
        return Lights.toward(scene.lights().getFirst(), point.position());
    }
}
