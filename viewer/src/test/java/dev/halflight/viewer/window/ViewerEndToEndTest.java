package dev.halflight.viewer.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.halflight.Backend;
import dev.halflight.Renderer;
import dev.halflight.formats.Models;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.StudioLights;
import dev.halflight.viewer.Fixtures;
import dev.halflight.viewer.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the viewer as a process under Xvfb, works it with the mouse and keys, and reads the screen. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class ViewerEndToEndTest {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final int STATUS_BAR = 24;

    @TempDir
    Path folder;

    @Test
    void theWindowShowsTheLibrarysFrameAndFollowsTheUser() throws Exception {
        assumeTrue(
                System.getenv("CI") != null || (isInstalled("Xvfb") && isInstalled("xdotool")),
                "needs Xvfb and xdotool");
        Path model = Fixtures.write(folder.resolve("pyramid.obj"), Fixtures.PYRAMID);
        Scene scene = Scene.of(Models.read(model).instances());
        Path printed = folder.resolve("out.txt");
        Path earlierScreenshot = Fixtures.write(folder.resolve("halflight-1.png"), "keep me");
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            Process viewer = screen.command(halflight(
                            "view",
                            model.toString(),
                            "--size=400x300",
                            "--background=#204060",
                            "--shading=lambert",
                            "--log-frames"))
                    .directory(folder.toFile())
                    .redirectOutput(printed.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try {
                await("a first frame", () -> Files.size(printed) > 0);
                String window = screen.xdotool("search --name Halflight");
                screen.xdotool("windowmove " + window + " 0 0 windowfocus " + window + " mousemove 200 150");
                Frame lambert = library(scene, Shading.LAMBERT, 400, 300);
                awaitPicture(screen, lambert, STATUS_BAR);

                screen.xdotool("key 2");
                Frame halfLambert = library(scene, Shading.HALF_LAMBERT, 400, 300);
                assertThat(halfLambert.pixels()).isNotEqualTo(lambert.pixels());
                awaitPicture(screen, halfLambert, STATUS_BAR);

                screen.xdotool("key Tab");
                awaitPicture(screen, library(scene, Shading.HALF_LAMBERT, 400 + Panel.WIDTH, 300), 0);
                screen.xdotool("windowsize " + window + " 501 333");
                Frame resized = library(scene, Shading.HALF_LAMBERT, 501, 333);
                awaitPicture(screen, resized, 0);

                screen.xdotool("key v key v mousemove 250 100 mousedown 1 mousemove 230 100 mouseup 1");
                awaitPicture(
                        screen, Presenter.joined(library(scene, Shading.LAMBERT, 501, 333), resized, 230.0 / 501), 0);

                // 100 pixels to the left are 68.8 degrees of azimuth.
                screen.xdotool(
                        "key r key 2 mousemove 300 150 mousedown 1 mousemove 250 150 mousemove 200 150 mouseup 1 key c");
                await("the command", () -> Files.readString(printed).contains(" render "));
                String command = Files.readAllLines(printed).stream()
                        .filter(line -> line.contains(" render "))
                        .findFirst()
                        .orElseThrow();
                assertThat(azimuthOf(command)).isBetween(98.5, 99.1);
                Frame orbited = runPrinted(command);
                assertThat(orbited.pixels()).isNotEqualTo(resized.pixels());
                awaitPicture(screen, orbited, 0);

                screen.xdotool("key Return");
                Path screenshot = folder.resolve("halflight-2.png");
                await("a screenshot", () -> Files.exists(screenshot) && Files.size(screenshot) > 0);
                assertThat(Fixtures.readPicture(screenshot).pixels()).isEqualTo(orbited.pixels());
                assertThat(earlierScreenshot).hasContent("keep me");

                screen.xdotool("key Escape");
                await("the viewer to quit", () -> !viewer.isAlive());
                assertThat(viewer.exitValue()).isZero();
            } finally {
                viewer.destroyForcibly().waitFor();
            }
        }
    }

    @Test
    void withNoDisplayItPointsToRender() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "other systems always have a display");
        ProcessBuilder builder = new ProcessBuilder(halflight("view")).redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
        Process viewer = builder.start();
        assertThat(new String(viewer.getInputStream().readAllBytes(), UTF_8))
                .contains("halflight render")
                .doesNotContain("Exception");
        assertThat(viewer.waitFor()).isOne();
    }

    private static Frame library(Scene scene, Shading shading, int width, int height) {
        Scene shaded = scene.withInstances(scene.instances().stream()
                .map(each -> each.withMaterial(
                        each.material().toBuilder().shading(shading).build()))
                .toList());
        Camera camera = Framing.DEFAULT.camera(shaded, (double) width / height);
        try (Renderer renderer = Renderer.builder().backend(Backend.SCALAR).build()) {
            return renderer.render(
                    StudioLights.light(shaded, camera),
                    camera,
                    RenderSettings.DEFAULT.withBackground(Color.srgb(0x204060)),
                    Frame.of(width, height));
        }
    }

    private static double azimuthOf(String command) {
        double[] eye = vectorOf(command, "--eye=");
        double[] target = vectorOf(command, "--target=");
        return Math.toDegrees(Math.atan2(eye[0] - target[0], eye[2] - target[2]));
    }

    private static double[] vectorOf(String command, String option) {
        String value =
                command.substring(command.indexOf(option) + option.length()).split(" ", -1)[0];
        return Stream.of(value.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
    }

    /** Gives the command to a real shell, with the JVM in place of its first word. */
    private Frame runPrinted(String command) throws IOException, InterruptedException {
        String line = ShellWords.join(halflight()) + command.substring(command.indexOf(" render "));
        Process render = new ProcessBuilder("sh", "-c", line)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(render.getInputStream().readAllBytes(), UTF_8);
        assertThat(render.waitFor()).as(output).isZero();
        return Fixtures.readPicture(folder.resolve("halflight-view.png"));
    }

    private static void awaitPicture(VirtualScreen screen, Frame expected, int coveredRows) throws Exception {
        int rows = expected.height() - coveredRows;
        int[] visible = Arrays.copyOf(expected.pixels(), expected.width() * rows);
        await(
                "the expected pixels",
                () -> Arrays.equals(screen.capture(expected.width(), rows).pixels(), visible));
    }

    private static void await(String what, Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!condition.call()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                fail("gave up waiting for " + what);
            }
            Thread.sleep(50);
        }
    }

    private static List<String> halflight(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
