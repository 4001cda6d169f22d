package dev.halflight.formats.ply;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Bytes;
import dev.halflight.formats.input.IntList;
import dev.halflight.formats.model.Placed;
import dev.halflight.formats.ply.PlyHeader.Element;
import dev.halflight.formats.ply.PlyHeader.ScalarType;
import dev.halflight.surface.VertexArrays;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The vertices of a PLY file. Positions are held in double unless the file's are binary floats. */
final class PlyVertices {
    private float[] narrow = new float[0];
    private double[] wide = new double[0];
    private int count;

    /** Reads the element, and gives {@code mesh} all its attributes but the positions. */
    void read(Element element, PlyValues values, VertexArrays mesh) {
        int x = element.find(false, "x");
        int y = element.find(false, "y");
        int z = element.find(false, "z");
        if (x < 0 || y < 0) {
            throw new BadInput("header", "the vertices have no x and y");
        }
        count = element.count();
        Columns normals = Columns.normals(element);
        Columns uv = Columns.uv(element);
        Columns colors = Columns.colors(element);
        boolean floats = IntStream.of(x, y, z)
                .allMatch(place -> place >= 0 && element.properties().get(place).type() == ScalarType.FLOAT32);
        ByteBuffer table = floats ? values.table(element) : null;
        if (table != null) {
            Columns positions = Columns.of(element, x, y, z);
            List.of(positions, normals, uv, colors).forEach(columns -> columns.takeAll(table));
            narrow = Objects.requireNonNull(positions.values());
        } else {
            wide = new double[Bytes.arrayLength(3L * count)];
            double[] row = new double[element.properties().size()];
            for (int vertex = 0; vertex < count; vertex++) {
                values.readRow(element, row);
                wide[3 * vertex] = row[x];
                wide[3 * vertex + 1] = row[y];
                wide[3 * vertex + 2] = z < 0 ? 0 : row[z];
                normals.take(vertex, row);
                uv.take(vertex, row);
                colors.take(vertex, row);
            }
        }
        mesh.normals = normals.values();
        mesh.uv0 = uv.values();
        mesh.colors = colors.values();
    }

    int count() {
        return count;
    }

    double coordinate(int vertex, int axis) {
        return wide.length > 0 ? wide[3 * vertex + axis] : narrow[3 * vertex + axis];
    }

    Placed place(int[] indices) {
        return wide.length > 0 ? Placed.of(wide, indices) : Placed.of(narrow, indices);
    }

    /** Scanners write NaN where they saw nothing. */
    int[] finitePoints() {
        IntList points = new IntList(count);
        for (int vertex = 0; vertex < count; vertex++) {
            if (Double.isFinite(coordinate(vertex, 0) + coordinate(vertex, 1) + coordinate(vertex, 2))) {
                points.add(vertex);
            }
        }
        return points.toArray();
    }
}
