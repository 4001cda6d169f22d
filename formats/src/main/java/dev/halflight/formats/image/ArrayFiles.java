package dev.halflight.formats.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes a frame's depths, normals or ids as little-endian numbers. */
public final class ArrayFiles {
    /** The signature, the version and the header's length. */
    private static final int NPY_PREFIX = 10;

    private ArrayFiles() {}

    /** Writes version 1.0 of NumPy's format, top row first: float32, or int32 for ids. */
    public static void writeNpy(Frame frame, Output output, OutputStream stream) throws IOException {
        String header = "{'descr': '" + (output == Output.INSTANCE_ID ? "<i4" : "<f4")
                + "', 'fortran_order': False, 'shape': (" + frame.height() + ", " + frame.width()
                + (output == Output.NORMAL ? ", 3" : "") + "), }";
        header += " ".repeat(Math.floorMod(-(NPY_PREFIX + header.length() + 1), 64)) + "\n";
        stream.write(("\223NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(ISO_8859_1));
        for (int y = 0; y < frame.height(); y++) {
            stream.write(row(frame, output, y, false));
        }
    }

    /** Writes a Portable Float Map, whose bottom row comes first. */
    public static void writePfm(Frame frame, Output output, OutputStream stream) throws IOException {
        String kind = output == Output.NORMAL ? "PF" : "Pf";
        stream.write((kind + "\n" + frame.width() + " " + frame.height() + "\n-1.0\n").getBytes(ISO_8859_1));
        for (int y = frame.height() - 1; y >= 0; y--) {
            stream.write(row(frame, output, y, true));
        }
    }

    private static byte[] row(Frame frame, Output output, int y, boolean floatIds) {
        int count = frame.width() * (output == Output.NORMAL ? 3 : 1);
        ByteBuffer row = ByteBuffer.allocate(4 * count).order(ByteOrder.LITTLE_ENDIAN);
        if (output != Output.INSTANCE_ID) {
            row.asFloatBuffer().put(output == Output.DEPTH ? frame.depths() : frame.normals(), y * count, count);
        } else if (floatIds) {
            for (int x = 0; x < count; x++) {
                row.putFloat((float) frame.instanceIds()[y * count + x]);
            }
        } else {
            row.asIntBuffer().put(frame.instanceIds(), y * count, count);
        }
        return row.array();
    }
}
