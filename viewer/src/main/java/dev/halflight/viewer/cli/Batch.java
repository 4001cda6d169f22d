package dev.halflight.viewer.cli;

import dev.halflight.frame.Frame;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Engine;
import dev.halflight.viewer.stage.Failure;
import dev.halflight.viewer.stage.PictureOptions;
import dev.halflight.viewer.stage.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Renders many models into a folder, several at a time, carrying on past bad ones.
 *
 * <p>A file that already has a picture's name may be an earlier run's picture, or the texture of a model that is yet to
 * be read. Such a picture waits under a temporary name until every input is known.
 */
final class Batch {
    /** More would hold more models in memory, and gain little. */
    private static final int MOST_AT_ONCE = 8;

    private record Job(ModelFiles.Found model, Path picture) {}

    private record Waiting(Job job, Path temporary) {}

    private final PictureOptions picture;
    private final OutputOptions outputs;
    private final Terminal terminal;
    private final Path folder;
    private final OutputNames names;
    private final Set<Path> inputs = ConcurrentHashMap.newKeySet();
    private final List<Waiting> waiting = new ArrayList<>();
    private int attempted;
    private int written;
    private int failed;

    Batch(PictureOptions picture, OutputOptions outputs, Terminal terminal, Path folder, String extension) {
        this.picture = picture;
        this.outputs = outputs;
        this.terminal = terminal;
        this.folder = folder;
        names = new OutputNames(folder, extension, outputs::files);
    }

    /** Returns whether every model got its picture. */
    boolean run(List<Path> filesAndFolders) throws IOException {
        long start = System.nanoTime();
        List<Job> jobs = new ArrayList<>();
        for (Path each : filesAndFolders) {
            for (ModelFiles.Found model : ModelFiles.in(each, problem -> fail(problem, each))) {
                jobs.add(new Job(model, names.claim(model.relative(), _ -> false)));
            }
        }
        if (jobs.isEmpty()) {
            throw new Failure(filesAndFolders.getFirst() + ": holds no OBJ, glTF, GLB, STL or PLY file");
        }
        picture.texture();
        try (Engine engine = new Engine(picture.look.engine.choice())) {
            Files.createDirectories(folder);
            // They share the engine, so one model is drawn while others are read or written.
            try (ExecutorService workers =
                    Executors.newFixedThreadPool(Math.min(picture.look.engine.threads, MOST_AT_ONCE))) {
                jobs.forEach(job -> workers.execute(() -> attempt(job, engine, jobs.size())));
            }
        }
        waiting.sort(Comparator.comparing(each -> each.job().picture()));
        waiting.forEach(this::moveIntoPlace);
        terminal.note(String.format(
                Locale.ROOT,
                "%d of %d pictures written to %s in %.1f s%s",
                written,
                jobs.size(),
                folder,
                (System.nanoTime() - start) / 1e9,
                failed == 0 ? "" : "; " + failed + " failed"));
        return failed == 0;
    }

    private void attempt(Job job, Engine engine, int total) {
        try {
            render(job, engine);
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            fail(e, job.model().file());
        }
        synchronized (this) {
            terminal.progress(++attempted, total);
        }
    }

    private void render(Job job, Engine engine) throws IOException {
        inputs.add(job.model().file().toRealPath());
        Subject subject = picture.load(job.model().file());
        for (Path input : picture.inputs(subject)) {
            inputs.add(input.toRealPath());
        }
        picture.warnings(subject).forEach(terminal::warn);
        Size size = picture.size(false);
        Frame frame = engine.render(picture.shot(subject, size), outputs.newFrame(size));

        Files.createDirectories(job.picture().toAbsolutePath().getParent());
        if (outputs.files(job.picture()).stream().noneMatch(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))) {
            outputs.write(frame, job.picture());
            synchronized (this) {
                written++;
            }
            return;
        }
        Path temporary = job.picture()
                .resolveSibling("." + ProcessHandle.current().pid() + "-"
                        + job.picture().getFileName());
        outputs.files(temporary).forEach(file -> file.toFile().deleteOnExit());
        outputs.write(frame, temporary);
        synchronized (this) {
            waiting.add(new Waiting(job, temporary));
        }
    }

    private void moveIntoPlace(Waiting each) {
        Job job = each.job();
        Path target = job.picture();
        if (outputs.files(target).stream().anyMatch(this::isInput)) {
            target = names.claim(job.model().relative(), this::isInput);
            terminal.warn(job.picture() + " is one of the inputs, so the picture is " + target);
        }
        try {
            List<Path> from = outputs.files(each.temporary());
            for (int i = from.size() - 1; i >= 0; i--) {
                Files.move(from.get(i), outputs.files(target).get(i), StandardCopyOption.ATOMIC_MOVE);
            }
            written++;
        } catch (IOException e) {
            fail(e, target);
        }
    }

    private boolean isInput(Path file) {
        try {
            return inputs.contains(file.toRealPath());
        } catch (IOException _) {
            return false;
        }
    }

    private synchronized void fail(Throwable problem, Path file) {
        failed++;
        terminal.error(Failure.describe(problem, file));
        terminal.trace(problem);
    }
}
