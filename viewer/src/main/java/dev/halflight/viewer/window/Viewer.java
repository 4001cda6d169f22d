package dev.halflight.viewer.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.halflight.frame.Frame;
import dev.halflight.scene.Texture;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Failure;
import dev.halflight.viewer.stage.PictureOptions;
import dev.halflight.viewer.stage.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The viewer's event loop. It draws the window when something changed, and otherwise sleeps. */
public final class Viewer {
    private static final Size DEFAULT_SIZE = new Size(1280, 720);
    private static final double NOTICE_SECONDS = 4;
    private static final double ANIMATION_SECONDS = 1.0 / 60;

    /** Where the viewer writes. */
    public interface Log {
        void message(String text);

        void command(String line);

        /** Reports a frame of the model that has just reached the screen. */
        void frame(int width, int height, double renderMilliseconds, int lanes, boolean warm);
    }

    private final Window window;
    private final Log log;
    private final Queue<Runnable> results = new ConcurrentLinkedQueue<>();
    private final Lab lab;
    private final Mouse mouse;
    private final Errands errands;
    private final Painter painter;
    private final Screen screen;
    private Painter.@Nullable Request requested;
    private Painter.@Nullable Picture shown;
    private @Nullable Subject rehearsed;
    private boolean started;

    /** Nuklear shows the effect of input one frame after it, so input asks for two. */
    private int framesDue = 1;

    private Viewer(Window window, PictureOptions options, Size size, Log log) {
        this.window = window;
        this.log = log;
        lab = new Lab(options, size);
        mouse = new Mouse(lab, window::isDown);
        errands = new Errands(lab, options, this::post, log::message);
        painter = new Painter(() -> post(() -> {}), problem -> post(() -> errands.tell(problem, true)));
        screen = new Screen(window, lab, mouse, errands);
    }

    /**
     * Shows a model, or else the showcase, until the window is closed. On macOS, call it from the first thread.
     *
     * @throws Failure if there is no display, or that first model cannot be read
     */
    public static void run(@Nullable Path model, PictureOptions options, Log log) {
        Size size = options.size == null ? DEFAULT_SIZE : options.size;
        CompletableFuture<Subject> loading =
                CompletableFuture.supplyAsync(() -> Subject.load(model, options.loading.readOptions()));
        try (Window window = new Window(size, options.size == null, Panel.WIDTH)) {
            Viewer viewer = new Viewer(window, options, size, log);
            try (Painter _ = viewer.painter;
                    Errands errands = viewer.errands) {
                errands.load(
                        model == null ? "the showcase" : model,
                        () -> {
                            Subject subject = loading.get();
                            Texture texture = options.texture();
                            return () -> viewer.start(subject, texture, options.warnings(subject));
                        },
                        problem -> {
                            throw new Failure(problem);
                        });
                viewer.loop();
            }
        }
    }

    private void start(Subject subject, @Nullable Texture texture, List<String> warnings) {
        lab.start(subject, texture);
        errands.report(warnings);
        started = true;
    }

    private void post(Runnable result) {
        results.add(result);
        window.wake();
    }

    private void loop() {
        window.listen(new Input());
        long lastFlight = System.nanoTime();
        boolean flying = false;
        while (!window.shouldClose()) {
            for (Runnable result = results.poll(); result != null; result = results.poll()) {
                result.run();
                framesDue = Math.max(framesDue, 1);
            }
            long now = System.nanoTime();
            flying = mouse.fly(flying ? (now - lastFlight) / 1e9 : 0);
            lastFlight = now;
            double noticeLeft = expireNotice();
            int[] pixels = window.pixels();
            boolean visible = pixels[0] > 0 && pixels[1] > 0;
            if (visible) {
                update(pixels[0], pixels[1]);
            }
            boolean busy = visible && (framesDue > 0 || screen.gui().hasPendingInput());
            window.handleEvents(
                    busy ? 0 : flying || errands.loading != null ? ANIMATION_SECONDS * (flying ? 1 : 6) : noticeLeft);
        }
    }

    private void update(int width, int height) {
        lab.resize(screen.pictureSize(width, height));
        requestPicture();
        if (framesDue > 0 || screen.gui().hasPendingInput() || errands.loading != null) {
            framesDue = screen.gui().hasPendingInput() ? 1 : Math.max(0, framesDue - 1);
            Painter.Picture before = shown;
            painter.read(pictures -> {
                screen.take(pictures);
                shown = pictures.isEmpty() ? null : pictures.getFirst();
            });
            screen.draw(width, height);
            if (shown != null && !shown.equals(before)) {
                Frame frame = shown.frame();
                log.frame(frame.width(), frame.height(), shown.milliseconds(), shown.lanes(), shown.warm());
                if (!lab.subject().equals(rehearsed) && frame.height() == height) {
                    rehearsed = lab.subject();
                    errands.rehearse();
                }
            }
            requestPicture();
        }
    }

