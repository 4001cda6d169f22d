package dev.halflight.formats.gltf;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.model.Placed;
import dev.halflight.formats.model.Reading;
import dev.halflight.scene.Bounds;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Reads one scene of a glTF 2.0 or GLB file. */
public final class GltfReader {
    private static final String INSTANCING = "EXT_mesh_gpu_instancing";
    private static final String LIGHTS = "KHR_lights_punctual";
    private static final Set<String> EXTENSIONS = Set.of(
            INSTANCING,
            LIGHTS,
            "EXT_texture_webp",
            "KHR_materials_emissive_strength",
            "KHR_materials_unlit",
            "KHR_mesh_quantization",
            "KHR_texture_transform");

    private record Drawn(Json primitive, Primitives.Built built, Matrix4dc worldFromMesh) {}

    private final Document document;
    private final Reading reading;
    private final Hierarchy hierarchy;
    private final Primitives primitives;
    private final Materials materials;
    private final Map<Json, Skin> skins = new HashMap<>();

    private GltfReader(Document document, int maxDepth, Reading reading) {
        this.document = document;
        this.reading = reading;
        hierarchy = new Hierarchy(document.get("nodes"), maxDepth);
        primitives = new Primitives(document, reading.normals());
        materials = new Materials(document, reading);
    }

    public static void read(byte[] bytes, @Nullable Integer scene, int maxDepth, Reading reading) {
        Document document = new Document(bytes, reading.assets());
        Json version = document.get("asset").get("version");
        if (!version.text().startsWith("2")) {
            throw version.fault("only glTF 2 is supported, but the version is " + BadInput.quote(version.text()));
        }
        for (Json required : document.get("extensionsRequired").list()) {
            if (!EXTENSIONS.contains(required.text())) {
                throw required.fault("the required extension " + BadInput.quote(required.text()) + " is not supported");
            }
        }
        for (Json used : document.get("extensionsUsed").list()) {
            if (!EXTENSIONS.contains(used.text())) {
                reading.warnings().add("the optional extension " + BadInput.quote(used.text()) + " is ignored");
            }
        }
        new GltfReader(document, maxDepth, reading).readScene(scene);
    }

    /** Counts first, so that the limits refuse early and images decode while meshes are built. */
    private void readScene(@Nullable Integer chosen) {
        int[] nodes = hierarchy.nodesOf(scene(chosen));
        for (int index : nodes) {
            plan(node(index));
        }
        List<Drawn> drawn = new ArrayList<>();
        for (int index : nodes) {
            place(node(index), hierarchy.worldFrom(index), drawn);
        }
        for (Drawn each : drawn) {
            reading.instances().add(new Instance(each.built.mesh(), materials.get(each.primitive), each.worldFromMesh));
        }
        Bounds bounds = Scene.of(reading.instances()).bounds();
        Arrays.sort(nodes);
        for (int index : nodes) {
            addFixtures(node(index), hierarchy.worldFrom(index), bounds);
        }
        mentionFiles("buffers");
        mentionFiles("images");
    }

    private @Nullable Json scene(@Nullable Integer chosen) {
        Json scenes = document.get("scenes");
        if (chosen != null) {
            if (chosen < 0 || chosen >= scenes.list().size()) {
                throw scenes.fault("there is no scene " + chosen + " among the "
                        + scenes.list().size());
            }
            return scenes.list().get(chosen);
        }
        if (scenes.list().isEmpty()) {
            return null;
        }
        return document.get("scene").exists()
                ? document.get("scene").in(scenes)
                : scenes.list().getFirst();
    }

    private Json node(int index) {
        return document.get("nodes").list().get(index);
    }

    private List<Json> primitivesOf(Json node) {
        return node.get("mesh").exists()
                ? node.get("mesh").in(document.get("meshes")).get("primitives").list()
                : List.of();
    }

