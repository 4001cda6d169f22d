package dev.halflight.formats.gltf;

import dev.halflight.formats.input.Bytes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A typed array in a glTF buffer: interleaved, normalized or sparse. Its extent is checked when it is made. */
final class Accessor {
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    private final Document document;
    private final Json json;
    private final int count;
    private final int width;
    private final int type;
    private final int size;
    private final boolean normalized;
    private final @Nullable ByteBuffer data;
    private final int stride;

    /** Opens the accessor that {@code index} refers to. */
    Accessor(Document document, Json index) {
        this.document = document;
        json = index.in(document.get("accessors"));
        count = json.get("count").integer();
        width = switch (json.get("type").text()) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> throw json.get("type").fault("it must be SCALAR, VEC2, VEC3, VEC4 or MAT4");
        };
        type = json.get("componentType").integer();
        size = sizeOf(json.get("componentType"));
        normalized = json.get("normalized").isTrue();
        Json view = json.get("bufferView");
        int given = view.exists()
                ? view.in(document.get("bufferViews")).get("byteStride").integer(0)
                : 0;
        if (given != 0 && given < width * size) {
            throw json.fault("its elements are longer than its view's stride of " + given);
        }
        stride = given == 0 ? width * size : given;
        data = view.exists() ? slice(json, count, stride, width * size) : null;
    }

    int count() {
        return count;
    }

    /** Returns this after checking that it has {@code rows} elements or more. */
    Accessor atLeast(int rows) {
        if (count < rows) {
            throw json.fault("it has " + count + " elements, but " + rows + " are needed");
        }
        return this;
    }

    /** Returns {@code columns} numbers, padded with ones, for each of {@code rows}, or for all if that is null. */
    float[] floats(int columns, int @Nullable [] rows) {
        if (width < Math.min(columns, 3) || (width == 16) != (columns == 16)) {
            throw json.fault("it must have " + columns + " components, but has " + width);
        }
        int rowCount = rows == null ? count : rows.length;
        document.spendNumbers((long) rowCount * columns, json);
        float[] values = new float[Bytes.arrayLength((long) rowCount * columns)];
        if (data != null && rows == null && type == FLOAT && width == columns && stride == 4 * width) {
            data.asFloatBuffer().get(values);
        } else if (data != null) {
            for (int row = 0; row < rowCount; row++) {
                readRow(data, stride * (rows == null ? row : rows[row]), values, columns * row, columns);
            }
        }
        if (json.get("sparse").exists()) {
            int[] changed = sparseRows();
            ByteBuffer changes = sparseValues(changed.length);
            for (int row = 0; row < rowCount; row++) {
                int found = Arrays.binarySearch(changed, rows == null ? row : rows[row]);
                if (found >= 0) {
                    readRow(changes, found * width * size, values, columns * row, columns);
                }
            }
        }
        return values;
    }

    /** Returns the elements as indices below {@code vertexCount}. */
    int[] indices(int vertexCount) {
        if (width != 1 || type == FLOAT) {
            throw json.fault("indices must be single whole numbers");
        }
        document.spendNumbers(count, json);
        int[] indices = data == null ? new int[count] : integers(data, count, size, stride);
        if (json.get("sparse").exists()) {
            int[] changed = sparseRows();
            int[] changes = integers(sparseValues(changed.length), changed.length, size, size);
            for (int i = 0; i < changed.length; i++) {
                indices[changed[i]] = changes[i];
            }
        }
        for (int index : indices) {
            if (index < 0 || index >= vertexCount) {
                throw json.fault("index " + Integer.toUnsignedString(index) + " is out of range: there are "
                        + vertexCount + " vertices");
            }
        }
        return indices;
    }

    private static int[] integers(ByteBuffer bytes, int count, int size, int stride) {
        int[] values = new int[count];
        if (size == 4 && stride == 4) {
            bytes.asIntBuffer().get(values);
        } else if (size == 2 && stride == 2) {
            char[] shorts = new char[count];
            bytes.asCharBuffer().get(shorts);
            for (int i = 0; i < count; i++) {
                values[i] = shorts[i];
            }
        } else {
            for (int i = 0, at = 0; i < count; i++, at += stride) {
                values[i] = size == 1 ? bytes.get(at) & 255 : size == 2 ? bytes.getChar(at) : bytes.getInt(at);
            }
        }
        return values;
    }

    private void readRow(ByteBuffer bytes, int at, float[] values, int start, int columns) {
        for (int column = 0; column < columns; column++) {
            values[start + column] = column < width ? component(bytes, at + column * size) : 1;
        }
    }

    private float component(ByteBuffer bytes, int at) {
        return switch (type) {
            case BYTE -> scaled(bytes.get(at), 127);
            case UNSIGNED_BYTE -> scaled(bytes.get(at) & 255, 255);
            case SHORT -> scaled(bytes.getShort(at), 32767);
            case UNSIGNED_SHORT -> scaled(bytes.getChar(at), 65535);
            case UNSIGNED_INT -> (float) Integer.toUnsignedLong(bytes.getInt(at));
            default -> bytes.getFloat(at);
        };
    }

    private float scaled(int value, float largest) {
        return normalized ? Math.max(value / largest, -1) : value;
    }

    private int[] sparseRows() {
        Json source = json.get("sparse").get("indices");
        int changes = json.get("sparse").get("count").integer();
        int indexSize = sizeOf(source.get("componentType"));
        ByteBuffer bytes = slice(source, changes, indexSize, indexSize);
        document.spendNumbers(changes, json);
        int[] rows = integers(bytes, changes, indexSize, indexSize);
        for (int i = 0; i < changes; i++) {
            if (rows[i] >= count || rows[i] <= (i == 0 ? -1 : rows[i - 1])) {
                throw source.fault("they must increase and stay below " + count);
            }
        }
        return rows;
    }

    private ByteBuffer sparseValues(int changes) {
        return slice(json.get("sparse").get("values"), changes, width * size, width * size);
    }

    private ByteBuffer slice(Json source, int elements, int step, int elementSize) {
        ByteBuffer view = document.view(source.get("bufferView"));
        int offset = source.get("byteOffset").integer(0);
        long length = elements == 0 ? 0 : (elements - 1L) * step + elementSize;
        if (offset + length > view.limit()) {
            throw source.fault(
                    elements + " elements need " + (offset + length) + " bytes, but its view has " + view.limit());
        }
        return view.slice(offset, (int) length).order(view.order());
    }

    private static int sizeOf(Json componentType) {
        return switch (componentType.integer()) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default -> throw componentType.fault(componentType.integer() + " is not a component type");
        };
    }
}
