package dev.halflight.verify.lighting;

import dev.halflight.reference.math.Vec;
import dev.halflight.shader.Fragment;
import dev.halflight.shader.IncomingLight;
import dev.halflight.shader.Shader;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.harness.Bound;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The vectors of the equations have unit length. Shaders that return them as colours let us see them. */
@PropertyDefaults(tries = 40)
public final class Normalization extends Pointwise {
    private static final Shader NORMAL = Shader.of(Fragment::normal);
    private static final Shader TO_EYE = Shader.of(Fragment::toEye);
    private static final Shader TO_LIGHT = Shader.of(f -> f.sumOverLights(IncomingLight::direction));
    private static final Shader HALFWAY = Shader.of(f -> f.sumOverLights(light -> light.halfway(f.toEye())));
    private static final Shader REFLECTED =
            Shader.of(f -> f.sumOverLights(light -> light.direction().reflect(f.normal())));

    @Property
    @Bound(ROUNDING)
    void theNormalHasUnitLength(@ForAll("oneLight") LitPoints batch) {
        checkLength(NORMAL, batch);
    }

    @Property
    @Bound(ROUNDING)
    void theViewVectorHasUnitLength(@ForAll("oneLight") LitPoints batch) {
        checkLength(TO_EYE, batch);
    }

    @Property
    @Bound(ROUNDING)
    void theLightVectorHasUnitLength(@ForAll("oneLight") LitPoints batch) {
        checkLength(TO_LIGHT, batch);
    }

    @Property
    @Bound(2 * ROUNDING)
    void theReflectionVectorHasUnitLength(@ForAll("oneLight") LitPoints batch) {
        checkLength(REFLECTED, batch);
    }

    @Property
    @Bound(ROUNDING)
    void theHalfVectorHasUnitLengthIfThereIsOne(@ForAll("oneLight") LitPoints given) {
        LitPoints batch = given.withMaterial(material -> material.shader(HALFWAY));
        List<Vec> vectors = kernels().shade(batch);
        measureEach(batch, vectors, i -> {
            LitPoints.Point point = batch.points().get(i);
            // Close to a point light, l carries the rounding of both positions.
            boolean opposite = batch.toLight(point).plus(point.toEye()).length() < 1e-3;
            double length = vectors.get(i).length();
            return opposite && length == 0 ? 0 : Math.abs(length - 1);
        });
    }

    @Property
    @Bound(POLYNOMIAL)
    void scalingANormalChangesNothing(@ForAll("lit") LitPoints batch, @ForAll("factors") double factor) {
        compare(
                batch,
                batch.withEachPoint(point -> point.withNormal(point.normal().times(factor))));
    }

    @Provide
    Arbitrary<LitPoints> oneLight() {
        return lit().filter(batch -> !batch.scene().lights().isEmpty())
                .map(batch -> batch.withScene(
                        batch.scene().withLights(batch.scene().lights().getFirst())));
    }

    @Provide
    Arbitrary<Double> factors() {
        return Numbers.logUniform(1e-3, 1e3);
    }

    private static void checkLength(Shader vector, LitPoints given) {
        LitPoints batch = given.withMaterial(material -> material.shader(vector));
        List<Vec> vectors = kernels().shade(batch);
        measureEach(batch, vectors, i -> Math.abs(vectors.get(i).length() - 1));
    }
}
