package dev.halflight.viewer.window;

import dev.halflight.viewer.options.Size;
import java.util.List;
import java.util.Locale;

/** Lays out and draws the window: the picture, what lies over it, and the panel to its right. */
final class Screen {
    private final Window window;
    private final Lab lab;
    private final Mouse mouse;
    private final Errands errands;
    private final Presenter presenter = new Presenter();
    private final Gui gui;
    private final Overlay overlay;
    private final Panel panel;
    private List<Painter.Picture> pictures = List.of();

    boolean showsControls = true;
    boolean showsHelp;

    Screen(Window window, Lab lab, Mouse mouse, Errands errands) {
        this.window = window;
        this.lab = lab;
        this.mouse = mouse;
        this.errands = errands;
        gui = new Gui(window.scale());
        overlay = new Overlay(gui);
        panel = new Panel(gui.context(), lab, mouse);
    }

    Gui gui() {
        return gui;
    }

    /** Returns the part of a window of this many pixels that the panel leaves. */
    Size pictureSize(int width, int height) {
        return new Size(Math.max(1, width - (showsControls ? Math.round(Panel.WIDTH * window.scale()) : 0)), height);
    }

    /** Takes the pictures that the next {@link #draw} shows. */
    void take(List<Painter.Picture> newest) {
        presenter.upload(newest);
        pictures = newest;
    }

    void draw(int width, int height) {
        Size size = pictureSize(width, height);
        float scale = window.scale();
        presenter.draw(
                width, size, mouse.divider(), lab.shot().settings().background().alpha() == 1);
        gui.begin(scale);
        overlay.draw(size.width() / scale, height / scale, () -> drawMarks(scale));
        if (showsControls) {
            panel.draw(size.width() / scale, height / scale);
        }
        gui.end(width, height);
        window.present();
    }

    private void drawMarks(float scale) {
        List<String> captions = lab.captions();
        if (showsControls && captions.size() == 2 && !pictures.isEmpty()) {
            Painter.Picture right = pictures.getLast();
            overlay.divider(
                    mouse.divider(),
                    List.of(captions.getFirst(), Overlay.timing(pictures.getFirst())),
                    List.of(
                            captions.getLast(),
                            pictures.size() < 2
                                    ? "drawing..."
                                    : right.difference() == null
                                            ? Overlay.timing(right)
                                            : Overlay.describe(right.difference())));
        }
        if (showsControls && !pictures.isEmpty()) {
            overlay.statusBar(
                    String.format(
                            Locale.ROOT,
                            "%s  ·  %,d triangles  ·  %s",
                            Overlay.timing(pictures.get(Math.min(lab.looks().shownSide(), pictures.size() - 1))),
                            lab.shot().scene().triangleCount(),
                            lab.request().size()),
                    mouse.isFlying()
                            ? "flying: W A S D Q E  ·  Space lands  ·  H all keys"
                            : "drag orbits  ·  L and drag moves the light  ·  click inspects  ·  H all keys");
        }
        Errands.Inspection inspection = errands.inspection;
        if (inspection != null) {
            overlay.ring((inspection.x() + 0.5f) / scale, (inspection.y() + 0.5f) / scale);
            overlay.table(
                    inspection.rows(), inspection.x() < lab.request().size().width() / 2, true);
        }
        if (showsHelp) {
            overlay.table(Keys.HELP, false, false);
        }
        if (errands.loading != null) {
            overlay.progress(errands.loading.text(), (System.nanoTime() - errands.loading.sinceNanos()) / 1e9);
        }
        if (errands.notice != null) {
            overlay.notice(errands.notice.text(), errands.notice.alarming());
        }
    }
}
