package dev.halflight.verify.raster;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Topology;
import dev.halflight.verify.generate.Canvas;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Place;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Sketch;
import dev.halflight.verify.harness.Bound;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Which samples a point or a line covers. */
@PropertyDefaults(tries = 60)
public final class PointsAndLines extends Films {
    @Property
    @Bound(1)
    void aPointIsASquare(
            @ForAll("canvases") Canvas canvas,
            @ForAll("places") List<Place> places,
            @ForAll("sizes") float size,
            @ForAll AlphaMode mode) {
        List<Vec> centres = places.stream()
                .map(place -> place.in(canvas.width(), canvas.height()))
                .toList();
        Vec half = new Vec(size / 2, size / 2, 0);
        Shot shot = canvas.shot(
                List.of(new Instance(meshOf(centres).topology(Topology.POINTS).build(), film(mode))));
        compareLayers(
                canvas,
                shot.withSettings(shot.settings().withPointSize(size)),
                mode,
                sample -> centres.stream()
                        .filter(centre -> isInBox(sample, centre.minus(half), centre.plus(half)))
                        .count());
    }

    /** Lines along the axes have corners on the grid, so they are exact; whole scenes compare the others. */
    @Property
    @Bound(1)
    void aLineIsARectangle(
            @ForAll("canvases") Canvas canvas,
            @ForAll("sketches") List<Sketch> sketches,
            @ForAll("sizes") float width,
            @ForAll AlphaMode mode) {
        List<Vec> ends = new ArrayList<>();
        for (Sketch sketch : sketches) {
            Vec from = sketch.a().in(canvas.width(), canvas.height());
            Vec to = sketch.b().in(canvas.width(), canvas.height());
            ends.addAll(
                    List.of(from, ends.size() % 4 == 0 ? new Vec(to.x(), from.y(), 0) : new Vec(from.x(), to.y(), 0)));
        }
        Shot shot = canvas.shot(
                List.of(new Instance(meshOf(ends).topology(Topology.LINES).build(), film(mode))));
        compareLayers(
                canvas,
                shot.withSettings(shot.settings().withLineWidth(width)),
                mode,
                sample -> IntStream.range(0, sketches.size())
                        .filter(line -> {
                            Vec middle = ends.get(2 * line).mix(ends.get(2 * line + 1), 0.5);
                            Vec half = middle.minus(ends.get(2 * line))
                                    .map(Math::abs)
                                    .plus((line % 2 == 0 ? Vec.Y : Vec.X).times(width / 2));
                            return isInBox(sample, middle.minus(half), middle.plus(half));
                        })
                        .count());
    }

    @Provide
    Arbitrary<Float> sizes() {
        return Numbers.whole(1, 24).map(quarters -> quarters / 4f);
    }

    private static boolean isInBox(Vec sample, Vec topLeft, Vec bottomRight) {
        return sample.x() >= topLeft.x()
                && sample.x() < bottomRight.x()
                && sample.y() >= topLeft.y()
                && sample.y() < bottomRight.y();
    }
}
