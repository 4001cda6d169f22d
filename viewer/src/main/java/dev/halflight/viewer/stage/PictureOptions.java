package dev.halflight.viewer.stage;

import dev.halflight.formats.ReadOptions;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import dev.halflight.viewer.options.CameraOptions;
import dev.halflight.viewer.options.LoadingOptions;
import dev.halflight.viewer.options.Look;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.options.SurfaceOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code render}, {@code bench} and {@code view} share, and the steps from a file to a shot. */
public final class PictureOptions {
    private static final Size MODEL_SIZE = new Size(1024, 1024);
    private static final Size SHOWCASE_SIZE = new Size(1600, 900);

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels; one number is a square.")
    public @Nullable Size size;

    @Mixin
    public CameraOptions camera = new CameraOptions();

    @Mixin
    public Look look = new Look();

    @Mixin
    public LoadingOptions loading = new LoadingOptions();

    private @Nullable Texture texture;

    /** Tries every option on an empty scene, so that the library refuses a wrong value before any file is read. */
    public void validate() {
        camera.framing(Framing.DEFAULT);
        // A file's camera may be orthographic, and is checked when it is known.
        Vector3d eye = new Vector3d(0, 0, 1);
        Camera any = camera.orthographic || camera.fileCamera != null
                ? Camera.orthographic(eye, new Vector3d(), 1)
                : Camera.perspective(eye, new Vector3d(), 1);
        Shot.of(Scene.of(), camera.clip(any), look);
        look.surface.restyle(Material.builder().build(), null);
        look.engine.choice().builder();
        loading.readOptions();
    }

    public Size size(boolean showcase) {
        return size != null ? size : showcase ? SHOWCASE_SIZE : MODEL_SIZE;
    }

    /** Reads as much of a model as these options show, or makes the showcase. */
    public Subject load(@Nullable Path model) {
        ReadOptions options = loading.readOptions()
                .withMaps(
                        look.surface.materials == SurfaceOptions.Materials.PLAIN
                                ? ReadOptions.Maps.BASE_COLOR
                                : ReadOptions.Maps.ALL);
        return Subject.load(model, look.engine.threads == 1 ? options.withExecutor(Runnable::run) : options);
    }

    /** Returns the image that {@code --texture} names, reading it once. */
    public synchronized @Nullable Texture texture() {
        if (texture == null && look.surface.texture != null) {
            try {
                texture = loading.readTexture(look.surface.texture);
            } catch (IOException e) {
                throw new Failure(Failure.describe(e, look.surface.texture), e);
            }
        }
        return texture;
    }

    public List<String> warnings(Subject subject) {
        List<String> warnings = new ArrayList<>(subject.warnings());
        warnings.addAll(look.surface.texture == null ? List.of() : subject.textureWarnings());
        return warnings;
    }

    /** Returns every file that a picture of the subject is made from. */
    public List<Path> inputs(Subject subject) {
        List<Path> inputs = new ArrayList<>(subject.files());
        if (look.surface.texture != null) {
            inputs.add(look.surface.texture);
        }
        return inputs;
    }

    public Shot shot(Subject subject, Size size) {
        Scene dressed = subject.dress(look.surface, texture());
        return Shot.of(dressed, subject.camera(camera, dressed, size.aspect()), look);
    }
}
