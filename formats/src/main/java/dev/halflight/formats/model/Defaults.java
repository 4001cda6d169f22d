package dev.halflight.formats.model;

import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Topology;

/** What stands in where a file says nothing, or nothing usable. */
public final class Defaults {
    private static final Material CLAY = material().build();
    private static final Material VERTEX_COLORED = material().tint(Color.WHITE).build();
    /** Unlit marks must show on a light background and on a dark one. */
    private static final Material INK = material().tint(Color.srgb(0x6B7A90)).build();

    private Defaults() {}

    /** Returns a light grey with a soft highlight. */
    public static Material.Builder material() {
        return Material.builder()
                .name("default")
                .tint(Color.grey(0.6f))
                .specular(Color.grey(0.12f))
                .gloss(48);
    }

    public static Material materialFor(Mesh mesh) {
        if (mesh.colors() != null) {
            return VERTEX_COLORED;
        }
        return mesh.topology() != Topology.TRIANGLES && mesh.normals() == null ? INK : CLAY;
    }

    /** Turns NaN and infinity into zero, in place. */
    public static float[] finite(float[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                values[i] = 0;
            }
        }
        return values;
    }

    /** Brings a colour channel into [0, 1], and NaN to 0. */
    public static float unit(double value) {
        return value >= 1 ? 1 : value > 0 ? (float) value : 0;
    }

    /** Scales colours to [0, 1] in place. Files that hold them as floats may count to 1 or to 255. */
    public static float[] unitColors(float[] rgba) {
        boolean colorsAreBytes = false;
        boolean alphasAreBytes = false;
        for (int i = 0; i < rgba.length; i += 4) {
            colorsAreBytes |= rgba[i] >= 2 || rgba[i + 1] >= 2 || rgba[i + 2] >= 2;
            alphasAreBytes |= rgba[i + 3] >= 2;
        }
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = unit(((i & 3) == 3 ? alphasAreBytes : colorsAreBytes) ? rgba[i] / 255 : rgba[i]);
        }
        return rgba;
    }
}
