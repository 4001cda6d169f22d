package dev.halflight.viewer.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_W;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import dev.halflight.scene.Camera;
import dev.halflight.scene.Light;
import dev.halflight.viewer.Fixtures;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.PictureOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The viewer's behaviour that needs no window. */
class LabTest {
    @TempDir
    Path folder;

    private final PictureOptions options = new PictureOptions();
    private final Lab lab = new Lab(options, new Size(400, 200));
    private final Mouse mouse = new Mouse(lab, key -> key == GLFW_KEY_W);
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Errands errands = new Errands(lab, options, events::add, _ -> {});
    private Path square;

    @BeforeEach
    void openModel() throws IOException, InterruptedException {
        square = Fixtures.write(folder.resolve("square.obj"), Fixtures.SQUARE);
        drop(square);
    }

    @AfterEach
    void stopThreads() {
        errands.close();
    }

    @Test
    void aBadFileShowsItsMessageAndKeepsTheModel() throws Exception {
        drop(Fixtures.write(folder.resolve("bad.obj"), "f 1 2 3\n"));
        assertThat(errands.notice.text()).contains("bad.obj");
        assertThat(errands.loading).isNull();
        assertThat(lab.subject().file()).contains(square);
    }

    @Test
    void aDroppedImageIsTheTextureUntilTheNextModel() throws Exception {
        Path image = Fixtures.solidPng(folder.resolve("paint.PNG"), 0x102030);
        drop(image);
        assertThat(lab.shot()
                        .scene()
                        .instances()
                        .getFirst()
                        .material()
                        .albedoMap()
                        .texture()
                        .argb(0, 0))
                .isEqualTo(0xFF102030);
        assertThat(lab.renderArguments()).contains("--texture=" + image);
        drop(square);
        assertThat(lab.shot().scene().instances().getFirst().material().albedoMap())
                .isNull();
    }

    @Test
    void panningAndZoomingKeepThePointUnderTheCursor() {
        for (int projection = 0; projection < 2; projection++) {
            lab.frameModel();
            if (projection == 1) {
                lab.move(CameraRig::withOtherProjection);
            }
            Vector3dc point = lab.shot().camera().target();
            mouse.moveTo(200, 100);
            mouse.press(GLFW_MOUSE_BUTTON_RIGHT, 0);
            mouse.moveTo(300, 40);
            assertThat(mouse.release()).isFalse();
            assertThat(pixelOf(point).distance(300, 40)).isLessThan(1e-6);

            double before = pixelOf(new Vector3d(1, 1, 0)).distance(300, 40);
            mouse.scroll(3);
            assertThat(pixelOf(point).distance(300, 40)).isLessThan(1e-6);
            assertThat(pixelOf(new Vector3d(1, 1, 0)).distance(300, 40)).isGreaterThan(1.3 * before);
        }
    }

    @Test
    void orbitingStopsShortOfThePoleAndEndlessZoomKeepsACamera() {
        lab.move(camera -> CameraRig.orbit(camera, 0, 10));
        Camera above = lab.shot().camera();
        assertThat(Math.toDegrees(
                        above.eye().sub(above.target(), new Vector3d()).angle(above.up())))
                .isCloseTo(0.5, within(1e-6));
        for (int i = 0; i < 200; i++) {
            mouse.scroll(100);
        }
        assertThat(CameraRig.distance(lab.shot().camera())).isPositive();
    }

    @Test
    void flyingMovesAlongTheView() {
        Camera before = lab.shot().camera();
        assertThat(mouse.fly(1)).isFalse();
        mouse.toggleFlying();
        assertThat(mouse.fly(1)).isTrue();
        Vector3d inView =
                before.viewFromWorld().transformPosition(lab.shot().camera().eye(), new Vector3d());
        assertThat(inView.normalize().z).isCloseTo(-1, within(1e-9));
    }

    @Test
    void theLightFollowsTheCursor() {
        mouse.moveTo(280, 100);
        mouse.press(GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_CONTROL);
        Light.Directional light =
                (Light.Directional) lab.shot().scene().lights().getFirst();
        Vector3d inView = lab.shot().camera().viewFromWorld().transformDirection(light.toLight(), new Vector3d());
        assertThat(inView.x).isCloseTo(1, within(1e-9));
    }

    @Test
    void eitherSideOfASplitCanChangeAlone() {
        lab.changeLooks(all -> all.split(Looks.Split.SAME));
        lab.edit(look -> look.surface.gloss = 64f);
        assertThat(lab.captions()).containsExactly("default", "gloss 64");
        lab.changeLooks(all -> all.split(Looks.Split.OFF));
        assertThat(lab.looks().shown().arguments()).isEmpty();
    }

    @Test
    void theInspectorListsTheTerms() throws InterruptedException {
        errands.inspect(200, 100, 0.5);
        events.take().run();
        assertThat(errands.inspection.rows()).contains(List.of("n", "0.000", "0.000", "1.000"));
        assertThat(errands.inspection.rows()).map(List::getFirst).contains("l", "v", "diffuse", "specular", "ambient");
    }

    @Test
    void aFileNameStaysOneWordOfTheCommand() {
        assertThat(ShellWords.join(List.of("render", "a $(b); c.obj"))).isEqualTo("render 'a $(b); c.obj'");
    }

    private void drop(Path file) throws InterruptedException {
        errands.open(file);
        assertThat(errands.loading).isNotNull();
        events.take().run();
    }

    private Vector2d pixelOf(Vector3dc point) {
        Camera camera = lab.shot().camera();
        Vector3d inView = camera.viewFromWorld().transformPosition(point, new Vector3d());
        double halfHeight = camera.projection() instanceof Camera.Orthographic(double height)
                ? height / 2
                : -inView.z * Math.tan(Math.toRadians(CameraRig.fovDegrees(camera) / 2));
        return new Vector2d(200 + 100 * inView.x / halfHeight, 100 - 100 * inView.y / halfHeight);
    }
}
