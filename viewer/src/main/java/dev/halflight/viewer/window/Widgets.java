package dev.halflight.viewer.window;

import static org.lwjgl.nuklear.Nuklear.*;

import dev.halflight.scene.Color;
import dev.halflight.viewer.options.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkColorf;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkVec2;

/** Labelled rows of the panel. Each shows a value and calls back when the user changes it. */
final class Widgets {
    private static final float ROW = 22;

    private final NkContext context;
    private final NkVec2 popup = NkVec2.create();
    private final NkColorf picked = NkColorf.create();
    private final NkColor swatch = NkColor.create();
    private final NkRect track = NkRect.create();
    private String heldSlider = "";

    Widgets(NkContext context) {
        this.context = context;
    }

    void heading(String text) {
        nk_layout_row_dynamic(context, ROW + 3, 1);
        nk_label_colored(context, text, NK_TEXT_ALIGN_LEFT | NK_TEXT_ALIGN_BOTTOM, Theme.ACCENT);
    }

    /** Starts a row of this many toggles. */
    void row(int toggles) {
        nk_layout_row_dynamic(context, ROW, toggles);
    }

    void toggle(String label, boolean on, Consumer<Boolean> change) {
        if (nk_select_label(context, label, NK_TEXT_CENTERED, on) != on) {
            change.accept(!on);
        }
    }

    <T> void choice(String label, List<T> options, T current, Function<T, String> name, Consumer<T> change) {
        labelled(label, false);
        if (nk_combo_begin_label(context, name.apply(current), popup.set(nk_widget_width(context), 400))) {
            nk_layout_row_dynamic(context, ROW, 1);
            for (T option : options) {
                if (nk_combo_item_label(context, name.apply(option), NK_TEXT_LEFT)) {
                    change.accept(option);
                }
            }
            nk_combo_end(context);
        }
    }

    void slider(String label, float value, float min, float max, Consumer<Float> change) {
        slide(
                label,
                value,
                (value - min) / (max - min),
                share -> Math.round(100 * (min + share * (max - min))) / 100f,
                change);
    }

    /** A slider on which equal steps multiply the value equally. */
    void ratioSlider(String label, float value, float min, float max, Consumer<Float> change) {
        double span = Math.log(max / min);
        float place = (float) (Math.log(Math.max(value, min) / min) / span);
        slide(label, value, place, share -> rounded(min * Math.exp(share * span), 2), change);
    }

    /** The picker works in sRGB, to the nearest byte. */
    void color(String label, Color current, Consumer<Color> change) {
        labelled(label, false);
        picked.set(Math.min(current.red(), 1), Math.min(current.green(), 1), Math.min(current.blue(), 1), 1);
        if (nk_combo_begin_label(context, Values.text(current), popup.set(nk_widget_width(context), 200))) {
            nk_layout_row_dynamic(context, 130, 1);
            if (nk_color_pick(context, picked, NK_RGB)) {
                nk_rgb_cf(picked, swatch);
                change.accept(Color.srgb(((swatch.r() & 255) << 16) | ((swatch.g() & 255) << 8) | (swatch.b() & 255)));
            }
            nk_combo_end(context);
        }
    }

    private void slide(String label, float value, float place, Function<Float, Float> valueAt, Consumer<Float> change) {
        labelled(label, true);
        nk_widget_bounds(context, track);
        boolean held = isHeld(label);
        float chosen = Math.clamp((context.input().mouse().pos().x() - track.x()) / Math.max(1, track.w()), 0, 1);
        nk_slide_float(context, 0, held ? chosen : Math.clamp(place, 0, 1), 1, 0.002f);
        nk_label(context, Values.text(rounded(value, 3)), NK_TEXT_RIGHT);
        if (held && valueAt.apply(chosen) != value) {
            change.accept(valueAt.apply(chosen));
        }
    }

    /** Nuklear's slider can be taken only by its knob; these can be taken anywhere on the track. */
    private boolean isHeld(String slider) {
        boolean underPopup =
                (Objects.requireNonNull(nk_window_get_panel(context)).flags() & NK_WINDOW_ROM) != 0;
        if (!nk_input_is_mouse_down(context.input(), NK_BUTTON_LEFT)) {
            heldSlider = "";
        } else if (!underPopup
                && nk_input_is_mouse_pressed(context.input(), NK_BUTTON_LEFT)
                && nk_input_is_mouse_hovering_rect(context.input(), track)) {
            heldSlider = slider;
        }
        return heldSlider.equals(slider);
    }

    private void labelled(String label, boolean withValue) {
        nk_layout_row_template_begin(context, ROW);
        nk_layout_row_template_push_static(context, 82);
        nk_layout_row_template_push_dynamic(context);
        if (withValue) {
            nk_layout_row_template_push_static(context, 38);
        }
        nk_layout_row_template_end(context);
        nk_label_colored(context, label, NK_TEXT_LEFT, Theme.QUIET);
    }

    private static float rounded(double value, int digits) {
        return BigDecimal.valueOf(value).round(new MathContext(digits)).floatValue();
    }
}
