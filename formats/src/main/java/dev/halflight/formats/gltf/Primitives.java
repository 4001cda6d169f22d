package dev.halflight.formats.gltf;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.model.NormalRule;
import dev.halflight.formats.model.Placed;
import dev.halflight.formats.model.Subsets;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Topology;
import dev.halflight.surface.Directions;
import dev.halflight.surface.NormalGenerator;
import dev.halflight.surface.VertexArrays;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Makes meshes of glTF primitives, in their default pose. Those that use the same accessors share a mesh. */
final class Primitives {
    /** A mesh, and the way back to its node's coordinates, or to the world's if it is skinned. */
    record Built(Mesh mesh, Matrix4dc nodeFromMesh, boolean skinned) {}

    private record Key(
            Map<String, Integer> accessors,
            int indices,
            Mode mode,
            @Nullable Json morphed,
            List<Double> weights,
            @Nullable Skin skin,
            boolean normalMapped) {}

    private final Document document;
    private final NormalRule rule;
    private final Subsets subsets = new Subsets();
    private final Map<Key, Built> built = new HashMap<>();
    private int largestSubsetSource;

    Primitives(Document document, NormalRule rule) {
        this.document = document;
        this.rule = rule;
    }

    /** Counts triangles, lines or points without reading any data. */
    int count(Json primitive) {
        Json position = primitive.get("attributes").get("POSITION");
        Json source = primitive.get("indices").exists() ? primitive.get("indices") : position;
        return position.exists()
                ? Mode.of(primitive)
                        .primitiveCount(source.in(document.get("accessors"))
                                .get("count")
                                .integer())
                : 0;
    }

    Built get(Json primitive, Json weights, @Nullable Skin skin, boolean normalMapped) {
        Json attributes = primitive.get("attributes");
        int targets =
                Math.min(weights.list().size(), primitive.get("targets").list().size());
        document.spendNumbers(attributes.names().size() + targets, primitive);
        Map<String, Integer> accessors = new HashMap<>();
        attributes
                .names()
                .forEach(name -> accessors.put(name, attributes.get(name).integer(-1)));
        List<Double> amounts = new ArrayList<>();
        weights.list().subList(0, targets).forEach(weight -> amounts.add(weight.number()));
        Key key = new Key(
                accessors,
                primitive.get("indices").integer(-1),
                Mode.of(primitive),
                targets > 0 ? primitive : null,
                amounts,
                attributes.get("JOINTS_0").exists() ? skin : null,
                normalMapped);
        return built.computeIfAbsent(key, _ -> build(primitive, key));
    }

    private Built build(Json primitive, Key key) {
        Json attributes = primitive.get("attributes");
        Accessor position = new Accessor(document, attributes.get("POSITION"));
        int count = position.count();
        int[] indices;
        int[] rows = null;
        if (key.indices < 0) {
            document.spendNumbers(count, primitive);
            indices = key.mode.expand(VertexArrays.inOrder(count));
        } else {
            indices = key.mode.expand(new Accessor(document, primitive.get("indices")).indices(count));
            // Some exporters put all vertices in one accessor, of which each primitive uses a few.
            if (indices.length < count) {
                document.spendNumbers(Math.max(0, count - largestSubsetSource), primitive);
                largestSubsetSource = Math.max(count, largestSubsetSource);
                rows = subsets.renumber(indices, count);
            }
        }
        VertexArrays mesh = new VertexArrays(indices, position.floats(3, rows));
        mesh.normals = read(attributes.get("NORMAL"), 3, count, rows);
        mesh.tangents = mesh.normals == null ? null : read(attributes.get("TANGENT"), 4, count, rows);
        mesh.uv0 = read(attributes.get("TEXCOORD_0"), 2, count, rows);
        mesh.uv1 = read(attributes.get("TEXCOORD_1"), 2, count, rows);
        mesh.colors = read(attributes.get("COLOR_0"), 4, count, rows);
        for (int i = 0; i < key.weights.size(); i++) {
            double weight = key.weights.get(i);
            Json target = primitive.get("targets").list().get(i);
            if (weight != 0) {
                morph(mesh.positions, 3, read(target.get("POSITION"), 3, count, rows), weight);
                morph(mesh.normals, 3, read(target.get("NORMAL"), 3, count, rows), weight);
                morph(mesh.tangents, 4, read(target.get("TANGENT"), 3, count, rows), weight);
            }
        }
        double[] posed = key.skin == null ? null : key.skin.pose(mesh, attributes, count, rows);
        Placed placed;
        try {
            placed = posed == null ? Placed.of(mesh.positions, indices) : Placed.of(posed, indices);
        } catch (BadInput e) {
            throw e.inside(primitive.path());
        }
        mesh.positions = placed.positions();
        tidy(mesh, key);
        return new Built(Mesh.adopt(key.mode.topology(), mesh), placed.fileFromMesh(), posed != null);
    }

    private void tidy(VertexArrays mesh, Key key) {
        flipV(mesh.uv0);
        flipV(mesh.uv1);
        for (int i = 0; mesh.colors != null && i < mesh.colors.length; i++) {
            mesh.colors[i] = Defaults.unit(mesh.colors[i]);
        }
        // glTF's bitangent points up the image, as ours does, so tangents need no flip.
        if (mesh.tangents != null) {
            Directions.normalizeAll(Defaults.finite(mesh.tangents), 4);
        }
        if (key.mode.topology() != Topology.TRIANGLES) {
            NormalRule.applyToMarks(mesh);
        } else if (key.normalMapped) {
            // A normal map needs vertex normals, even flat ones.
            rule.apply(mesh, () -> NormalGenerator.byCrease(mesh.positions, mesh.indices, 0));
        } else {
            rule.applyOrFlat(mesh);
        }
    }

    private float @Nullable [] read(Json index, int columns, int vertexCount, int @Nullable [] rows) {
        if (!index.exists()) {
            return null;
        }
        Accessor accessor = new Accessor(document, index).atLeast(vertexCount);
        if (accessor.count() > vertexCount) {
            throw index.fault("it has " + accessor.count() + " elements, but POSITION has " + vertexCount);
        }
        return accessor.floats(columns, rows);
    }

    private static void morph(float @Nullable [] values, int width, float @Nullable [] moves, double weight) {
        for (int i = 0; values != null && moves != null && i < moves.length; i++) {
            values[i / 3 * width + i % 3] += (float) (weight * moves[i]);
        }
    }

    private static void flipV(float @Nullable [] uv) {
        if (uv != null) {
            Defaults.finite(uv);
            for (int i = 1; i < uv.length; i += 2) {
                uv[i] = 1 - uv[i];
            }
        }
    }
}
