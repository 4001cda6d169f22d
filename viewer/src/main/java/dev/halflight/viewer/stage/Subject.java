package dev.halflight.viewer.stage;

import dev.halflight.formats.Model;
import dev.halflight.formats.Models;
import dev.halflight.formats.ReadException;
import dev.halflight.formats.ReadOptions;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import dev.halflight.viewer.options.CameraOptions;
import dev.halflight.viewer.options.SurfaceOptions;
import dev.halflight.viewer.showcase.Showcase;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is being pictured: a model file, or the showcase. One thread uses it at a time. */
public final class Subject {
    private final Scene scene;
    private final @Nullable Path file;
    private final @Nullable Model model;
    private final @Nullable Showcase showcase;
    private final Map<Mesh, Mesh> uncolored = new HashMap<>();

    private Subject(Scene scene, @Nullable Path file, @Nullable Model model, @Nullable Showcase showcase) {
        this.scene = scene;
        this.file = file;
        this.model = model;
        this.showcase = showcase;
    }

    public static Subject nothing() {
        return new Subject(Scene.of(), null, null, null);
    }

    /** Reads a model, or makes the showcase if there is no file. */
    public static Subject load(@Nullable Path file, ReadOptions options) {
        if (file == null) {
            Showcase showcase = new Showcase();
            return new Subject(showcase.exhibits(options.normals() == ReadOptions.Normals.FLAT), null, null, showcase);
        }
        try {
            Model model = Models.read(file, options);
            return new Subject(Scene.of(model.instances()).withLights(model.lights()), file, model, null);
        } catch (ReadException e) {
            throw new Failure(e.getMessage(), e);
        }
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Returns the model and the files that it refers to. */
    public List<Path> files() {
        return model == null ? List.of() : model.files();
    }

    public List<String> warnings() {
        return model == null
                ? List.of()
                : model.warnings().stream().map(each -> file + ": " + each).toList();
    }

    /** Returns what to say when a texture is laid on. */
    public List<String> textureWarnings() {
        return scene.instances().stream().anyMatch(each -> each.mesh().uv(0) != null)
                ? List.of()
                : List.of(file + ": has no texture coordinates, so a texture gives it only one colour");
    }

    /** Returns the scene with the options applied to each material; {@code image} is the texture that they name. */
    public Scene dress(SurfaceOptions options, @Nullable Texture image) {
        boolean plain = options.materials == SurfaceOptions.Materials.PLAIN;
        Map<Material, Material> restyled = new HashMap<>();
        List<Instance> instances = new ArrayList<>();
        for (Instance instance : scene.instances()) {
            Mesh mesh = instance.mesh();
            instances.add(new Instance(
                    plain && mesh.colors() != null ? uncolored.computeIfAbsent(mesh, Subject::withoutColors) : mesh,
                    restyled.computeIfAbsent(instance.material(), material -> options.restyle(material, image)),
                    instance.worldFromObject()));
        }
        return scene.withInstances(showcase == null ? instances : showcase.onCards(instances));
    }

    public Camera camera(CameraOptions options, Scene dressed, double aspect) {
        Framing usual = model == null ? Showcase.FRAMING : Framing.DEFAULT.withUp(model.up());
        return options.clip(
                options.fileCamera == null ? options.framing(usual).camera(dressed, aspect) : find(options.fileCamera));
    }

    private Camera find(String nameOrNumber) {
        List<Model.NamedCamera> cameras = model == null ? List.of() : model.cameras();
        List<String> known = new ArrayList<>();
        Camera numbered = null;
        for (Model.NamedCamera each : cameras) {
            if (each.name().equals(nameOrNumber)) {
                return each.camera();
            }
            numbered = nameOrNumber.equals(String.valueOf(known.size())) ? each.camera() : numbered;
            known.add((known.size() + " " + each.name()).strip());
        }
        if (numbered == null) {
            throw new Failure((file == null ? "the showcase" : file) + ": there is no camera '" + nameOrNumber
                    + "'; it has " + (known.isEmpty() ? "none" : String.join(", ", known)));
        }
        return numbered;
    }

    /** Keeps what a plain material reads. */
    private static Mesh withoutColors(Mesh mesh) {
        int[] indices = new int[mesh.indices().remaining()];
        mesh.indices().get(indices);
        Mesh.Builder copy = Mesh.builder().topology(mesh.topology()).indices(indices);
        copy(mesh.positions(), copy::positions);
        copy(mesh.normals(), copy::normals);
        copy(mesh.uv(0), copy::uv);
        copy(mesh.uv(1), copy::secondUv);
        return copy.build();
    }

    private static void copy(@Nullable FloatBuffer from, Consumer<float[]> to) {
        if (from != null) {
            float[] values = new float[from.remaining()];
            from.get(values);
            to.accept(values);
        }
    }
}
