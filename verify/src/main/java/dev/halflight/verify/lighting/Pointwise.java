package dev.halflight.verify.lighting;

import dev.halflight.reference.math.Vec;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Materials;
import dev.halflight.verify.harness.Topic;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;

/** Properties of the shading kernels, in which each point of a batch is a case. */
abstract class Pointwise extends Topic {
    /** What the polynomials behind a power may cost; a fortieth of one 8-bit level. */
    static final double POLYNOMIAL = 1e-4;

    /** A few roundings of a float. */
    static final double ROUNDING = 1e-6;

    @Provide
    Arbitrary<LitPoints> lit() {
        return LitPoints.of(Materials.plain(Materials.litModels()));
    }

    static void measureEach(LitPoints batch, List<Vec> colors, IntToDoubleFunction error) {
        for (int i = 0; i < colors.size(); i++) {
            int index = i;
            measure(
                    error.applyAsDouble(i),
                    () -> "point " + index + " is " + colors.get(index) + "; the reference gives "
                            + new Exact(batch, index).color());
        }
    }

    static void compareWithReference(LitPoints batch) {
        List<Vec> colors = kernels().shade(batch);
        measureEach(batch, colors, i -> {
            Exact exact = new Exact(batch, i);
            return exact.unexplained(Exact.distance(exact.color(), colors.get(i)), 1);
        });
    }

    /** Checks that two batches, which the equations cannot tell apart, have the same colours. */
    static void compare(LitPoints batch, LitPoints equivalent) {
        List<Vec> expected = kernels().shade(batch);
        List<Vec> actual = kernels().shade(equivalent);
        measureEach(
                batch, actual, i -> new Exact(batch, i).unexplained(Exact.distance(expected.get(i), actual.get(i)), 2));
    }
}
