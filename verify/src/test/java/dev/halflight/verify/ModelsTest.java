package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.halflight.Renderer;
import dev.halflight.formats.Models;
import dev.halflight.formats.ReadException;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.PictureDifference;
import dev.halflight.scene.Camera;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.StudioLights;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.Kernels;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real models at 1080p. They lie in a folder beside the checkout, without which these tests are skipped. */
@ParameterizedClass
@ValueSource(
        strings = {
            "scenes/sponza/Sponza.gltf",
            "gltf/khronos/DamagedHelmet/glTF-Binary/DamagedHelmet.glb",
            "scenes/viking_room/viking_room.obj",
            "obj/stanford-bunny.obj"
        })
record ModelsTest(String file) {
    private static final Path MODELS = Path.of("../../shared/models");
    private static final int WARM_BYTES = 16 * 1024;
    private static final int MOST_WARM_UP_FRAMES = 1000;

    static final List<Shading> SHADINGS = List.of(
            Shading.UNLIT,
            Shading.LAMBERT,
            Shading.HALF_LAMBERT,
            Shading.PHONG,
            Shading.BLINN_PHONG,
            Shading.NORMALIZED_BLINN_PHONG,
            Shading.PBR);

    /** The file with its own materials and the default settings. */
    private static Shot shot;

    @BeforeParameterizedClassInvocation
    static void read(String file) throws ReadException {
        assumeTrue(Files.isDirectory(MODELS) || System.getenv("CI") != null, MODELS + " is missing");
        Scene scene = Scene.of(Models.read(MODELS.resolve(file)).instances());
        Framing framing = file.contains("sponza")
                ? Framing.DEFAULT
                        .withEye(new Vector3d(-9, 2, -0.3))
                        .withTarget(new Vector3d(0, 3, 0))
                        .withFov(60)
                : Framing.DEFAULT.withUp(file.contains("viking") ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0));
        Camera camera = framing.camera(scene, 16.0 / 9);
        shot = new Shot(StudioLights.light(scene, camera), camera, RenderSettings.DEFAULT, 1920, 1080);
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
        for (int[] lanesAndThreads : new int[][] {{1, 5}, {4, 2}, {8, 1}, {8, 2}, {8, 5}}) {
            assertThat(Kernels.differences(expected, draw(lanesAndThreads[0], lanesAndThreads[1])))
                    .as("pixels that differ at %d lanes and %d threads", lanesAndThreads[0], lanesAndThreads[1])
                    .isZero();
        }
    }

    /** Counts every thread's bytes, and asks for several frames in a row, with a camera that moves. */
    @Test
    void aWarmFrameAllocatesUnder16Kilobytes(TestReporter reporter) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Frame frame = Frame.of(shot.width(), shot.height());
        List<Camera> cameras = List.of(
                shot.camera(), shot.camera().withUp(new Vector3d(shot.camera().up()).add(0.05, 0, 0)));
        int inARow = 0;
        long bytes = 0;
        try (Renderer renderer = Kernels.newRenderer(8, 2)) {
            for (int i = 0; i < MOST_WARM_UP_FRAMES && inARow < 4; i++) {
                long before = threads.getTotalThreadAllocatedBytes();
                renderer.render(shot.scene(), cameras.get(i % 2), shot.settings(), frame);
                bytes = threads.getTotalThreadAllocatedBytes() - before;
                inARow = bytes < WARM_BYTES ? inARow + 1 : 0;
            }
        }
        reporter.publishEntry("bytes", Long.toString(bytes));
        assertThat(inARow)
                .as("frames in a row under the limit; the last took %d bytes", bytes)
                .isEqualTo(4);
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
