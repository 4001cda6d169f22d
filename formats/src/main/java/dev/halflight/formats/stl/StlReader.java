package dev.halflight.formats.stl;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Bytes;
import dev.halflight.formats.input.DoubleList;
import dev.halflight.formats.input.TextScanner;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.model.Placed;
import dev.halflight.formats.model.Reading;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Topology;
import dev.halflight.surface.VertexArrays;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads STL, as text or binary. Facet normals are often wrong, so the corners alone decide them. */
public final class StlReader {
    private static final int HEADER = 84;
    private static final int FACET = 50;

    private StlReader() {}

    /** Returns whether the size is exactly what a binary header says. */
    public static boolean hasBinarySize(byte[] bytes) {
        return bytes.length >= HEADER && facetCount(bytes) > 0 && bytes.length == HEADER + FACET * facetCount(bytes);
    }

    public static void read(byte[] bytes, Reading reading) {
        Placed placed;
        int[] indices;
        if (isText(bytes)) {
            double[] positions = readText(new TextScanner(bytes), reading);
            indices = VertexArrays.inOrder(positions.length / 3);
            placed = Placed.of(positions, indices);
        } else {
            float[] positions = readBinary(bytes, reading);
            indices = VertexArrays.inOrder(positions.length / 3);
            placed = Placed.of(positions, indices);
        }
        if (indices.length > 0) {
            VertexArrays triangles = new VertexArrays(indices, placed.positions());
            reading.normals().applyOrFlat(triangles);
            Mesh mesh = Mesh.adopt(Topology.TRIANGLES, triangles);
            reading.instances().add(new Instance(mesh, Defaults.materialFor(mesh), placed.fileFromMesh()));
        }
    }

    /** A binary file may begin with "solid" too, but the last byte of its count is never a character. */
    private static boolean isText(byte[] bytes) {
        boolean wide = bytes[0] == -1 || bytes[0] == -2;
        if (hasBinarySize(bytes)
                || (!wide && bytes.length >= HEADER && bytes[HEADER - 1] >= 0 && bytes[HEADER - 1] < '\t')) {
            return false;
        }
        TextScanner text = new TextScanner(bytes);
        return text.nextWord() && text.keyword().matches("solid.*|facet");
    }

    private static long facetCount(byte[] bytes) {
        return Integer.toUnsignedLong(
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER - 4));
    }

    private static float[] readBinary(byte[] bytes, Reading reading) {
        if (bytes.length < HEADER) {
            throw new BadInput("byte " + bytes.length, "the file ends inside its header");
        }
        int room = (bytes.length - HEADER) / FACET;
        // Exporters that stream leave the count at zero.
        long count = facetCount(bytes) == 0 && (bytes.length - HEADER) % FACET == 0 ? room : facetCount(bytes);
        if (count > room) {
            throw new BadInput("byte 80", "the header counts " + count + " triangles, but the file holds " + room);
        }
        reading.primitiveBudget().spend(count);
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        float[] positions = new float[Bytes.arrayLength(9 * count)];
        for (int facet = 0; facet < count; facet++) {
            for (int i = 0; i < 9; i++) {
                positions[9 * facet + i] = file.getFloat(HEADER + FACET * facet + 12 + 4 * i);
            }
        }
        return positions;
    }

    private static double[] readText(TextScanner text, Reading reading) {
        DoubleList positions = new DoubleList(text.remaining() / 32);
        boolean ended = false;
        while (text.nextWord()) {
            ended = false;
            if (text.accept("facet")) {
                reading.primitiveBudget().spend(1);
                readFacet(text, positions);
            } else {
                String keyword = text.keyword();
                ended = keyword.startsWith("end");
                if (!ended && !keyword.startsWith("solid") && !keyword.equals("color")) {
                    throw text.fault("expected 'facet', but found " + BadInput.quote(keyword));
                }
                text.skipLine();
            }
        }
        if (!ended) {
            throw text.fault("the file ends before 'endsolid'");
        }
        return positions.toArray();
    }

    private static void readFacet(TextScanner text, DoubleList positions) {
        if (text.nextWord() && text.accept("normal")) {
            for (int axis = 0; axis < 3 && text.hasWord(); axis++) {
                text.number();
            }
        }
        expect(text, "outer");
        expect(text, "loop");
        for (int corner = 0; corner < 3; corner++) {
            expect(text, "vertex");
            for (int axis = 0; axis < 3; axis++) {
                positions.add(text.number());
            }
        }
        expect(text, "endloop");
        expect(text, "endfacet");
    }

    private static void expect(TextScanner text, String keyword) {
        if (!text.nextWord() || !text.accept(keyword)) {
            throw text.expected("'" + keyword + "'");
        }
    }
}
