package dev.halflight.viewer.window;

import static org.lwjgl.nuklear.Nuklear.*;

import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkStyle;

/** The controls' colours and spacing. */
final class Theme {
    static final NkColor TEXT = color(0xFFE4E8F0);
    static final NkColor QUIET = color(0xFF939EB1);
    static final NkColor ACCENT = color(0xFFF0A36B);
    static final NkColor ALARM = color(0xFFFF8A80);
    static final NkColor VEIL = color(0xF20E1014);
    static final NkColor NONE = color(0);

    private static final NkColor PANEL = color(0xFF1F232B);
    private static final NkColor FIELD = color(0xFF313744);
    private static final NkColor HOVER = color(0xFF414959);
    private static final NkColor CHOSEN = color(0xFF9A5B33);

    private Theme() {}

    static void apply(NkContext context) {
        NkColor.Buffer table = NkColor.create(NK_COLOR_COUNT);
        table.forEach(each -> each.set(FIELD));
        paint(table, TEXT, NK_COLOR_TEXT);
        paint(table, PANEL, NK_COLOR_WINDOW, NK_COLOR_SCROLLBAR);
        paint(table, CHOSEN, NK_COLOR_SELECT_ACTIVE, NK_COLOR_BUTTON_ACTIVE);
        paint(table, HOVER, NK_COLOR_BORDER, NK_COLOR_BUTTON_HOVER, NK_COLOR_TOGGLE_HOVER, NK_COLOR_SLIDER);
        paint(
                table,
                HOVER,
                NK_COLOR_SCROLLBAR_CURSOR,
                NK_COLOR_SCROLLBAR_CURSOR_HOVER,
                NK_COLOR_SCROLLBAR_CURSOR_ACTIVE);
        paint(table, ACCENT, NK_COLOR_TOGGLE_CURSOR, NK_COLOR_SLIDER_CURSOR);
        paint(table, TEXT, NK_COLOR_SLIDER_CURSOR_HOVER, NK_COLOR_SLIDER_CURSOR_ACTIVE);
        nk_style_from_table(context, table);

        NkStyle style = context.style();
        style.window().padding().set(14, 8);
        style.window().spacing().set(6, 3);
        style.window().scrollbar_size().set(6, 6);
        style.button().border(0).rounding(4);
        style.selectable().rounding(4).padding().set(0, 2);
        style.combo().border(0).rounding(4).content_padding().set(8, 2);
        style.combo().button_padding().set(0, 5);
        style.combo().button().text_normal(QUIET);
        style.slider().cursor_size().set(12, 12);
        style.slider().bar_height(3).bar_filled(CHOSEN);
    }

    private static void paint(NkColor.Buffer table, NkColor color, int... parts) {
        for (int part : parts) {
            table.get(part).set(color);
        }
    }

    private static NkColor color(int argb) {
        return NkColor.create().set((byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24));
    }
}
