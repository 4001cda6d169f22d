package dev.halflight.formats.ply;

import dev.halflight.formats.input.Bytes;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.ply.PlyHeader.Element;
import dev.halflight.formats.ply.PlyHeader.ScalarType;
import org.jspecify.annotations.Nullable;

/** Gathers a few properties of an element into one attribute. */
final class Columns {
    private final int[] places;
    private final float[] scales;
    private final float @Nullable [] values;

    /** A fourth place may be missing, and is then 1; without any of the others there is no attribute. */
    private Columns(Element element, boolean areColors, int... places) {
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

    float @Nullable [] values() {
        return values == null ? null : places.length == 4 ? Defaults.unitColors(values) : Defaults.finite(values);
    }
}
