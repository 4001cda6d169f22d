package dev.halflight.viewer.window;

import dev.halflight.frame.Output;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import dev.halflight.viewer.options.CameraOptions;
import dev.halflight.viewer.options.LightingModel;
import dev.halflight.viewer.options.LoadingOptions;
import dev.halflight.viewer.options.Look;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.options.Values;
import dev.halflight.viewer.stage.PictureOptions;
import dev.halflight.viewer.stage.Shot;
import dev.halflight.viewer.stage.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the window shows: the model, its looks and the camera. It belongs to the event thread and knows no window. */
final class Lab {
    private final PictureOptions options;
    private final Looks looks;
    private Subject subject = Subject.nothing();
    private @Nullable Texture texture;
    private Size size;
    private CameraOptions framing = new CameraOptions();

    /** Null until the user moves the camera; until then it follows the window's shape. */
    private @Nullable Camera moved;

    private @Nullable Output output;
    private boolean difference;
    private List<String> captions = List.of();
    private @Nullable List<Scene> dressed;
    private Painter.@Nullable Request request;

    Lab(PictureOptions options, Size size) {
        this.options = options;
        this.size = size;
        looks = new Looks(options.look.copy());
    }

    Subject subject() {
        return subject;
    }

    /** For reading; change them through {@link #changeLooks}. */
    Looks looks() {
        return looks;
    }

    /** Returns the names of a split view's two sides, or none. */
    List<String> captions() {
        return captions;
    }

    @Nullable
    Output output() {
        return output;
    }

    boolean showsDifference() {
        return difference;
    }

    /** Returns what to draw: the same object until something changes. */
    Painter.Request request() {
        if (request == null) {
            if (dressed == null) {
                dressed = looks.sides().stream().map(this::dress).toList();
            }
            Camera camera = moved == null
                    ? subject.camera(framing, dressed.getFirst(), size.aspect())
                    : framing.clip(Framing.fitDepth(moved, dressed.getFirst()));
            List<Painter.Side> sides = new ArrayList<>();
            for (Look look : looks.sides()) {
                sides.add(new Painter.Side(Shot.of(dressed.get(sides.size()), camera, look), look.engine.choice()));
            }
            request = new Painter.Request(sides, size, output, difference);
        }
        return request;
    }

    /** Returns the shot of the side that the controls show. */
    Shot shot() {
        return request().sides().get(looks.shownSide()).shot();
    }

    /** Returns that shot as each lighting model would make it. */
    List<Shot> shotOfEachModel() {
        Look look = looks.shown().copy();
        List<Shot> shots = new ArrayList<>();
        for (LightingModel model : LightingModel.values()) {
            look.surface.shading = model;
            shots.add(Shot.of(dress(look), shot().camera(), look));
        }
        return shots;
    }

    /** Shows the first model, to which the command line's camera and texture apply. */
    void start(Subject subject, @Nullable Texture texture) {
        this.subject = subject;
        this.texture = texture;
        framing = options.camera;
        moved = null;
        changeLooks(_ -> {});
    }

    void show(Subject subject) {
        this.subject = subject;
        texture = null;
        changeLooks(all -> all.editAll(look -> look.surface.texture = null));
        frameModel();
    }

    void useTexture(Path file, Texture texture) {
        this.texture = texture;
        changeLooks(all -> all.editAll(look -> look.surface.texture = file));
    }

    void resize(Size size) {
        if (!size.equals(this.size)) {
            this.size = size;
            request = null;
        }
    }

    void edit(Consumer<Look> change) {
        changeLooks(all -> all.edit(change));
    }

    void changeLooks(Consumer<Looks> change) {
        change.accept(looks);
        captions = looks.captions();
        dressed = null;
        request = null;
    }

    /** Returns to the settings that the viewer started with, but keeps a dropped texture. */
    void resetLooks() {
        Look start = options.look.copy();
        start.surface.texture = looks.shown().surface.texture;
        changeLooks(all -> all.reset(start));
        show(null, false);
    }

    void show(@Nullable Output output, boolean difference) {
        this.output = output;
        this.difference = difference;
        request = null;
    }

    /** Moves the camera, unless it would come so near to its target or go so far that its numbers fail. */
    void move(UnaryOperator<Camera> motion) {
        Camera from = moved == null ? shot().camera() : moved;
        try {
            moved = motion.apply(from);
            request = null;
        } catch (IllegalArgumentException _) {
            moved = from;
        }
    }

    void frameModel() {
        framing = new CameraOptions();
        framing.up = options.camera.up;
        moved = null;
        request = null;
    }

    /** Returns the arguments with which {@code halflight} draws the side that the controls show. */
    List<String> renderArguments() {
        CameraOptions view = framing;
        if (moved != null) {
            view = new CameraOptions();
            view.eye = moved.eye();
            view.target = moved.target();
            view.up = moved.up();
            view.fov = CameraRig.fovDegrees(moved);
            view.orthographic = moved.projection() instanceof Camera.Orthographic;
            view.near = framing.near;
            view.far = framing.far;
        }
        List<String> arguments = new ArrayList<>(List.of("render"));
        subject.file().ifPresent(file -> arguments.add(file.toAbsolutePath().toString()));
        arguments.add("--size=" + size);
        arguments.addAll(Values.changedOptions(view, new CameraOptions()));
        arguments.addAll(looks.shown().arguments());
        arguments.addAll(Values.changedOptions(options.loading, new LoadingOptions()));
        return arguments;
    }

    private Scene dress(Look look) {
        return subject.dress(look.surface, look.surface.texture == null ? null : texture);
    }
}
