package dev.halflight.resolve;

import dev.halflight.scene.ColorSpace;
import dev.halflight.storage.MeshData;
import org.jspecify.annotations.Nullable;

/** A mesh's vertex colours in the working colour space. */
final class VertexColors {
    private VertexColors() {}

    static float @Nullable [] in(ColorSpace space, MeshData mesh) {
        float[] colors = mesh.colors();
        if (colors == null || !mesh.srgbColors() || space == ColorSpace.GAMMA) {
            return colors;
        }
        float[] decoded = mesh.derivedAtRest().find(VertexColors.class, float[].class);
        return decoded != null
                ? decoded
                : mesh.derivedAtRest().get(VertexColors.class, float[].class, () -> decode(colors));
    }

    private static float[] decode(float[] srgb) {
        // Nearly all came from bytes, and a power for each of a scan's millions would be slow.
        float[] ofByte = new float[256];
        for (int i = 0; i < ofByte.length; i++) {
            ofByte[i] = ColorSpace.LINEAR.fromSrgb(i / 255f);
        }
        float[] linear = srgb.clone();
        for (int vertex = 0; vertex < srgb.length; vertex += 4) {
            for (int i = vertex; i < vertex + 3; i++) {
                int nearest = (int) (srgb[i] * 255 + 0.5f) & 255;
                boolean isByte = Math.abs(nearest / 255f - srgb[i]) < 1e-6f;
                linear[i] = isByte ? ofByte[nearest] : ColorSpace.LINEAR.fromSrgb(srgb[i]);
            }
        }
        return linear;
    }
}
