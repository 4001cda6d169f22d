package dev.halflight.verify.lighting;

import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.shading.Finish;
import dev.halflight.reference.shading.Lamp;
import dev.halflight.reference.shading.Lighting;
import dev.halflight.reference.shading.SurfacePoint;
import dev.halflight.reference.texture.Footprint;
import dev.halflight.reference.texture.Textures;
import dev.halflight.scene.Light;
import dev.halflight.verify.generate.LitPoints;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * The reference's colour at one point, and how far float arithmetic may stray from it.
 *
 * <p>No fixed bound fits every input: at gloss 2048 one rounding of the cosine moves a highlight by 1e-4, and near
 * {@code v = -l} it turns the half vector round. So errors are judged backward, as in numerical analysis. What moving the
 * inputs by {@link #ROUNDING} would do to the exact colour is allowed, and only the rest counts as error.
 */
final class Exact {
    /** Eight roundings of a float; normalizing two vectors and taking their dot product makes about that many. */
    private static final double ROUNDING = 0x1p-21;

    /** Errors under this are reported as they are, which spares most points the allowance's 24 evaluations. */
    private static final double NEGLIGIBLE = 1e-6;

    private static final List<Vec> AXES = List.of(Vec.X, Vec.Y, Vec.Z);
    private static final View VIEW = new View(Vec.ZERO, Vec.X, Vec.Y, Vec.Z);

    private final LitPoints batch;
    private final SurfacePoint point;
    private final Finish finish;
    private final Vec color;

    Exact(LitPoints batch, int index) {
        this.batch = batch;
        LitPoints.Point given = batch.points().get(index);
        point = new SurfacePoint(given.position(), given.normal().unit(), given.toEye(), Vec.ZERO);
        Footprint uv = Footprint.point(given.uv().x(), given.uv().y());
        finish = new Finish(batch.material(), batch.space(), new Textures(batch.space()), _ -> uv, Rgba.WHITE);
        color = colorOf(point, VIEW);
    }

    static double distance(Vec a, Vec b) {
        return a.minus(b).map(Math::abs).max();
    }

    Vec color() {
        return color;
    }

    Finish finish() {
        return finish;
    }

    Vec ambient() {
        return Rgba.of(batch.scene().ambient(), batch.space()).rgb();
    }

    /** Returns the sum of every light's C. */
    Vec arriving() {
        Vec sum = Vec.ZERO;
        for (Lamp lamp : lamps(VIEW)) {
            sum = sum.plus(lamp.at(point).color());
        }
        return sum;
    }

    /** Returns the unit of errors: all the light that there is at this point, or the colour if that is brighter. */
    double scale() {
        double light = finish.emissive().plus(ambient()).plus(arriving()).max();
        return Math.max(Math.max(light, distance(color, Vec.ZERO)), Float.MIN_NORMAL / ROUNDING);
    }

    /** Returns what rounding cannot explain of a difference between this many float results, in units of the scale. */
    double unexplained(double difference, int results) {
        double scale = scale();
        return (difference < NEGLIGIBLE * scale ? difference : difference - results * allowance()) / scale;
    }

    double allowance() {
        Vec p = point.position();
        Vec n = point.normal();
        Vec v = point.toEye();
        double sum = 0;
        for (Vec axis : AXES) {
            sum += effect(d -> colorOf(new SurfacePoint(p, n.plus(axis.times(d)), v, Vec.ZERO), VIEW));
            sum += effect(d -> colorOf(new SurfacePoint(p, n, v.plus(axis.times(d)), Vec.ZERO), VIEW));
            sum += effect(d -> colorOf(new SurfacePoint(p.plus(axis.times(d * p.length())), n, v, Vec.ZERO), VIEW));
            sum += effect(d -> colorOf(point, stretched(axis.times(d))));
        }
        for (Lamp lamp : lamps(VIEW)) {
            sum += halfVectorIsNoise(lamp) ? widestHighlight(lamp.at(point).direction()) : 0;
        }
        return sum;
    }

    /** Close to a light, l carries the rounding of two positions. If that is all there is to l + v, h is anything. */
    private boolean halfVectorIsNoise(Lamp lamp) {
        Vec p = point.position();
        double distance = switch (lamp.light()) {
            case Light.Directional _ -> Double.NaN;
            case Light.Point bulb -> Vec.of(bulb.position()).minus(p).length();
            case Light.Spot spot -> Vec.of(spot.position()).minus(p).length();
        };
        return lamp.at(point).direction().plus(point.toEye()).length() < 8 * ROUNDING * p.length() / distance;
    }

    private double widestHighlight(Vec l) {
        Vec n = point.normal();
        Vec none = colorOf(new SurfacePoint(point.position(), n, l.times(-1), Vec.ZERO), VIEW);
        Vec full = colorOf(
                new SurfacePoint(point.position(), n, n.times(4 * ROUNDING).minus(l), Vec.ZERO), VIEW);
        return distance(none, full);
    }

    private double effect(DoubleFunction<Vec> movedBy) {
        return Math.max(distance(color, movedBy.apply(ROUNDING)), distance(color, movedBy.apply(-ROUNDING)));
    }

    /** Stands for the rounding of the lights' positions and directions, which pass through the view. */
    private static View stretched(Vec by) {
        return new View(Vec.ZERO, Vec.X.times(1 + by.x()), Vec.Y.times(1 + by.y()), Vec.Z.times(1 + by.z()));
    }

    private Vec colorOf(SurfacePoint at, View view) {
        return new Lighting(view, lamps(view), ambient(), batch.scene().environment())
                .perPixel(at, finish)
                .color();
    }

    private List<Lamp> lamps(View view) {
        return batch.scene().lights().stream()
                .map(light -> new Lamp(light, view, batch.space(), null))
                .toList();
    }
}
