package dev.halflight.formats.ply;

import dev.halflight.formats.image.TextureLoader.Pending;
import dev.halflight.formats.image.TextureLoader.Use;
import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.FloatList;
import dev.halflight.formats.input.IntList;
import dev.halflight.formats.input.TextScanner;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.model.NormalRule;
import dev.halflight.formats.model.Placed;
import dev.halflight.formats.model.Polygon;
import dev.halflight.formats.model.Reading;
import dev.halflight.formats.ply.PlyHeader.Element;
import dev.halflight.formats.ply.PlyHeader.Property;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.scene.Topology;
import dev.halflight.surface.CornerValues;
import dev.halflight.surface.VertexArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads PLY: its faces and strips, or else its edges, or else its vertices as points. */
public final class PlyReader {
    private final PlyValues values;
    private final Reading reading;
    private final PlyVertices points = new PlyVertices();
    private final VertexArrays mesh = new VertexArrays(new int[0], new float[0]);
    private final Polygon polygon = new Polygon(points::coordinate);
    private IntList triangles = new IntList(0);
    private final IntList edges = new IntList(0);
    /** Coordinates that faces carry, after a row of zeros for those that carry none. */
    private final FloatList faceUvs = new FloatList(0);

    private final IntList uvOfCorner = new IntList(0);
    private @Nullable CornerValues faceColors;

    private PlyReader(PlyValues values, Reading reading) {
        this.values = values;
        this.reading = reading;
        faceUvs.padTo(2, 0);
    }

    public static void read(byte[] bytes, Reading reading) {
        TextScanner text = new TextScanner(bytes);
        PlyHeader header = PlyHeader.read(text);
        String name = header.textureFile();
        Pending texture = name.isEmpty()
                ? Pending.NONE
                : reading.textures().start(reading.assets().find("", name), name, Use.BASE_COLOR);
        PlyReader reader = new PlyReader(new PlyValues(bytes, text, header.order()), reading);
        for (Element element : header.elements()) {
            reader.values.requireRoom(element);
            if (element.count() > 0 && !element.properties().isEmpty()) {
                reader.readElement(element);
            }
        }
        reader.addInstance(texture);
    }

    private void readElement(Element element) {
        Property[] properties = element.properties().toArray(new Property[0]);
        if (element.name().equals("vertex") && points.count() == 0) {
            points.read(element, values, mesh);
        } else if (element.name().equals("face") || element.name().equals("tristrips")) {
            readFaces(element, properties);
        } else {
            int from = element.name().equals("edge") ? element.find(false, "vertex1") : -1;
            int to = element.find(false, "vertex2");
            double[] row = new double[properties.length];
            for (int item = 0; item < element.count(); item++) {
                values.readRow(element, row);
                if (from >= 0 && to >= 0) {
                    edges.add(checked(row[from]));
                    edges.add(checked(row[to]));
                }
            }
        }
    }

    private void readFaces(Element element, Property[] properties) {
        int indexList = element.find(true, "vertex_indices", "vertex_index");
        int uvList = element.find(true, "texcoord");
        if (indexList < 0) {
            throw new BadInput("header", "the faces have no vertex_indices");
        }
        boolean strips = element.name().equals("tristrips");
        if (triangles.size() == 0) {
            // Two faces for each vertex is usual, and bounds what a false count can reserve.
            triangles = new IntList((int) Math.min(3L * element.count(), 6L * points.count() + 1024));
        }
        Columns colors = Columns.colors(element);
        boolean colored = mesh.colors == null && triangles.size() == 0 && colors.values() != null;
        IntList faceOfCorner = new IntList(0);
        IntList vertices = new IntList(16);
        double[] row = new double[properties.length];
        long allowed = 3 * Math.min(reading.primitiveBudget().left(), Integer.MAX_VALUE);
        int plain = properties.length == 1 && !strips
                ? values.plainTriangles(properties[0], element.count(), points.count(), triangles)
                : 0;
        for (int face = plain; face < element.count() && triangles.size() <= allowed; face++) {
            int firstUv = faceUvs.size() / 2;
            for (int i = 0; i < row.length; i++) {
                if (i == indexList) {
                    readIndices(properties[i], strips, vertices);
                } else if (i == uvList) {
                    readUvs(properties[i]);
                } else {
                    row[i] = values.read(properties[i]);
                }
            }
            if (strips) {
                addStrips(vertices);
            } else {
                addFace(vertices, faceUvs.size() / 2 - firstUv == vertices.size() ? firstUv : 0);
            }
            if (colored) {
                colors.take(face, row);
                faceOfCorner.padTo(triangles.size(), face);
            }
        }
        if (triangles.size() > allowed) {
            reading.primitiveBudget().spend(triangles.size() / 3);
        }
        faceColors =
                colored ? new CornerValues(Objects.requireNonNull(colors.values()), 4, faceOfCorner.toArray()) : null;
    }

