package dev.halflight.formats.gltf;

import dev.halflight.formats.input.Bytes;
import dev.halflight.scene.Topology;
import java.util.Arrays;

/** glTF's primitive modes, in the order of their numbers. */
enum Mode {
    POINTS,
    LINES,
    LINE_LOOP,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP,
    TRIANGLE_FAN;

    static Mode of(Json primitive) {
        int number = primitive.get("mode").integer(4);
        if (number > 6) {
            throw primitive.get("mode").fault("it must be from 0 to 6");
        }
        return values()[number];
    }

    Topology topology() {
        return switch (this) {
            case POINTS -> Topology.POINTS;
            case LINES, LINE_LOOP, LINE_STRIP -> Topology.LINES;
            case TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN -> Topology.TRIANGLES;
        };
    }

    int primitiveCount(int indexCount) {
        return switch (this) {
            case POINTS, LINES, TRIANGLES -> indexCount / topology().verticesPerPrimitive();
            case LINE_LOOP -> indexCount < 2 ? 0 : indexCount;
            case LINE_STRIP -> Math.max(0, indexCount - 1);
            case TRIANGLE_STRIP, TRIANGLE_FAN -> Math.max(0, indexCount - 2);
        };
    }

    /** Returns the indices of separate points, lines or triangles. */
    int[] expand(int[] indices) {
        int width = topology().verticesPerPrimitive();
        int length = Bytes.arrayLength((long) width * primitiveCount(indices.length));
        if (this == POINTS || this == LINES || this == TRIANGLES) {
            return length == indices.length ? indices : Arrays.copyOf(indices, length);
        }
        int[] expanded = new int[length];
        for (int i = 0, at = 0; at < length; i++, at += width) {
            int swap = this == TRIANGLE_STRIP ? i % 2 : 0;
            expanded[at] = indices[this == TRIANGLE_FAN ? 0 : i];
            expanded[at + 1] = indices[(i + 1 + swap) % indices.length];
            if (width == 3) {
                expanded[at + 2] = indices[i + 2 - swap];
            }
        }
        return expanded;
    }
}