    @SuppressWarnings("ReferenceEquality") // The lab makes a new request for each change.
    private void requestPicture() {
        Painter.Request request = lab.request();
        if (!started || request == requested) {
            return;
        }
        painter.request(request);
        Errands.Inspection inspection = errands.inspection;
        boolean sameView = requested != null
                && request.size().equals(requested.size())
                && request.sides()
                        .getFirst()
                        .shot()
                        .camera()
                        .equals(requested.sides().getFirst().shot().camera());
        if (inspection != null && sameView) {
            errands.inspect(inspection.x(), inspection.y(), mouse.divider());
        } else {
            errands.inspection = null;
        }
        window.title(
                lab.subject().file().map(file -> file.getFileName() + " - ").orElse("") + "Halflight");
        requested = request;
    }

    /** Returns the seconds until the notice goes by itself, or infinity. */
    private double expireNotice() {
        Errands.Notice notice = errands.notice;
        if (notice == null || notice.alarming()) {
            return Double.POSITIVE_INFINITY;
        }
        double left = NOTICE_SECONDS - (System.nanoTime() - notice.sinceNanos()) / 1e9;
        if (left > 0) {
            return left;
        }
        errands.notice = null;
        framesDue = 1;
        return Double.POSITIVE_INFINITY;
    }

    private void saveScreenshot() {
        painter.read(pictures -> {
            if (!pictures.isEmpty()) {
                errands.saveScreenshot(
                        Presenter.joined(
                                pictures.getFirst().frame(), pictures.getLast().frame(), mouse.divider()),
                        Path.of(""));
            }
        });
    }

    private void printCommand() {
        List<String> words = new ArrayList<>(List.of(System.getProperty("halflight.launcher", "halflight")));
        words.addAll(lab.renderArguments());
        words.addAll(List.of("-o", "halflight-view.png"));
        String command = ShellWords.join(words);
        log.command(command);
        window.copyToClipboard(command);
        errands.tell("Printed the render command and copied it to the clipboard", false);
    }

    /** Sends each event to the panel or the picture. */
    private final class Input implements Window.Listener {
        private boolean panelHasMouse;

        @Override
        public void cursorMoved(double x, double y) {
            boolean wasOverPanel = isOverPanel();
            double divider = mouse.divider();
            mouse.moveTo(x, y);
            screen.gui().cursorMoved(x, y);
            if (wasOverPanel || isOverPanel() || panelHasMouse || divider != mouse.divider()) {
                framesDue = 2;
            }
        }

        @Override
        public void button(int button, boolean down, int modifiers) {
            if (down ? isOverPanel() : panelHasMouse) {
                if (button == GLFW_MOUSE_BUTTON_LEFT) {
                    panelHasMouse = down;
                    screen.gui().button(down);
                }
            } else if (down) {
                mouse.press(button, modifiers);
            } else if (mouse.release()) {
                Size size = lab.request().size();
                errands.inspect(
                        Math.clamp(mouse.pixelX(), 0, size.width() - 1),
                        Math.clamp(mouse.pixelY(), 0, size.height() - 1),
                        mouse.divider());
            }
            framesDue = 2;
        }

        @Override
        public void scrolled(double steps) {
            if (isOverPanel()) {
                screen.gui().scrolled(steps);
                framesDue = 2;
            } else {
                mouse.scroll(steps);
            }
        }

        @Override
        public void keyPressed(int key) {
            switch (key) {
                case GLFW_KEY_ENTER, GLFW_KEY_F12 -> saveScreenshot();
                case GLFW_KEY_C -> printCommand();
                case GLFW_KEY_SPACE -> mouse.toggleFlying();
                case GLFW_KEY_TAB -> screen.showsControls = !screen.showsControls;
                case GLFW_KEY_H, GLFW_KEY_F1 -> screen.showsHelp = !screen.showsHelp;
                case GLFW_KEY_ESCAPE -> dismiss();
                default -> Keys.press(key, lab);
            }
            framesDue = Math.max(framesDue, 1);
        }

        @Override
        public void dropped(Path file) {
            errands.open(file);
        }

        @Override
        public void exposed() {
            framesDue = Math.max(framesDue, 1);
        }

        private void dismiss() {
            if (!screen.showsHelp
                    && (errands.notice == null || !errands.notice.alarming())
                    && errands.inspection == null) {
                window.requestClose();
            }
            screen.showsHelp = false;
            errands.notice = null;
            errands.inspection = null;
        }

        private boolean isOverPanel() {
            return !mouse.isDragging() && mouse.pixelX() >= lab.request().size().width();
        }
    }
}