    private int lengthOf(Property list) {
        return values.listLength(Objects.requireNonNull(list.countType()), list.type());
    }

    private void readIndices(Property list, boolean strips, IntList vertices) {
        vertices.clear();
        for (int left = lengthOf(list); left > 0; left--) {
            double index = values.next(list.type());
            vertices.add(strips && index == -1 ? -1 : checked(index));
        }
    }

    private void readUvs(Property list) {
        for (int left = lengthOf(list); left > 0; left--) {
            faceUvs.add((float) values.next(list.type()));
        }
        faceUvs.padTo(faceUvs.size() + faceUvs.size() % 2, 0);
    }

    private int checked(double index) {
        int vertex = (int) index;
        if (vertex != index || vertex < 0 || vertex >= points.count()) {
            throw values.fault("vertex " + (long) index + " is out of range: there are " + points.count());
        }
        return vertex;
    }

    private void addFace(IntList vertices, int firstUv) {
        if (vertices.size() == 3 && firstUv == 0) {
            triangles.add(vertices.get(0), vertices.get(1), vertices.get(2));
            return;
        }
        IntList corners = polygon.triangulate(vertices);
        for (int i = 0; i < corners.size(); i++) {
            if (firstUv != 0) {
                uvOfCorner.padTo(triangles.size(), 0);
                uvOfCorner.add(firstUv + corners.get(i));
            }
            triangles.add(vertices.get(corners.get(i)));
        }
    }

    /** An index of -1 starts a new strip. */
    private void addStrips(IntList vertices) {
        for (int i = 0, length = 0; i < vertices.size(); i++) {
            length = vertices.get(i) < 0 ? 0 : length + 1;
            if (length >= 3) {
                triangles.add(vertices.get(i - 1 - length % 2));
                triangles.add(vertices.get(i - 2 + length % 2));
                triangles.add(vertices.get(i));
            }
        }
    }

    private void addInstance(Pending image) {
        Topology topology =
                triangles.size() > 0 ? Topology.TRIANGLES : edges.size() > 0 ? Topology.LINES : Topology.POINTS;
        mesh.indices = switch (topology) {
            case TRIANGLES -> triangles.toArray();
            case LINES -> edges.toArray();
            case POINTS -> points.finitePoints();
        };
        if (mesh.indices.length == 0) {
            return;
        }
        reading.primitiveBudget().spend(mesh.indices.length / topology.verticesPerPrimitive());
        Placed placed = points.place(mesh.indices);
        mesh.positions = placed.positions();
        mesh.srgbColors = true;
        if (topology == Topology.TRIANGLES) {
            joinFaceAttributes();
            reading.normals().applyOrCrease(mesh);
        } else {
            NormalRule.applyToMarks(mesh);
        }
        Texture texture = mesh.uv0 == null ? null : image.get();
        if (texture != null) {
            // Colours beside a texture are a copy of it, for programs that cannot show one.
            mesh.colors = null;
        }
        Mesh built = Mesh.adopt(topology, mesh);
        Material material = texture == null
                ? Defaults.materialFor(built)
                : Defaults.material()
                        .tint(Color.WHITE)
                        .albedoMap(TextureMap.of(texture))
                        .build();
        reading.instances().add(new Instance(built, material, placed.fileFromMesh()));
    }

    private void joinFaceAttributes() {
        if (uvOfCorner.size() > 0) {
            uvOfCorner.padTo(mesh.indices.length, 0);
            mesh.uv0 = mesh.splitBy(new CornerValues(Defaults.finite(faceUvs.toArray()), 2, uvOfCorner.toArray()));
        }
        if (faceColors != null) {
            mesh.colors = mesh.splitBy(faceColors);
        }
    }
}
