package dev.halflight.scene;

import dev.halflight.storage.Derived;
import dev.halflight.storage.Require;
import dev.halflight.storage.TextureData;

/**
 * An immutable image of 8-bit channels with straight alpha, which any number of renderers and threads may share. A
 * material's colour maps read it as sRGB and its other maps as plain numbers. Mipmaps are built on first use.
 */
public final class Texture {
    /** The longest side, in texels. */
    public static final int MAX_SIZE = 16384;

    private final TextureData data;

    private Texture(TextureData data) {
        this.data = data;
    }

    /** Returns a texture with a copy of {@code argb}: {@code 0xAARRGGBB} texels, top row first. */
    public static Texture of(int width, int height, int... argb) {
        Require.inRange("width", width, 1, MAX_SIZE);
        Require.inRange("height", height, 1, MAX_SIZE);
        if (argb.length != width * height) {
            throw new IllegalArgumentException(
                    width + "x" + height + " needs " + width * height + " texels, but argb has " + argb.length);
        }
        return new Texture(new TextureData(width, height, argb.clone(), new Derived()));
    }

    public int width() {
        return data.width();
    }

    public int height() {
        return data.height();
    }

    /** Returns the texel in column {@code x} of row {@code y}, counted from the top. */
    public int argb(int x, int y) {
        return data.argb()[
                Require.inRange("y", y, 0, height() - 1) * width() + Require.inRange("x", x, 0, width() - 1)];
    }

    /**
     * Returns the renderer's view, which is not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public TextureData data() {
        return data;
    }
}
