package dev.halflight.viewer.cli;

import dev.halflight.formats.Model;
import dev.halflight.formats.Models;
import dev.halflight.scene.Bounds;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.TextureMap;
import dev.halflight.scene.Topology;
import dev.halflight.viewer.options.LightingModel;
import dev.halflight.viewer.options.LoadingOptions;
import dev.halflight.viewer.options.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes a model. */
@Command(description = "Print a model's triangles, bounds, materials and warnings.")
final class InfoCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "MODEL", description = "An OBJ, glTF, GLB, STL or PLY file.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private LoadingOptions loading = new LoadingOptions();

    InfoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Map<String, @Nullable Object> facts = describe(Models.read(file, Usage.checked(loading::readOptions)));
        if (json) {
            terminal.data(Json.of(facts));
            return 0;
        }
        facts.forEach((name, value) -> {
            terminal.data(name + ": " + (value instanceof List<?> items ? items.size() : text(value)));
            if (value instanceof List<?> items) {
                items.forEach(item -> terminal.data("  " + text(item)));
            }
        });
        return 0;
    }

    private Map<String, @Nullable Object> describe(Model model) {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        facts.put("file", file.toString());
        facts.put("format", Values.text(model.format()));
        facts.put("triangles", model.triangleCount());
        facts.put("lines", count(model, Topology.LINES));
        facts.put("points", count(model, Topology.POINTS));
        facts.put("vertices", meshes(model).mapToLong(Mesh::vertexCount).sum());
        facts.put("instances", model.instances().size());
        facts.put("bounds", model.bounds().isEmpty() ? null : describe(model.bounds()));
        facts.put("lights", model.lights().size());
        facts.put(
                "cameras", model.cameras().stream().map(Model.NamedCamera::name).toList());
        facts.put(
                "materials",
                model.materials().stream().map(InfoCommand::describe).toList());
        facts.put("warnings", model.warnings());
        return facts;
    }

    private static Map<String, Object> describe(Bounds bounds) {
        Map<String, Object> corners = new LinkedHashMap<>();
        corners.put("min", List.of(bounds.minX(), bounds.minY(), bounds.minZ()));
        corners.put("max", List.of(bounds.maxX(), bounds.maxY(), bounds.maxZ()));
        return corners;
    }

    private static Map<String, Object> describe(Material material) {
        Color tint = material.tint();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", material.name());
        facts.put(
                "shading",
                Arrays.stream(LightingModel.values())
                        .filter(each -> each.shading().equals(material.shading()))
                        .map(Values::text)
                        .findFirst()
                        .orElse("other"));
        facts.put("tint", Values.text(tint));
        facts.put("alpha", Values.text(material.alphaMode()));
        facts.put("double_sided", material.doubleSided());
        describe("albedo_map", material.albedoMap(), facts);
        describe("normal_map", material.normalMap(), facts);
        describe("metallic_roughness_map", material.metallicRoughnessMap(), facts);
        describe("occlusion_map", material.occlusionMap(), facts);
        describe("emissive_map", material.emissiveMap(), facts);
        return facts;
    }

    private static void describe(String role, @Nullable TextureMap map, Map<String, Object> facts) {
        if (map != null) {
            facts.put(role, map.texture().width() + "x" + map.texture().height());
        }
    }

    private static long count(Model model, Topology topology) {
        return meshes(model)
                .filter(mesh -> mesh.topology() == topology)
                .mapToLong(Mesh::primitiveCount)
                .sum();
    }

    private static Stream<Mesh> meshes(Model model) {
        return model.instances().stream().map(Instance::mesh);
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> field.getKey() + " " + text(field.getValue()))
                    .collect(Collectors.joining("; "));
        }
        return value == null ? "none" : value.equals("") ? "(unnamed)" : value.toString();
    }
}
