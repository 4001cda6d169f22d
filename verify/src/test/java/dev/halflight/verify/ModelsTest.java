package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.Renderer;
import dev.halflight.formats.ReadException;
import dev.halflight.frame.Frame;
import dev.halflight.reference.PictureDifference;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import dev.halflight.scene.Shading;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.Kernels;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Real models against the reference, and against themselves. */
@ParameterizedClass
@EnumSource
record ModelsTest(RealModel model) {
    static final List<Shading> SHADINGS = List.of(
            Shading.UNLIT,
            Shading.LAMBERT,
            Shading.HALF_LAMBERT,
            Shading.PHONG,
            Shading.BLINN_PHONG,
            Shading.NORMALIZED_BLINN_PHONG,
            Shading.PBR);

    private static Shot shot;

    @BeforeParameterizedClassInvocation
    static void read(RealModel model) throws ReadException {
        shot = model.shot();
    }

    @ParameterizedTest
    @FieldSource("SHADINGS")
    void eachLightingModelMatchesTheReference(Shading shading, TestReporter reporter) {
        compareWithReference(
                shot.withEachMaterial(material -> material.shading(shading))
                        .withSettings(shot.settings().withSamples(1)),
                reporter);
    }

    @Test
    void perVertexLightingInGammaSpaceMatchesTheReference(TestReporter reporter) {
        compareWithReference(
                shot.withEachMaterial(material ->
                                material.shading(Shading.BLINN_PHONG).perVertex(true))
                        .withSettings(
                                shot.settings().withColorSpace(ColorSpace.GAMMA).withSamples(1)),
                reporter);
    }

    @Test
    void itsOwnMaterialsWithMultisamplingAndAShadowMatchTheReference(TestReporter reporter) {
        compareWithReference(
                shot.withScene(shot.scene().withLights(Light.from(0.3, 1, 0.2)))
                        .withSettings(shot.settings().withShadows(true)),
                reporter);
    }

    @Test
    void threadsAndLanesGiveTheSameBytes() {
        Frame expected = draw(1, 1);
        for (int[] lanesAndThreads : new int[][] {{1, 5}, {4, 2}, {8, 2}, {16, 1}, {16, 2}, {16, 5}}) {
            assertThat(Kernels.differences(expected, draw(lanesAndThreads[0], lanesAndThreads[1])))
                    .as("pixels that differ at %d lanes and %d threads", lanesAndThreads[0], lanesAndThreads[1])
                    .isZero();
        }
    }

    private static Frame draw(int lanes, int threads) {
        try (Renderer renderer = Kernels.newRenderer(lanes, threads)) {
            return shot.drawnBy(renderer);
        }
    }

    private static void compareWithReference(Shot variant, TestReporter reporter) {
        try (Renderer renderer = Renderer.create()) {
            PictureDifference difference = PictureDifference.between(variant.reference(), variant.drawnBy(renderer));
            reporter.publishEntry(difference.toString());
            assertThat(difference.covered()).isGreaterThan(200_000);
            assertThat(difference.psnr()).as("%s", difference).isGreaterThanOrEqualTo(45);
        }
    }
}
