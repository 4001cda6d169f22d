package dev.halflight.formats;

import dev.halflight.scene.Bounds;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.StudioLights;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What a model file holds, in the file's own coordinates. It is immutable.
 *
 * {@snippet :
 * Model model = Models.read(Path.of("helmet.glb"));
 * Camera camera = model.camera(1);
 * try (Renderer renderer = Renderer.create()) {
 *     Images.write(renderer.render(model.scene(camera), camera, 1024, 1024), Path.of("helmet.png"));
 * }
 * }
 *
 * @param instances those that use the same mesh, material or texture share one object
 * @param lights the file's own, often none
 * @param cameras the file's own, often none
 * @param warnings what was missing or left out, each as one printable line
 * @param files the real paths of the model and of the files it refers to, which no output should replace; empty for a
 *     model read from a stream
 */
public record Model(
        Format format,
        List<Instance> instances,
        List<Light> lights,
        List<NamedCamera> cameras,
        List<String> warnings,
        List<Path> files) {
    /** The kinds of model file. */
    public enum Format {
        OBJ,
        /** Both {@code .gltf} and {@code .glb}. */
        GLTF,
        STL,
        PLY
    }

    /** A camera of the file, with its name or an empty one. */
    public record NamedCamera(String name, Camera camera) {}

    public Model {
        Objects.requireNonNull(format, "format");
        instances = List.copyOf(instances);
        lights = List.copyOf(lights);
        cameras = List.copyOf(cameras);
        warnings = List.copyOf(warnings);
        files = List.copyOf(files);
    }

    /** Returns which way is up by the format's custom: +Z for STL and +Y for the others. */
    public Vector3dc up() {
        return format == Format.STL ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0);
    }

    /** Returns a camera that frames the model tightly in a picture whose width is {@code aspect} times its height. */
    public Camera camera(double aspect) {
        return Framing.DEFAULT.withUp(up()).camera(Scene.of(instances), aspect);
    }

    /**
     * Returns the model in the studio's light for this view. The file's {@link #lights()} are left out: exporters
     * disagree about their units by factors of hundreds, so they often leave a picture black or white.
     */
    public Scene scene(Camera camera) {
        return StudioLights.light(Scene.of(instances), camera);
    }

    /** Returns the materials in use, in the order of their first use. */
    public List<Material> materials() {
        return instances.stream().map(Instance::material).distinct().toList();
    }

    /** Returns the number of triangles drawn, degenerate ones included. */
    public long triangleCount() {
        return Scene.of(instances).triangleCount();
    }

    /** Returns the union of the instances' bounds. */
    public Bounds bounds() {
        return Scene.of(instances).bounds();
    }
}
