package dev.halflight.scene;

import dev.halflight.storage.Require;

/**
 * A colour with straight alpha. Components are not negative; those of lights may exceed 1.
 *
 * @param srgb whether the components are sRGB values, which {@link ColorSpace#LINEAR} decodes; otherwise they are used
 *     as they are in either space
 */
public record Color(float red, float green, float blue, float alpha, boolean srgb) {
    public static final Color BLACK = grey(0);
    public static final Color WHITE = grey(1);
    public static final Color TRANSPARENT = BLACK.withAlpha(0);

    public Color {
        Require.notNegative("red", red);
        Require.notNegative("green", green);
        Require.notNegative("blue", blue);
        Require.inRange("alpha", alpha, 0, 1);
    }

    /** Returns an opaque colour whose numbers are in the working colour space. */
    public static Color of(float red, float green, float blue) {
        return new Color(red, green, blue, 1, false);
    }

    /** Returns an opaque grey in the working colour space. */
    public static Color grey(float level) {
        return of(level, level, level);
    }

    /** Returns the opaque colour that CSS writes {@code #rrggbb}. */
    public static Color srgb(int rgb) {
        return new Color(((rgb >> 16) & 255) / 255f, ((rgb >> 8) & 255) / 255f, (rgb & 255) / 255f, 1, true);
    }

    public Color withAlpha(float alpha) {
        return new Color(red, green, blue, alpha, srgb);
    }

    /** Returns the numbers that stand for this colour in {@code space}. */
    public Color in(ColorSpace space) {
        return srgb ? new Color(space.fromSrgb(red), space.fromSrgb(green), space.fromSrgb(blue), alpha, false) : this;
    }
}
