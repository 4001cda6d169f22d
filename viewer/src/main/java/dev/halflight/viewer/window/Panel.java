package dev.halflight.viewer.window;

import static org.lwjgl.nuklear.Nuklear.*;

import dev.halflight.frame.Output;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.viewer.options.LightingModel;
import dev.halflight.viewer.options.Look;
import dev.halflight.viewer.options.SurfaceOptions;
import dev.halflight.viewer.options.Toggle;
import dev.halflight.viewer.options.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;

/** The controls beside the picture. Until one is changed, it shows the value of the first material. */
final class Panel {
    /** In points. */
    static final int WIDTH = 300;

    private final NkContext context;
    private final Widgets widgets;
    private final NkRect bounds = NkRect.create();
    private final Lab lab;
    private final Mouse mouse;

    Panel(NkContext context, Lab lab, Mouse mouse) {
        this.context = context;
        this.widgets = new Widgets(context);
        this.lab = lab;
        this.mouse = mouse;
    }

    void draw(float left, float height) {
        if (nk_begin(context, "panel", bounds.set(left, 0, WIDTH + 1, height), 0)) {
            Look look = lab.looks().shown();
            List<Instance> instances = lab.shot().scene().instances();
            Material first = instances.isEmpty()
                    ? Material.builder().build()
                    : instances.getFirst().material();
            lighting(look, first);
            comparison();
            texture(look, first);
            picture(look);
        }
        nk_end(context);
    }

    private void lighting(Look look, Material first) {
        widgets.heading("Lighting");
        optional(
                "Model",
                "as loaded",
                LightingModel.values(),
                look.surface.shading,
                edit((l, v) -> l.surface.shading = v.orElse(null)));
        widgets.row(3);
        widgets.toggle("per vertex", look.surface.perVertex, edit((l, on) -> l.surface.lightPerVertex(on)));
        widgets.toggle(
                "gamma",
                look.frame.colorSpace == ColorSpace.GAMMA,
                edit((l, on) -> l.frame.colorSpace = on ? ColorSpace.GAMMA : ColorSpace.LINEAR));
        widgets.toggle("shadows", look.frame.shadows == Toggle.ON, edit((l, on) -> l.frame.shadows = Toggle.of(on)));
        widgets.ratioSlider("Gloss", first.gloss(), 1, 1024, edit((l, v) -> l.surface.gloss = v));
        widgets.slider("Specular", first.specular().green(), 0, 1, edit((l, v) -> l.surface.specular = Color.grey(v)));
        widgets.slider(
                "Ambient", lab.shot().scene().ambient().green(), 0, 1, edit((l, v) -> l.light.ambient = Color.grey(v)));
        widgets.slider("Metallic", first.metallic(), 0, 1, edit((l, v) -> l.surface.metallic = v));
        widgets.slider("Roughness", first.roughness(), 0, 1, edit((l, v) -> l.surface.roughness = v));
        widgets.row(3);
        widgets.toggle(
                "studio",
                lab.shot().scene().environment() == Environment.STUDIO,
                edit((l, on) -> l.light.environment = on ? Environment.STUDIO : Environment.UNIFORM));
        widgets.toggle(
                "tone map", look.frame.toneMapping == Toggle.ON, edit((l, on) -> l.frame.toneMapping = Toggle.of(on)));
        widgets.toggle(
                "plain",
                look.surface.materials == SurfaceOptions.Materials.PLAIN,
                edit((l, on) ->
                        l.surface.materials = on ? SurfaceOptions.Materials.PLAIN : SurfaceOptions.Materials.FILE));
    }

    private void texture(Look look, Material first) {
        SurfaceOptions surface = look.surface;
        widgets.heading("Texture");
        widgets.color("Tint", first.tint(), edit((l, v) -> l.surface.color = v));
        optional(
                "Filter",
                "as loaded",
                SurfaceOptions.Filter.values(),
                surface.filter,
                edit((l, v) -> l.surface.filter = v.orElse(null)));
        widgets.ratioSlider(
                "Tiling u",
                surface.tiling().x(),
                0.1f,
                32,
                edit((l, v) ->
                        l.surface.tiling = new Vector2f(v, l.surface.tiling().y())));
        widgets.ratioSlider(
                "Tiling v",
                surface.tiling().y(),
                0.1f,
                32,
                edit((l, v) ->
                        l.surface.tiling = new Vector2f(l.surface.tiling().x(), v)));
        widgets.slider(
                "Offset u",
                surface.offset().x(),
                -1,
                1,
                edit((l, v) ->
                        l.surface.offset = new Vector2f(v, l.surface.offset().y())));
        widgets.slider(
                "Offset v",
                surface.offset().y(),
                -1,
                1,
                edit((l, v) ->
                        l.surface.offset = new Vector2f(l.surface.offset().x(), v)));
    }

    private void picture(Look look) {
        widgets.heading("Picture");
        widgets.choice(
                "Lanes",
                List.of(LaneSetting.values()),
                LaneSetting.of(look.engine),
                each -> each.label,
                edit((l, v) -> v.applyTo(l.engine)));
        optional("Show", "colour", Output.values(), lab.output(), v -> lab.show(v.orElse(null), lab.showsDifference()));
        widgets.row(3);
        widgets.toggle("4x MSAA", look.frame.samples == 4, edit((l, on) -> l.frame.samples = on ? 4 : 1));
        widgets.toggle("wireframe", look.frame.wireframe, edit((l, on) -> l.frame.wireframe = on));
        widgets.toggle(
                "two-sided",
                look.surface.cull == SurfaceOptions.Cull.NONE,
                edit((l, on) -> l.surface.cull = on ? SurfaceOptions.Cull.NONE : SurfaceOptions.Cull.AUTO));
        widgets.ratioSlider("Line width", look.frame.lineWidth, 0.5f, 16, edit((l, v) -> l.frame.lineWidth = v));
        widgets.ratioSlider("Point size", look.frame.pointSize, 1, 32, edit((l, v) -> l.frame.pointSize = v));
        widgets.row(3);
        widgets.toggle(
                "ortho",
                lab.shot().camera().projection() instanceof Camera.Orthographic,
                _ -> lab.move(CameraRig::withOtherProjection));
        widgets.toggle("fly", mouse.isFlying(), _ -> mouse.toggleFlying());
        widgets.toggle("frame", false, _ -> lab.frameModel());
    }

    private void comparison() {
        Looks looks = lab.looks();
        widgets.heading("Compare");
        widgets.choice(
                "Split",
                List.of(Looks.Split.values()),
                looks.split(),
                each -> each.label,
                v -> lab.changeLooks(all -> all.split(v)));
        if (looks.split() != Looks.Split.OFF) {
            widgets.row(3);
            for (Looks.Editing side : Looks.Editing.values()) {
                widgets.toggle("edit " + Values.text(side), looks.editing == side, _ -> looks.editing = side);
            }
            widgets.row(1);
            widgets.toggle("amplified difference", lab.showsDifference(), on -> lab.show(lab.output(), on));
        }
    }

    private <E extends Enum<E>> void optional(
            String label, String none, E[] constants, @Nullable E current, Consumer<Optional<E>> change) {
        widgets.choice(
                label,
                Keys.withNone(constants),
                Optional.ofNullable(current),
                option -> option.map(Values::text).orElse(none),
                change);
    }

    private <T> Consumer<T> edit(BiConsumer<Look, T> change) {
        return value -> lab.edit(look -> change.accept(look, value));
    }
}
