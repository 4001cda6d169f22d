package dev.halflight.bench.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.halflight.probe.ShadingProbe;
import dev.halflight.scene.Shading;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandWrittenBlinnPhongTest {
    /** The two group their products differently, and the gloss of 32 magnifies a cosine's few roundings of 6e-8. */
    private static final float ROUNDING = 1e-5f;

    @ParameterizedTest
    @ValueSource(ints = {8, 4, 1})
    void theEmittedKernelGivesTheSameColours(int lanes) {
        LitPoints points = new LitPoints();
        float[] emitted = points.shadeWith(new ShadingProbe(lanes), Shading.BLINN_PHONG);
        float[] byHand = points.shadeByHand();

        float brightestBlue = 0;
        for (int i = 0; i < emitted.length; i++) {
            assertThat(emitted[i]).isCloseTo(byHand[i % 3 * LitPoints.COUNT + i / 3], within(ROUNDING));
            brightestBlue = Math.max(brightestBlue, i % 3 == 2 ? emitted[i] : 0);
        }
        assertThat(brightestBlue).as("the points cross the highlight").isGreaterThan(0.7f);
    }
}
