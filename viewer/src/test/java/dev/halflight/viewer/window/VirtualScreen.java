package dev.halflight.viewer.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.frame.Frame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An X server of the test's own, with a real mouse and keyboard by way of xdotool. */
final class VirtualScreen implements AutoCloseable {
    private final Path dump;
    private final Process server;
    private final String display;

    VirtualScreen(Path folder) throws IOException {
        dump = folder.resolve("Xvfb_screen0");
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        "1280x900x24",
                        "-nolisten",
                        "tcp",
                        "-nocursor",
                        "-noreset",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader(UTF_8).readLine();
    }

    ProcessBuilder command(List<String> words) {
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().put("DISPLAY", display);
        builder.environment().remove("WAYLAND_DISPLAY");
        return builder;
    }

    /** Runs xdotool with these words, split at spaces, and returns what it prints. */
    String xdotool(String words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(List.of(words.split(" ", -1)));
        Process process = command(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.waitFor()).as("xdotool %s: %s", words, output).isZero();
        return output;
    }

    /** Returns the screen's top left corner, from the XWD file that the server keeps it in. */
    Frame capture(int width, int height) throws IOException {
        ByteBuffer xwd = ByteBuffer.wrap(Files.readAllBytes(dump));
        int bytesPerLine = xwd.getInt(48);
        int firstPixel = xwd.getInt(0) + 12 * xwd.getInt(76);
        xwd.order(xwd.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        Frame frame = Frame.of(width, height);
        for (int i = 0; i < width * height; i++) {
            frame.pixels()[i] = 0xFF000000 | xwd.getInt(firstPixel + i / width * bytesPerLine + 4 * (i % width));
        }
        return frame;
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
