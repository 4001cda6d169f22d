package dev.halflight.formats.ply;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Bytes;
import dev.halflight.formats.input.IntList;
import dev.halflight.formats.input.TextScanner;
import dev.halflight.formats.ply.PlyHeader.Element;
import dev.halflight.formats.ply.PlyHeader.Property;
import dev.halflight.formats.ply.PlyHeader.ScalarType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The numbers of a PLY file's body, one after another, from text or binary. */
final class PlyValues {
    private static final int TRIANGLE = 13;

    private final TextScanner text;
    private final @Nullable ByteBuffer binary;
    private int at;

    /** {@code text} stands at the end of the header's last word. */
    PlyValues(byte[] bytes, TextScanner text, @Nullable ByteOrder order) {
        this.text = text;
        binary = order == null ? null : ByteBuffer.wrap(bytes).order(order);
        text.hasWord();
        at = Math.min(bytes.length, text.position() + (Bytes.has(bytes, text.position(), "\r\n") ? 2 : 1));
    }

    /** Refuses a count that the rest of the file could not hold, before anything is allocated for it. */
    void requireRoom(Element element) {
        long least = 0;
        for (Property property : element.properties()) {
            least += leastSize(property.countType() == null ? property.type() : property.countType());
        }
        if (least * element.count() > remaining()) {
            throw fault("the header counts " + element.count() + " of " + BadInput.quote(element.name())
                    + ", more than the remaining " + remaining() + " bytes could hold");
        }
    }

    int listLength(ScalarType countType, ScalarType type) {
        double length = next(countType);
        if (!(length >= 0 && length * leastSize(type) <= remaining())) {
            throw fault("a list of " + (long) length + " does not fit in the rest of the file");
        }
        return (int) length;
    }

    void readRow(Element element, double[] row) {
        for (int i = 0; i < row.length; i++) {
            row[i] = read(element.properties().get(i));
        }
    }

    /** Returns a number, or passes over a list. */
    double read(Property property) {
        if (property.countType() == null) {
            return next(property.type());
        }
        for (int left = listLength(property.countType(), property.type()); left > 0; left--) {
            next(property.type());
        }
        return 0;
    }

    double next(ScalarType type) {
        if (binary == null) {
            text.nextWord();
            return text.number();
        }
        int start = at;
        if (type.size > binary.limit() - start) {
            throw fault("the file ends early");
        }
        at = start + type.size;
        return get(binary, start, type);
    }

    /** Returns a binary element's rows, and passes over them, if they are all of one length; otherwise null. */
    @Nullable
    ByteBuffer table(Element element) {
        if (binary == null || element.properties().stream().anyMatch(property -> property.countType() != null)) {
            return null;
        }
        int length = element.offsetOf(element.properties().size()) * element.count();
        at += length;
        return binary.slice(at - length, length).order(binary.order());
    }

    /**
     * The usual binary face is a byte that says 3, then three ints. This reads such faces for as long as they come and
     * are in range, up to {@code most}, and returns how many it took.
     */
    int plainTriangles(Property list, int most, int vertexCount, IntList triangles) {
        ByteBuffer bytes = binary;
        boolean ints = list.type() == ScalarType.INT32 || list.type() == ScalarType.UINT32;
        if (bytes == null || !ints || list.countType() != ScalarType.UINT8) {
            return 0;
        }
        int face = 0;
        for (int end = Math.min(most, remaining() / TRIANGLE), from = at; face < end; face++, from += TRIANGLE) {
            int a = bytes.getInt(from + 1);
            int b = bytes.getInt(from + 5);
            int c = bytes.getInt(from + 9);
            if (bytes.get(from) != 3 || (a | b | c) < 0 || a >= vertexCount || b >= vertexCount || c >= vertexCount) {
                break;
            }
            triangles.add(a, b, c);
        }
        at += TRIANGLE * face;
        return face;
    }

    static double get(ByteBuffer bytes, int start, ScalarType type) {
        if (type == ScalarType.FLOAT32) {
            return bytes.getFloat(start);
        }
        if (type == ScalarType.INT32) {
            return bytes.getInt(start);
        }
        return type == ScalarType.UINT8 ? bytes.get(start) & 255 : rare(bytes, start, type);
    }

    BadInput fault(String reason) {
        return binary == null ? text.fault(reason) : new BadInput("byte " + at, reason);
    }

    private static double rare(ByteBuffer bytes, int start, ScalarType type) {
        return switch (type) {
            case INT8 -> bytes.get(start);
            case INT16 -> bytes.getShort(start);
            case UINT16 -> bytes.getChar(start);
            case UINT32 -> (double) Integer.toUnsignedLong(bytes.getInt(start));
            default -> bytes.getDouble(start);
        };
    }

    private int leastSize(ScalarType type) {
        return binary == null ? 2 : type.size;
    }

    private int remaining() {
        return binary == null ? text.remaining() : binary.limit() - at;
    }
}
