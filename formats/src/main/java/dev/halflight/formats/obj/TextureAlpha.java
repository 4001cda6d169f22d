package dev.halflight.formats.obj;

import dev.halflight.formats.image.TextureLoader;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Texture;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** MTL has no alpha mode and keeps opacity in a map of its own; this works both out, once for each texture. */
final class TextureAlpha {
    private record Pair(@Nullable Texture albedo, Texture opacity) {}

    /** The most texels a side that are looked at to judge an alpha channel. */
    private static final int SAMPLES = 256;

    private final TextureLoader loader;
    private final Map<Texture, AlphaMode> modes = new HashMap<>();
    private final Map<Pair, Texture> merged = new HashMap<>();

    TextureAlpha(TextureLoader loader) {
        this.loader = loader;
    }

    /** Returns MASK for a cut-out: some texels clear, some solid, and few in between. */
    AlphaMode modeOf(Texture texture) {
        return modes.computeIfAbsent(texture, TextureAlpha::judge);
    }

    /** Returns the albedo, or white, with the opacity map's alpha channel if it has one, and otherwise its grey. */
    Texture merge(@Nullable Texture albedo, Texture opacity) {
        return albedo == opacity
                ? opacity
                : merged.computeIfAbsent(new Pair(albedo, opacity), _ -> combine(albedo, opacity));
    }

    private Texture combine(@Nullable Texture albedo, Texture opacity) {
        int shift = modeOf(opacity) == AlphaMode.OPAQUE ? 8 : 24;
        int width = Math.max(opacity.width(), albedo == null ? 1 : albedo.width());
        int height = Math.max(opacity.height(), albedo == null ? 1 : albedo.height());
        loader.spendPixels((long) width * height);
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int rgb = albedo == null ? 0xFFFFFF : texel(albedo, x, y, width, height) & 0xFFFFFF;
                argb[y * width + x] = ((texel(opacity, x, y, width, height) >>> shift) << 24) | rgb;
            }
        }
        return Texture.of(width, height, argb);
    }

    private static AlphaMode judge(Texture texture) {
        int width = Math.min(SAMPLES, texture.width());
        int height = Math.min(SAMPLES, texture.height());
        int clear = 0;
        int solid = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int alpha = texel(texture, x, y, width, height) >>> 24;
                clear += alpha < 8 ? 1 : 0;
                solid += alpha >= 248 ? 1 : 0;
            }
        }
        if (solid == width * height) {
            return AlphaMode.OPAQUE;
        }
        return clear > 0 && solid > 0 && clear + solid >= 0.8 * width * height ? AlphaMode.MASK : AlphaMode.BLEND;
    }

    private static int texel(Texture texture, int x, int y, int width, int height) {
        return texture.argb(x * texture.width() / width, y * texture.height() / height);
    }
}
