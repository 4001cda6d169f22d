package dev.halflight.formats.ply;

import dev.halflight.formats.input.Bytes;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.ply.PlyHeader.Element;
import dev.halflight.formats.ply.PlyHeader.ScalarType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers a few properties of an element into one attribute. */
final class Columns {
    private static final int BLOCK = 512;

    private final Element element;
    private final int[] places;
    private final float[] scales;
    private final float @Nullable [] values;

    /** A fourth place may be missing, and is then 1; without any of the others there is no attribute. */
    private Columns(Element element, boolean areColors, int... places) {
        this.element = element;
        this.places = places;
        scales = new float[places.length];
        boolean present = true;
        for (int i = 0; i < places.length; i++) {
            present &= places[i] >= 0 || i == 3;
            ScalarType type = areColors && places[i] >= 0
                    ? element.properties().get(places[i]).type()
                    : ScalarType.FLOAT32;
            scales[i] = type == ScalarType.UINT8 ? 255 : type == ScalarType.UINT16 ? 65535 : 1;
        }
        values = present ? new float[Bytes.arrayLength((long) places.length * element.count())] : null;
    }

    static Columns of(Element element, int... places) {
        return new Columns(element, false, places);
    }

    static Columns normals(Element element) {
        return new Columns(
                element,
                false,
                element.find(false, "nx", "normal_x"),
                element.find(false, "ny", "normal_y"),
                element.find(false, "nz", "normal_z"));
    }

    static Columns uv(Element element) {
        return new Columns(
                element,
                false,
                element.find(false, "s", "u", "texture_u", "texture_s"),
                element.find(false, "t", "v", "texture_v", "texture_t"));
    }

    static Columns colors(Element element) {
        return new Columns(
                element,
                true,
                element.find(false, "red", "r", "diffuse_red"),
                element.find(false, "green", "g", "diffuse_green"),
                element.find(false, "blue", "b", "diffuse_blue"),
                element.find(false, "alpha", "diffuse_alpha"));
    }

    void take(int item, double[] row) {
        for (int i = 0; values != null && i < places.length; i++) {
            values[item * places.length + i] = places[i] < 0 ? 1 : (float) row[places[i]] / scales[i];
        }
    }

    /** Takes all rows of a binary table. */
    void takeAll(ByteBuffer table) {
        int stride = element.offsetOf(element.properties().size());
        int[] offsets = Arrays.stream(places)
                .map(place -> element.offsetOf(Math.max(place, 0)))
                .toArray();
        // A block stays in the cache while its columns are taken one by one.
        for (int first = 0; values != null && first < element.count(); first += BLOCK) {
            for (int i = 0; i < places.length; i++) {
                takeColumn(table, stride, offsets[i], i, first, values);
            }
        }
    }

    private void takeColumn(ByteBuffer table, int stride, int offset, int column, int first, float[] into) {
        int width = places.length;
        int end = Math.min(first + BLOCK, element.count());
        ScalarType type = places[column] < 0
                ? null
                : element.properties().get(places[column]).type();
        if (type == ScalarType.FLOAT32) {
            for (int item = first; item < end; item++) {
                into[item * width + column] = table.getFloat(item * stride + offset);
            }
        } else {
            for (int item = first; item < end; item++) {
                into[item * width + column] =
                        type == null ? 1 : (float) PlyValues.get(table, item * stride + offset, type) / scales[column];
            }
        }
    }

    /** Positions and normals stay as they are, since their NaNs mean something. */
    float @Nullable [] values() {
        if (values == null || places.length == 3) {
            return values;
        }
        return places.length == 4 ? Defaults.unitColors(values) : Defaults.finite(values);
    }
}
