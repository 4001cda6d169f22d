package dev.halflight.composite;

import dev.halflight.kernel.Approximations;
import dev.halflight.kernel.IntLanes;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;

/** From the working colour space to the frame's {@code 0xAARRGGBB}. */
public final class Encoding {
    private Encoding() {}

    /** Returns the pixel for a colour. */
    public static int argb(Color color, ColorSpace space) {
        boolean encodes = space == ColorSpace.LINEAR && !color.srgb();
        return color.alpha() == 0
                ? 0
                : toByte(color.alpha(), false) << 24
                        | toByte(color.red(), encodes) << 16
                        | toByte(color.green(), encodes) << 8
                        | toByte(color.blue(), encodes);
    }

    /** Returns, in a kernel, the low three bytes of the pixel for a colour in [0, 1]. */
    static IntLanes rgb(Vec3 color, ColorSpace space) {
        Vec3 bytes = space == ColorSpace.LINEAR ? color.map(Approximations::srgbBytes) : color.mul(255);
        return toByte(bytes.x(), 16).or(toByte(bytes.y(), 8)).or(toByte(bytes.z(), 0));
    }

    /**
     * Rounds half up and moves the byte into place. Adding 2^15 + 0.5 leaves it in the mantissa's second byte, above
     * eight bits of fraction.
     */
    static IntLanes toByte(Lanes value, int shift) {
        IntLanes second = IntLanes.bitsOf(value.add(0x1p15 + 0.5)).and(0xFF00);
        return shift == 0 ? second.shiftRight(8) : second.shiftLeft(shift - 8);
    }

    private static int toByte(float value, boolean encodes) {
        double clamped = Math.min(1, value);
        if (encodes) {
            clamped = clamped <= 0.0031308 ? 12.92 * clamped : 1.055 * StrictMath.pow(clamped, 1 / 2.4) - 0.055;
        }
        return (int) (clamped * 255 + 0.5);
    }
}
