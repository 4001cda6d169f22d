package dev.halflight.verify.lighting;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.harness.Bound;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The shape of the Half-Lambert term, on a white surface under a light of {@code C = 1}. */
@PropertyDefaults(tries = 40)
public final class HalfLambert extends Pointwise {
    @Property
    void liesBetweenZeroAndOne(@ForAll("white") LitPoints batch) {
        List<Vec> colors = kernels().shade(batch);
        measureEach(
                batch, colors, i -> Math.max(-colors.get(i).min(), colors.get(i).max() - 1));
    }

    @Property
    @Bound(ROUNDING)
    void risesTowardTheLight(@ForAll("white") LitPoints unsorted) {
        LitPoints batch = unsorted.withPoints(unsorted.points().stream()
                .sorted(Comparator.comparingDouble(
                        point -> point.normal().unit().dot(unsorted.toLight(point))))
                .toList());
        List<Vec> colors = kernels().shade(batch);
        measureEach(
                batch,
                colors,
                i -> colors.get(Math.max(0, i - 1)).minus(colors.get(i)).max());
    }

    @Property
    @Bound(ROUNDING)
    void isZeroBehindAHalfBesideAndOneInFront(@ForAll("white") LitPoints given) {
        for (double cosine : new double[] {-1, 0, 1}) {
            LitPoints batch = given.withEachPoint(point -> {
                Vec l = given.toLight(point);
                Vec beside = l.cross(l.cross(point.normal()).unit().plus(new Vec(0.2, 0.3, 0.5)));
                return point.withNormal(cosine == 0 ? beside : l.times(cosine));
            });
            List<Vec> colors = kernels().shade(batch);
            measureEach(batch, colors, i -> Exact.distance(colors.get(i), Vec.all((cosine + 1) / 2)));
        }
    }

    @Property
    void isNeverBelowLambert(@ForAll("white") LitPoints batch) {
        List<Vec> half = kernels().shade(batch);
        List<Vec> lambert = kernels().shade(batch.withMaterial(material -> material.shading(Shading.LAMBERT)));
        measureEach(batch, half, i -> lambert.get(i).minus(half.get(i)).max());
    }

    @Provide
    Arbitrary<LitPoints> white() {
        return LitPoints.inSunlight(Arbitraries.just(
                Material.builder().shading(Shading.HALF_LAMBERT).build()));
    }
}
