package dev.halflight.reference.math;

import dev.halflight.scene.ColorSpace;

/** The transfer function of IEC 61966-2-1, between stored values and the working colour space. */
public final class Srgb {
    private Srgb() {}

    public static double decode(double stored) {
        return stored <= 0.04045 ? stored / 12.92 : Math.pow((stored + 0.055) / 1.055, 2.4);
    }

    public static double encode(double linear) {
        return linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    public static Vec decode(Vec stored, ColorSpace space) {
        return space == ColorSpace.LINEAR ? stored.map(Srgb::decode) : stored;
    }

    public static Vec encode(Vec working, ColorSpace space) {
        return space == ColorSpace.LINEAR ? working.map(Srgb::encode) : working;
    }

    /** Returns a premultiplied colour as straight {@code 0xAARRGGBB}. */
    public static int toArgb(Rgba premultiplied, ColorSpace space) {
        double alpha = premultiplied.alpha();
        if (alpha == 0) {
            return 0;
        }
        Vec stored = encode(premultiplied.rgb().times(1 / alpha), space);
        return (toByte(alpha) << 24) | (toByte(stored.x()) << 16) | (toByte(stored.y()) << 8) | toByte(stored.z());
    }

    private static int toByte(double value) {
        return (int) (Vec.sat(value) * 255 + 0.5);
    }
}