    private void plan(Json node) {
        long copies = copiesOf(node);
        for (Json primitive : primitivesOf(node)) {
            reading.instanceBudget().spend(Math.max(1, copies));
            reading.primitiveBudget().spend(copies * primitives.count(primitive));
            materials.start(primitive);
        }
    }

    private int copiesOf(Json node) {
        Json attributes = node.extension(INSTANCING).get("attributes");
        for (String name : List.of("TRANSLATION", "ROTATION", "SCALE")) {
            if (attributes.get(name).exists()) {
                return attributes
                        .get(name)
                        .in(document.get("accessors"))
                        .get("count")
                        .integer();
            }
        }
        return 1;
    }

    private void place(Json node, Matrix4dc worldFromNode, List<Drawn> drawn) {
        if (primitivesOf(node).isEmpty()) {
            return;
        }
        Json weights = node.get("weights").exists()
                ? node.get("weights")
                : node.get("mesh").in(document.get("meshes")).get("weights");
        Skin skin = node.get("skin").exists()
                ? skins.computeIfAbsent(
                        node.get("skin").in(document.get("skins")), json -> new Skin(json, document, hierarchy))
                : null;
        List<Matrix4d> copies = copyTransforms(node);
        for (Json primitive : primitivesOf(node)) {
            if (primitives.count(primitive) == 0) {
                continue;
            }
            Primitives.Built built = primitives.get(primitive, weights, skin, materials.hasNormalMap(primitive));
            for (Matrix4d nodeFromCopy : copies) {
                // A skinned mesh follows its joints, and not its node.
                Matrix4d transform = built.skinned() ? new Matrix4d() : new Matrix4d(worldFromNode);
                if (!transform.mul(nodeFromCopy).mul(built.nodeFromMesh()).isFinite()) {
                    throw node.fault("its transform is not finite");
                }
                drawn.add(new Drawn(primitive, built, transform));
            }
        }
    }

    private List<Matrix4d> copyTransforms(Json node) {
        Json attributes = node.extension(INSTANCING).get("attributes");
        int count = copiesOf(node);
        double[][] translations = rows(attributes.get("TRANSLATION"), count, 0, 0, 0);
        double[][] rotations = rows(attributes.get("ROTATION"), count, 0, 0, 0, 1);
        double[][] scales = rows(attributes.get("SCALE"), count, 1, 1, 1);
        List<Matrix4d> transforms = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            transforms.add(Hierarchy.transform(translations[i], rotations[i], scales[i]));
        }
        return transforms;
    }

    private double[][] rows(Json index, int count, double... absent) {
        int width = absent.length;
        float[] values =
                index.exists() ? new Accessor(document, index).atLeast(count).floats(width, null) : null;
        double[][] rows = new double[count][];
        Arrays.setAll(
                rows,
                i -> values == null ? absent : Placed.widened(Arrays.copyOfRange(values, width * i, width * (i + 1))));
        return rows;
    }

    /** A light or camera that makes no sense is no reason to refuse the model. */
    private void addFixtures(Json node, Matrix4dc worldFromNode, Bounds bounds) {
        try {
            Json light = node.extension(LIGHTS).get("light");
            if (light.exists()) {
                reading.lights()
                        .add(Fixtures.light(
                                light.in(document.get("extensions").get(LIGHTS).get("lights")), worldFromNode));
            }
            if (node.get("camera").exists()) {
                Json camera = node.get("camera").in(document.get("cameras"));
                String name = camera.name().isEmpty() ? node.name() : camera.name();
                reading.cameras().add(Map.entry(name, Fixtures.camera(camera, worldFromNode, bounds)));
            }
        } catch (IllegalArgumentException e) {
            reading.warnings().add("the light or camera of " + node.path() + " is left out: " + e.getMessage());
        }
    }

    private void mentionFiles(String array) {
        for (Json element : document.get(array).list()) {
            String uri = element.get("uri").text();
            if (!uri.isEmpty() && !Document.isEmbedded(uri)) {
                reading.assets().mention("", uri);
            }
        }
    }
}
