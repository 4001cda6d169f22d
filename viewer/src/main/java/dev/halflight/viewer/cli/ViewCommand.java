package dev.halflight.viewer.cli;

import dev.halflight.viewer.stage.PictureOptions;
import dev.halflight.viewer.window.Viewer;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the window. */
@Command(description = "Open a model, or the lighting showcase, in a window. Press H there for the keys.")
final class ViewCommand implements Runnable, Viewer.Log {
    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "MODEL", description = "Default: the showcase.")
    private @Nullable Path model;

    @Option(names = "--log-frames", description = "Print a line of JSON for each frame that reaches the screen.")
    private boolean logFrames;

    @Mixin
    private PictureOptions picture = new PictureOptions();

    ViewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Usage.check(picture::validate);
        // LWJGL's checks and its own allocator cost start-up time.
        System.setProperty("org.lwjgl.util.NoHashChecks", "true");
        System.setProperty("org.lwjgl.system.allocator", "system");
        Viewer.run(model, picture, this);
    }

    @Override
    public void message(String text) {
        terminal.note(text);
    }

    @Override
    public void command(String line) {
        terminal.data(line);
    }

    @Override
    public void frame(int width, int height, double renderMilliseconds, int lanes, boolean warm) {
        if (logFrames) {
            terminal.data(String.format(
                    Locale.ROOT,
                    "{\"epoch_ms\":%d,\"width\":%d,\"height\":%d,\"render_ms\":%.2f,\"lanes\":%d,\"warm\":%b}",
                    System.currentTimeMillis(),
                    width,
                    height,
                    renderMilliseconds,
                    lanes,
                    warm));
        }
    }
}
