package dev.halflight.viewer.window;

import static org.lwjgl.nuklear.Nuklear.*;

import dev.halflight.reference.PictureDifference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;

/** Text and marks over the picture. It takes no input, and its coordinates are points. */
final class Overlay {
    private static final float LINE = 19;
    private static final float PAD = 10;
    private static final float BAR = 24;

    private final Gui gui;
    private final NkRect rect = NkRect.create();
    private float width;
    private float height;

    Overlay(Gui gui) {
        this.gui = gui;
    }

    /** Runs {@code marks}, which may call the other methods, over a picture of this size. */
    void draw(float width, float height, Runnable marks) {
        this.width = width;
        this.height = height;
        NkContext context = gui.context();
        NkColor background = context.style().window().fixed_background().data().color();
        byte alpha = background.a();
        background.a((byte) 0);
        nk_begin(context, "overlay", rect.set(0, 0, width, height), NK_WINDOW_NO_INPUT | NK_WINDOW_NO_SCROLLBAR);
        background.a(alpha);
        nk_push_scissor(canvas(), rect);
        marks.run();
        nk_end(context);
    }

    /** Describes how a picture was drawn. */
    static String timing(Painter.Picture picture) {
        String lanes = picture.lanes() == 1 ? "1 lane" : picture.lanes() + " lanes";
        String threads = picture.threads() == 1 ? "1 thread" : picture.threads() + " threads";
        return String.format(
                Locale.ROOT,
                "%.1f ms  ·  %s%s  ·  %s",
                picture.milliseconds(),
                lanes,
                picture.warm() ? "" : ", partly scalar",
                threads);
    }

    static String describe(PictureDifference difference) {
        return difference.worst() == 0
                ? "no difference"
                : String.format(
                        Locale.ROOT,
                        "difference × %d: %.1f dB, at most %d of 255",
                        Painter.DIFFERENCE_GAIN,
                        difference.psnr(),
                        difference.worst());
    }

    void statusBar(String left, String right) {
        nk_fill_rect(canvas(), rect.set(0, height - BAR, width, BAR + 1), 0, Theme.VEIL);
        text(left, PAD, height - BAR + 4, Theme.TEXT);
        if (widthOf(left) + widthOf(right) + 3 * PAD < width) {
            text(right, width - PAD - widthOf(right), height - BAR + 4, Theme.QUIET);
        }
    }

    /** Draws the divider with each side's caption beside it. */
    void divider(double share, List<String> left, List<String> right) {
        float x = (int) (share * width);
        nk_fill_rect(canvas(), rect.set(x - 1, 0, 2, height - BAR), 0, Theme.ACCENT);
        nk_fill_rect(canvas(), rect.set(x - 5, height / 2 - 22, 10, 44), 5, Theme.ACCENT);
        float top = height - BAR - 3 * PAD - 2 * LINE;
        box(left, x - 3 * PAD - widest(left), top, Theme.TEXT);
        box(right, x + PAD, top, Theme.TEXT);
    }

    void ring(float x, float y) {
        nk_stroke_circle(canvas(), rect.set(x - 7, y - 7, 14, 14), 4, Theme.VEIL);
        nk_stroke_circle(canvas(), rect.set(x - 7, y - 7, 14, 14), 2, Theme.TEXT);
    }

    /** Draws a message at the top, broken into lines that fit. */
    void notice(String message, boolean alarming) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < message.length() && lines.size() < 8) {
            int end = start + 1;
            while (end < message.length() && widthOf(message.substring(start, end + 1)) < width - 6 * PAD) {
                end++;
            }
            int space = message.lastIndexOf(' ', end - 1);
            end = end < message.length() && space > start ? space + 1 : end;
            lines.add(message.substring(start, end));
            start = end;
        }
        box(lines, (width - widest(lines)) / 2 - PAD, 2 * PAD, alarming ? Theme.ALARM : Theme.TEXT);
    }

    /** Draws what is going on, over a bar that sweeps once a second. */
    void progress(String activity, double seconds) {
        String line = String.format(Locale.ROOT, "%s    %.1f s", activity, seconds);
        float span = Math.max(240, widthOf(activity) + 60);
        float x = (width - span) / 2;
        nk_fill_rect(canvas(), rect.set(x - PAD, height / 2 - 26, span + 2 * PAD, 52), 6, Theme.VEIL);
        text(line, x, height / 2 - 16, Theme.TEXT);
        float sweep = (float) (0.5 - 0.5 * Math.cos(Math.PI * seconds));
        nk_fill_rect(canvas(), rect.set(x + 0.75f * span * sweep, height / 2 + 10, 0.25f * span, 4), 2, Theme.ACCENT);
    }

    /** Draws rows in a top corner. A row of one cell is a heading; numbers are set flush right. */
    void table(List<List<String>> rows, boolean atRight, boolean numbers) {
        float first = 0;
        float other = 0;
        float span = 0;
        for (List<String> row : rows) {
            if (row.size() > 1) {
                first = Math.max(first, widthOf(row.getFirst()) + PAD);
                other = Math.max(other, widest(row.subList(1, row.size())) + PAD);
            }
        }
        for (List<String> row : rows) {
            span = Math.max(span, row.size() == 1 ? widthOf(row.getFirst()) : first + other * (row.size() - 1));
        }
        float x = atRight ? width - span - 2.5f * PAD : 2.5f * PAD;
        float y = 2.5f * PAD;
        nk_fill_rect(canvas(), rect.set(x - PAD, y - PAD, span + 2 * PAD, rows.size() * LINE + 2 * PAD), 6, Theme.VEIL);
        for (List<String> row : rows) {
            text(row.getFirst(), x, y, row.size() == 1 ? Theme.ACCENT : numbers ? Theme.QUIET : Theme.TEXT);
            for (int cell = 1; cell < row.size(); cell++) {
                float indent = numbers ? other - widthOf(row.get(cell)) : PAD;
                text(row.get(cell), x + first + other * (cell - 1) + indent, y, numbers ? Theme.TEXT : Theme.QUIET);
            }
            y += LINE;
        }
    }

    private void box(List<String> lines, float x, float y, NkColor color) {
        nk_fill_rect(canvas(), rect.set(x, y, widest(lines) + 2 * PAD, lines.size() * LINE + PAD), 6, Theme.VEIL);
        for (int i = 0; i < lines.size(); i++) {
            text(lines.get(i), x + PAD, y + 7 + i * LINE, color);
        }
    }

    private void text(String text, float x, float y, NkColor color) {
        rect.set((int) x, (int) y, widthOf(text) + 2, Typeface.HEIGHT);
        nk_draw_text(canvas(), rect, text, gui.typeface().handle(), Theme.NONE, color);
    }

    private float widest(List<String> lines) {
        return (float) lines.stream().mapToDouble(this::widthOf).max().orElse(0);
    }

    private float widthOf(String text) {
        return gui.typeface().width(text);
    }

    private NkCommandBuffer canvas() {
        return Objects.requireNonNull(nk_window_get_canvas(gui.context()));
    }
}
