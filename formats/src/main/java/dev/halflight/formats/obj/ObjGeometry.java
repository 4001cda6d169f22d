package dev.halflight.formats.obj;

import dev.halflight.formats.input.DoubleList;
import dev.halflight.formats.input.FloatList;
import dev.halflight.formats.input.IntList;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.model.NormalRule;
import dev.halflight.formats.model.Placed;
import dev.halflight.formats.model.Reading;
import dev.halflight.formats.model.Subsets;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Topology;
import dev.halflight.surface.CornerValues;
import dev.halflight.surface.NormalGenerator;
import dev.halflight.surface.VertexArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The separately indexed data of an OBJ file, which becomes one mesh for each topology and material. */
final class ObjGeometry {
    /** Corners from {@code start} up to the next run's. */
    private record Run(int start, int material, int smoothingGroup) {}

    /** The corners of one topology. The lists of coordinates and normals end with the last corner that has one. */
    static final class Elements {
        private final IntList vertices = new IntList(0);
        private final IntList uvs = new IntList(0);
        private final IntList normals = new IntList(0);
        private final List<Run> runs = new ArrayList<>();

        void startRun(int material, int smoothingGroup) {
            if (runs.isEmpty()
                    || runs.getLast().material != material
                    || runs.getLast().smoothingGroup != smoothingGroup) {
                runs.add(new Run(vertices.size(), material, smoothingGroup));
            }
        }

        void add(int vertex, int uv, int normal) {
            if (uv != 0) {
                uvs.padTo(vertices.size(), 0);
                uvs.add(uv);
            }
            if (normal != 0) {
                normals.padTo(vertices.size(), 0);
                normals.add(normal);
            }
            vertices.add(vertex);
        }

        void addTriangle(int first, int second, int third) {
            vertices.add(first, second, third);
        }

        private int endOf(int run) {
            return run + 1 < runs.size() ? runs.get(run + 1).start : vertices.size();
        }
    }

    final DoubleList positions = new DoubleList(1024);
    /** Row 0 of the coordinates and the normals is zero, for the corners that have none. */
    final FloatList uvs = new FloatList(1024);

    final FloatList normals = new FloatList(1024);
    boolean hasSmoothingGroups;

    private final FloatList colors = new FloatList(0);
    private final Elements points = new Elements();
    private final Elements lines = new Elements();
    private final Elements triangles = new Elements();

    ObjGeometry() {
        uvs.padTo(2, 0);
        normals.padTo(3, 0);
    }

    Elements of(Topology topology) {
        return topology == Topology.TRIANGLES ? triangles : topology == Topology.LINES ? lines : points;
    }

    /** Vertices without a colour hold NaN until the range of the others is known, and are then white. */
    void colorLastVertex(float red, float green, float blue) {
        colors.padTo(4 * (positions.size() / 3 - 1), Float.NaN);
        colors.add(red);
        colors.add(green);
        colors.add(blue);
        colors.add(1);
    }

    void addInstances(MaterialLibrary materials, Reading reading) {
        if (triangles.vertices.size() + lines.vertices.size() + points.vertices.size() == 0) {
            makePointCloud(reading);
        }
        int[][] indices = {triangles.vertices.toArray(), lines.vertices.toArray(), points.vertices.toArray()};
        Topology[] topologies = {Topology.TRIANGLES, Topology.LINES, Topology.POINTS};
        Placed placed = Placed.of(positions.toArray(), indices);
        float[] rgba = vertexColors();
        for (int i = 0; i < indices.length; i++) {
            if (indices[i].length > 0) {
                VertexArrays whole = new VertexArrays(indices[i], placed.positions());
                whole.colors = rgba;
                whole.srgbColors = true;
                joinAttributes(topologies[i], whole, reading.normals());
                for (Map.Entry<Integer, VertexArrays> part :
                        byMaterial(of(topologies[i]), whole).entrySet()) {
                    reading.instanceBudget().spend(1);
                    Mesh mesh = Mesh.adopt(topologies[i], part.getValue());
                    reading.instances()
                            .add(new Instance(mesh, materials.get(part.getKey(), mesh), placed.fileFromMesh()));
                }
            }
        }
    }

    private void makePointCloud(Reading reading) {
        int count = positions.size() / 3;
        reading.primitiveBudget().spend(count);
        reading.warnings().add("it has no faces, so its vertices are drawn as points");
        boolean hasNormals = normals.size() / 3 - 1 == count;
        points.startRun(0, 0);
        for (int vertex = 0; vertex < count; vertex++) {
            points.add(vertex, 0, hasNormals ? vertex + 1 : 0);
        }
    }

    private float @Nullable [] vertexColors() {
        if (colors.size() == 0) {
            return null;
        }
        colors.padTo(positions.size() / 3 * 4, Float.NaN);
        float[] rgba = colors.toArray();
        float[] scaled = Defaults.unitColors(rgba.clone());
        for (int i = 0; i < rgba.length; i++) {
            scaled[i] = Float.isNaN(rgba[i]) ? 1 : scaled[i];
        }
        return scaled;
    }

    private void joinAttributes(Topology topology, VertexArrays whole, NormalRule rule) {
        Elements elements = of(topology);
        int[] fileIndices = whole.indices;
        float[] filePositions = whole.positions;
        if (elements.uvs.size() > 0) {
            elements.uvs.padTo(fileIndices.length, 0);
            whole.uv0 = whole.splitBy(new CornerValues(Defaults.finite(uvs.toArray()), 2, elements.uvs.toArray()));
        }
        if (elements.normals.size() > 0) {
            elements.normals.padTo(fileIndices.length, 0);
            whole.normals = whole.splitBy(new CornerValues(normals.toArray(), 3, elements.normals.toArray()));
        }
        if (topology != Topology.TRIANGLES) {
            NormalRule.applyToMarks(whole);
        } else if (hasSmoothingGroups) {
            rule.apply(whole, () -> groupNormals(filePositions, fileIndices));
        } else {
            rule.applyOrCrease(whole);
        }
    }

    private @Nullable CornerValues groupNormals(float[] filePositions, int[] fileIndices) {
        int[] groups = new int[fileIndices.length / 3];
        boolean anySmooth = false;
        for (int i = 0; i < triangles.runs.size(); i++) {
            Run run = triangles.runs.get(i);
            Arrays.fill(groups, run.start / 3, triangles.endOf(i) / 3, run.smoothingGroup);
            anySmooth |= run.smoothingGroup != 0;
        }
        return anySmooth ? NormalGenerator.byGroup(filePositions, fileIndices, groups) : null;
    }

    private static Map<Integer, VertexArrays> byMaterial(Elements elements, VertexArrays whole) {
        int first = elements.runs.getFirst().material;
        if (elements.runs.stream().allMatch(run -> run.material == first)) {
            return Map.of(first, whole);
        }
        Map<Integer, IntList> corners = new LinkedHashMap<>();
        for (int i = 0; i < elements.runs.size(); i++) {
            Run run = elements.runs.get(i);
            int end = elements.endOf(i);
            IntList list = corners.computeIfAbsent(run.material, _ -> new IntList(end - run.start));
            for (int corner = run.start; corner < end; corner++) {
                list.add(whole.indices[corner]);
            }
        }
        Subsets subsets = new Subsets();
        Map<Integer, VertexArrays> parts = new LinkedHashMap<>();
        corners.forEach((material, list) -> {
            int[] indices = list.toArray();
            if (indices.length > 0) {
                parts.put(material, whole.select(subsets.renumber(indices, whole.vertexCount()), indices));
            }
        });
        return parts;
    }
}
