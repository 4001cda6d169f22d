package dev.halflight.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import java.util.concurrent.CancellationException;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The API around the picture. The picture itself is checked against analytic answers in {@code verify}. */
class ReferenceRendererTest {
    private static final RenderSettings GAMMA = RenderSettings.DEFAULT.withColorSpace(ColorSpace.GAMMA);

    /** Looks down -X at a wall that fills the left half of the picture. */
    private static final Camera CAMERA = Camera.orthographic(new Vector3d(5, 0, 0), new Vector3d(), 2);

    private static final Scene WALL = Scene.of(new Instance(
                    Mesh.builder().positions(0, -9, 0, 0, 9, 0, 0, 0, 9).build(),
                    Material.builder()
                            .tint(Color.grey(0.5f))
                            .specular(Color.grey(0.25f))
                            .gloss(2)
                            .build()))
            .withLights(Light.from(0.6, 0.8, 0))
            .withAmbient(Color.grey(0.25f));

    @Test
    void inspectionGivesEachTermInWorldSpace() {
        PixelInspection pixel =
                ReferenceRenderer.inspect(WALL, CAMERA, GAMMA, 2, 2, 0, 0).orElseThrow();

        assertThat(pixel.position().distance(0, 0.5, 0.5)).isLessThan(1e-9);
        assertThat(pixel.normal().distance(1, 0, 0)).isLessThan(1e-9);
        assertThat(pixel.toEye().distance(1, 0, 0)).isLessThan(1e-9);
        PixelInspection.LightTerms light = pixel.lights().getFirst();
        assertThat(light.toLight().distance(0.6, 0.8, 0)).isLessThan(1e-9);
        assertThat(light.diffuse().x()).isCloseTo(0.5 * 0.6, within(1e-9));
        assertThat(light.specular().x()).isCloseTo(0.25 * 0.8, within(1e-9));
        assertThat(pixel.ambient().x()).isEqualTo(0.125);
        assertThat(pixel.color().x()).isCloseTo(0.625, within(1e-9));
    }

    @Test
    void pictureAndOutputsShowWhatInspectionFinds() {
        Frame frame = ReferenceRenderer.render(WALL, CAMERA, GAMMA, Frame.of(2, 2, Output.values()));

        assertThat(frame.pixels()).containsExactly(0xFF9F9F9F, 0, 0xFF9F9F9F, 0);
        assertThat(frame.instanceIds()).containsExactly(0, -1, 0, -1);
        assertThat(frame.depths()).startsWith(5, Float.POSITIVE_INFINITY);
        assertThat(ReferenceRenderer.inspect(WALL, CAMERA, GAMMA, 2, 2, 1, 0)).isEmpty();
    }

    @Test
    void aPixelOutsideThePictureIsRefused() {
        assertThatThrownBy(() -> ReferenceRenderer.inspect(WALL, CAMERA, GAMMA, 2, 2, 2, 0))
                .hasMessage("(2, 0) is outside 2x2");
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> ReferenceRenderer.render(WALL, CAMERA, GAMMA, Frame.of(2, 2)))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void emptySpaceDoesNotRaiseThePsnr() {
        Frame expected = Frame.wrap(new int[] {0xFF101010, 0, 0, 0}, 4, 1);
        Frame actual = Frame.wrap(new int[] {0xFF111111, 0, 0, 0}, 4, 1);

        PictureDifference difference = PictureDifference.between(expected, actual);

        assertThat(difference.covered()).isEqualTo(1);
        assertThat(difference.worst()).isEqualTo(1);
        assertThat(difference.psnr()).isCloseTo(20 * Math.log10(255), within(1e-9));
        assertThat(PictureDifference.amplified(expected, actual, 16).pixels()).startsWith(0xFF101010, 0xFF000000);
    }
}
