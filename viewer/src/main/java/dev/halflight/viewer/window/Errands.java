package dev.halflight.viewer.window;

import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import dev.halflight.viewer.options.EngineOptions;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Engine;
import dev.halflight.viewer.stage.Failure;
import dev.halflight.viewer.stage.PictureOptions;
import dev.halflight.viewer.stage.Shot;
import dev.halflight.viewer.stage.Subject;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The viewer's slow work: each job runs in the background and hands its result to the event thread. */
final class Errands implements AutoCloseable {
    /** A message over the picture. An alarming one stays until it is dismissed. */
    record Notice(String text, boolean alarming, long sinceNanos) {}

    /** A pixel, and the table that explains it. */
    record Inspection(int x, int y, List<List<String>> rows) {}

    private final Lab lab;
    private final PictureOptions options;
    private final Executor eventThread;
    private final Consumer<String> log;
    private final ExecutorService loader = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("loader").daemon().factory());
    private final ExecutorService saver = Executors.newSingleThreadExecutor();
    private final Worker inspector = new Worker("inspector");
    private final Worker rehearser = new Worker("rehearser");
    private int loads;

    @Nullable
    Notice notice;

    @Nullable
    Notice loading;

    @Nullable
    Inspection inspection;

    Errands(Lab lab, PictureOptions options, Executor eventThread, Consumer<String> log) {
        this.lab = lab;
        this.options = options;
        this.eventThread = eventThread;
        this.log = log;
    }

    void tell(String text, boolean alarming) {
        notice = new Notice(text, alarming, System.nanoTime());
        log.accept(text);
    }

    /** Opens a model, or takes an image as the texture. A file that cannot be read changes nothing. */
    void open(Path file) {
        boolean image = file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(png|jpe?g|tga|bmp|webp|gif|tiff?)");
        load(
                file,
                () -> {
                    if (image) {
                        Texture texture = options.loading.readTexture(file);
                        return () -> useTexture(file, texture);
                    }
                    Subject subject = Subject.load(file, options.loading.readOptions());
                    return () -> show(subject);
                },
                problem -> tell(problem, true));
    }

    /** Runs {@code reading} in the background under a progress bar, and then what it returns on the event thread. */
    void load(Object what, Callable<Runnable> reading, Consumer<String> onFailure) {
        loads++;
        loading = new Notice(
                "Loading " + (what instanceof Path file ? file.getFileName() : what), false, System.nanoTime());
        loader.execute(() -> {
            Runnable outcome = attempt(what, reading, onFailure);
            eventThread.execute(() -> {
                loading = --loads == 0 ? null : loading;
                outcome.run();
            });
        });
    }

    void show(Subject subject) {
        lab.show(subject);
        notice = null;
        inspection = null;
        report(subject.warnings());
    }

    void report(List<String> warnings) {
        warnings.forEach(warning -> tell("warning: " + warning, false));
    }

    /** Draws a new model small with each lighting model, so that no switch waits for kernels or mipmaps. */
    void rehearse() {
        Scene scene = lab.shot().scene();
        // The showcase has drawn them all, and a large model's frames are slow whatever is ready.
        if (lab.subject().file().isEmpty()
                || scene.triangleCount() > 1_000_000
                || scene.instances().size() > 10_000) {
            return;
        }
        List<Shot> shots = lab.shotOfEachModel();
        Size size = lab.request().size();
        rehearser.submit(() -> {
            try (Engine engine = new Engine(new EngineOptions.Choice(EngineOptions.Kind.SCALAR, 1, 1))) {
                Frame small = Frame.of(Math.ceilDiv(size.width(), 4), Math.ceilDiv(size.height(), 4));
                shots.forEach(shot -> engine.render(shot, small));
            } catch (CancellationException | OutOfMemoryError _) {
                // The window closed, or a real frame will meet the same lack of memory and report it.
            }
        });
    }

    /** Explains a pixel of the side that lies under it. */
    void inspect(int x, int y, double divider) {
        Painter.Request request = lab.request();
        Size size = request.size();
        Shot shot = (x < divider * size.width()
                        ? request.sides().getFirst()
                        : request.sides().getLast())
                .shot();
        Inspection asked = new Inspection(x, y, inspection == null ? List.of(List.of("...")) : inspection.rows());
        inspection = asked;
        inspector.submit(() -> eventThread.execute(attempt(
                "the inspector",
                () -> {
                    Inspection answer = new Inspection(x, y, Inspector.explain(shot, size, x, y));
                    return () -> inspection = asked.equals(inspection) ? answer : inspection;
                },
                problem -> tell(problem, true))));
    }

    /** Saves a frame that nobody draws into any more, under the first free name in the folder. */
    void saveScreenshot(Frame frame, Path folder) {
        saver.execute(() -> eventThread.execute(attempt(
                "screenshot",
                () -> {
                    Path file = claimName(folder);
                    try {
                        Images.write(frame, file);
                    } catch (IOException e) {
                        Files.delete(file);
                        throw e;
                    }
                    return () -> tell("Saved " + file.toAbsolutePath(), false);
                },
                problem -> tell(problem, true))));
    }

    /** Waits for screenshots that are still being written. */
    @Override
    public void close() {
        loader.shutdownNow();
        inspector.close();
        rehearser.close();
        saver.close();
    }

    private void useTexture(Path file, Texture texture) {
        lab.useTexture(file, texture);
        notice = null;
        report(lab.subject().textureWarnings());
    }

    /** Creating the file is the one way to take a name that another process cannot take too. */
    private static Path claimName(Path folder) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve("halflight-" + number + ".png"));
            } catch (FileAlreadyExistsException _) {
                // Try the next.
            }
        }
    }

    private static Runnable attempt(Object what, Callable<Runnable> job, Consumer<String> onFailure) {
        try {
            return job.call();
        } catch (Exception | OutOfMemoryError e) {
            return () -> onFailure.accept(Failure.describe(e, what));
        }
    }
}
