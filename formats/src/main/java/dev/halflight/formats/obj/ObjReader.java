package dev.halflight.formats.obj;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.IntList;
import dev.halflight.formats.input.TextScanner;
import dev.halflight.formats.model.Polygon;
import dev.halflight.formats.model.Reading;
import dev.halflight.scene.Topology;
import java.util.HashMap;
import java.util.Map;

/** Reads the statements of a Wavefront OBJ file. */
public final class ObjReader {
    private final TextScanner text;
    private final Reading reading;
    private final MaterialLibrary materials;
    private final ObjGeometry geometry = new ObjGeometry();
    private final Polygon polygon = new Polygon((vertex, axis) -> geometry.positions.get(3 * vertex + axis));
    // The corners of the present statement. Coordinates and normals count from 1, and 0 means none.
    private final IntList vertices = new IntList(16);
    private final IntList uvs = new IntList(16);
    private final IntList normals = new IntList(16);
    private final Map<String, Integer> smoothingGroups = new HashMap<>();
    private final float[] extras = new float[4];
    private int material;
    private int smoothingGroup;
    private int primitives;
    private final long primitivesAllowed;

    private ObjReader(byte[] bytes, String name, Reading reading) {
        this.text = new TextScanner(bytes);
        this.reading = reading;
        materials = new MaterialLibrary(name, reading);
        primitivesAllowed = reading.primitiveBudget().left();
    }

    public static void read(byte[] bytes, String name, Reading reading) {
        ObjReader reader = new ObjReader(bytes, name, reading);
        while (reader.text.nextWord()) {
            reader.statement();
            reader.text.skipLine();
        }
        if (reader.geometry.positions.size() == 0) {
            throw new BadInput("it has no vertices, so it is not an OBJ model");
        }
        reading.primitiveBudget().spend(reader.primitives);
        reader.geometry.addInstances(reader.materials, reading);
    }

    private void statement() {
        if (text.accept("v")) {
            vertex();
        } else if (text.accept("f")) {
            face();
        } else if (text.accept("vn")) {
            for (int axis = 0; axis < 3; axis++) {
                geometry.normals.add((float) text.number());
            }
        } else if (text.accept("vt")) {
            geometry.uvs.add((float) text.number());
            geometry.uvs.add(text.hasWord() ? (float) text.number() : 0);
        } else {
            rareStatement(text.keyword());
        }
    }

    private void rareStatement(String keyword) {
        switch (keyword) {
            case "l" -> marks(Topology.LINES);
            case "p" -> marks(Topology.POINTS);
            case "s" -> smoothing(text.keyword());
            case "usemtl" -> material = materials.use(text.rawLine());
            case "mtllib" -> materials.load(TextScanner.decode(text.rawLine()));
            case "curv", "curv2", "surf" -> reading.warnings().add("free-form curves and surfaces are left out");
            case "g",
                    "o",
                    "mg",
                    "vp",
                    "cstype",
                    "deg",
                    "bmat",
                    "step",
                    "parm",
                    "trim",
                    "hole",
                    "scrv",
                    "sp",
                    "end",
                    "con",
                    "lod",
                    "bevel",
                    "c_interp",
                    "d_interp",
                    "ctech",
                    "stech",
                    "maplib",
                    "usemap",
                    "shadow_obj",
                    "trace_obj" -> text.rawLine();
            default -> {
                if (!BadInput.printable(keyword).equals(keyword)) {
                    throw text.fault("this is binary data, not the text of an OBJ file");
                }
                reading.warnings().add("the unknown statement " + BadInput.quote(keyword) + " is ignored");
            }
        }
    }

    /** After x, y and z may come a weight, which only curves use, or a colour, whose alpha is ignored. */
    private void vertex() {
        for (int axis = 0; axis < 3; axis++) {
            geometry.positions.add(text.number());
        }
        int count = 0;
        while (count < extras.length && text.hasWord()) {
            extras[count++] = (float) text.number();
        }
        if (count >= 3) {
            geometry.colorLastVertex(extras[0], extras[1], extras[2]);
        }
    }

    private void smoothing(String name) {
        boolean off = name.isEmpty() || name.equals("off") || name.equals("0") || name.equals("null");
        smoothingGroup = off ? 0 : smoothingGroups.computeIfAbsent(name, _ -> smoothingGroups.size() + 1);
        geometry.hasSmoothingGroups = true;
    }

    private void face() {
        readCorners();
        if (vertices.size() < 3) {
            if (text.remaining() == 0) {
                throw text.fault("the file ends inside a face");
            }
            reading.warnings().add("faces with fewer than three corners are left out");
            return;
        }
        count(vertices.size() - 2);
        ObjGeometry.Elements triangles = geometry.of(Topology.TRIANGLES);
        triangles.startRun(material, smoothingGroup);
        if (vertices.size() == 3 && geometry.uvs.size() == 2 && geometry.normals.size() == 3) {
            // Scans, the largest files, are triangles with positions only.
            triangles.addTriangle(vertices.get(0), vertices.get(1), vertices.get(2));
            return;
        }
        IntList corners;
        try {
            corners = polygon.triangulate(vertices);
        } catch (BadInput e) {
            throw text.fault(e.reason());
        }
        for (int i = 0; i < corners.size(); i++) {
            addCorner(triangles, corners.get(i));
        }
    }

    private void marks(Topology topology) {
        readCorners();
        ObjGeometry.Elements marks = geometry.of(topology);
        marks.startRun(material, 0);
        int width = topology.verticesPerPrimitive();
        for (int first = 0; first + width <= vertices.size(); first++) {
            count(1);
            for (int corner = first; corner < first + width; corner++) {
                addCorner(marks, corner);
            }
        }
    }

    private void addCorner(ObjGeometry.Elements elements, int corner) {
        elements.add(vertices.get(corner), uvs.get(corner), normals.get(corner));
    }

    private void count(int added) {
        primitives += added;
        if (primitives > primitivesAllowed) {
            reading.primitiveBudget().spend(primitives);
        }
    }

    private void readCorners() {
        vertices.clear();
        uvs.clear();
        normals.clear();
        while (text.hasWord()) {
            int vertex = index("vertex", geometry.positions.size() / 3);
            if (vertex == 0) {
                throw text.fault("there is no vertex 0; they count from 1");
            }
            int uv = 0;
            int normal = 0;
            if (text.accept('/')) {
                boolean noUv = text.accept('/');
                uv = noUv ? 0 : optionalIndex("texture coordinate", geometry.uvs.size() / 2 - 1);
                normal = noUv || text.accept('/') ? optionalIndex("normal", geometry.normals.size() / 3 - 1) : 0;
            }
            if (!text.atWordEnd()) {
                throw text.expected("a corner such as 1/2/3");
            }
            vertices.add(vertex - 1);
            uvs.add(uv);
            normals.add(normal);
        }
    }

    /** Some exporters write these indices although the file has no such data at all. */
    private int optionalIndex(String kind, int count) {
        if (text.atWordEnd()) {
            return 0;
        }
        if (count == 0) {
            if (text.integer() != 0) {
                reading.warnings().add("faces refer to a " + kind + " where the file has none");
            }
            return 0;
        }
        return index(kind, count);
    }

    private int index(String kind, int count) {
        int index = text.integer();
        if (index > count || index < -count) {
            throw text.fault(kind + " " + index + " is out of range: there are " + count + " so far");
        }
        return index < 0 ? count + 1 + index : index;
    }
}
