package dev.halflight.verify.lighting;

import static dev.halflight.verify.generate.Numbers.rotated;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Color;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Shading;
import dev.halflight.verify.generate.Lights;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Materials;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.harness.Bound;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.joml.Matrix4d;
import org.joml.Quaterniondc;

/** Changes that a colour must not notice, or only in one direction. */
@PropertyDefaults(tries = 40)
public final class Invariance extends Pointwise {
    /** A neighbour on which the arithmetic overflows and gives NaN. */
    private static final LitPoints.Point POISON =
            new LitPoints.Point(Vec.all(Float.MAX_VALUE), Vec.all(Double.NaN), Vec.ZERO);

    /** The studio is left out, since it turns with the camera. */
    @Property
    @Bound(POLYNOMIAL)
    void rotatingEverythingChangesNothing(@ForAll("lit") LitPoints given, @ForAll("rotations") Quaterniondc turn) {
        LitPoints batch = given.withScene(given.scene().withEnvironment(Environment.UNIFORM));
        compare(
                batch,
                batch.withScene(Lights.moved(batch.scene(), new Matrix4d().rotation(turn)))
                        .withEachPoint(point -> new LitPoints.Point(
                                rotated(point.position(), turn), rotated(point.normal(), turn), point.uv())));
    }

    @Property
    @Bound(ROUNDING)
    void aHigherGlossNeverBrightensAClassicHighlight(@ForAll("shiny") LitPoints given, @ForAll("glosses") float other) {
        float gloss = given.material().gloss();
        LitPoints batch = given.withMaterial(material -> material.gloss(Math.min(gloss, other)));
        List<Vec> low = kernels().shade(batch);
        List<Vec> high = kernels().shade(given.withMaterial(material -> material.gloss(Math.max(gloss, other))));
        measureEach(batch, high, i -> high.get(i).minus(low.get(i)).max() / new Exact(batch, i).scale());
    }

    /** Each point moves to another lane, between poisoned neighbours, and must keep its bits. */
    @Property
    void noLaneAffectsAnother(@ForAll("lit") LitPoints batch) {
        List<LitPoints.Point> spread = new ArrayList<>();
        batch.points().forEach(point -> spread.addAll(List.of(POISON, point, POISON)));
        List<Vec> together = kernels().shade(batch);
        List<Vec> apart = kernels().shade(batch.withPoints(spread));
        measureEach(batch, together, i -> Exact.distance(together.get(i), apart.get(3 * i + 1)));
    }

    /**
     * Half a turn about the half vector swaps l and v, so mirroring the normal about it does the same. The colour is
     * {@code pi f n.l}, so each side is multiplied by the other's cosine to compare f.
     */
    @Property
    @Bound(POLYNOMIAL)
    void pbrIsReciprocal(@ForAll("pbrFromAbove") LitPoints batch) {
        LitPoints swapped = batch.withEachPoint(point -> point.withNormal(point.normal()
                .mirroredAbout(batch.toLight(point).plus(point.toEye()).unit())));
        List<Vec> forth = kernels().shade(batch);
        List<Vec> back = kernels().shade(swapped);
        measureEach(batch, forth, i -> {
            LitPoints.Point point = batch.points().get(i);
            double nl = point.normal().unit().dot(batch.toLight(point));
            double nv = point.normal().unit().dot(point.toEye());
            double difference =
                    Exact.distance(forth.get(i).times(nv), back.get(i).times(nl));
            Exact exact = new Exact(batch, i);
            return (difference - nv * exact.allowance() - nl * new Exact(swapped, i).allowance()) / exact.scale();
        });
    }

    @Provide
    Arbitrary<LitPoints> shiny() {
        return LitPoints.of(Materials.plain(Arbitraries.of(Shading.PHONG, Shading.BLINN_PHONG)));
    }

    /** Returns points that the light and the eye both see from above, by turning normals toward the half vector. */
    @Provide
    Arbitrary<LitPoints> pbrFromAbove() {
        return LitPoints.inSunlight(Materials.plain(Arbitraries.just(Shading.PBR)))
                .map(batch -> batch.withMaterial(material -> material.emissive(Color.BLACK))
                        .withEachPoint(point -> fromAbove(point, batch.toLight(point))));
    }

    private static LitPoints.Point fromAbove(LitPoints.Point point, Vec l) {
        Vec position = l.plus(point.toEye()).length() < 1e-3 ? point.position().times(-1) : point.position();
        Vec v = position.times(-1).unit();
        Vec n = point.normal().unit();
        Vec h = l.plus(v).unit();
        double below = Math.max(0, -Math.min(n.dot(l), n.dot(v)));
        Vec raised = n.plus(h.times(1.01 * below / h.dot(l)));
        return new LitPoints.Point(position, raised.unitOr(h), point.uv());
    }

    @Provide
    Arbitrary<Quaterniondc> rotations() {
        return Numbers.rotations();
    }

    @Provide
    Arbitrary<Float> glosses() {
        return Materials.glosses();
    }
}
