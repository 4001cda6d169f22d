package dev.halflight.kernel;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Type;
import dev.halflight.shader.Lanes;
import org.jspecify.annotations.Nullable;

/**
 * Functions built from IEEE add and multiply alone, since library versions differ between CPUs. The polynomials are
 * minimax fits over the ranges named.
 */
public final class Approximations {
    private static final int MANTISSA_BITS = 23;
    private static final int MANTISSA_MASK = (1 << MANTISSA_BITS) - 1;
    private static final int ONE_BITS = Float.floatToRawIntBits(1);
    private static final int ROOT_HALF_BITS = 0x3F3504F3;
    private static final float ROUNDER = 0x1.8p23f;

    private Approximations() {}

    /** Returns the primitive form of a node, or null if it is primitive. */
    static @Nullable Lanes expand(Node node) {
        return switch (node.op()) {
            case SATURATE -> capped(operand(node, 0).max(0), 1);
            case FLOOR -> floor(operand(node, 0));
            case EXP2 -> exp2(operand(node, 0).min(127));
            case EXP2_OF_NEGATIVE -> exp2(operand(node, 0));
            case LOG2 -> log2(operand(node, 0).abs());
            case SIN -> sin(operand(node, 0));
            default -> null;
        };
    }

    /** Returns {@code sat(base)} to a power of at least 1, for less than the general power costs. */
    public static Lanes highlightPower(Lanes base, Lanes exponent) {
        return new Lanes(Node.of(
                Op.EXP2_OF_NEGATIVE,
                Type.FLOAT,
                base.saturate().log2().mul(exponent).node()));
    }

    /** Returns log2 of a positive number within 0.001, and exactly at powers of two. */
    public static Lanes roughLog2(Lanes value) {
        IntLanes bits = IntLanes.bitsOf(value);
        Lanes t = bits.and(MANTISSA_MASK).or(ONE_BITS).asFloat().sub(1);
        Lanes straight = bits.sub(ONE_BITS).toFloat().mul(0x1p-23);
        return straight.add(t.mul(polynomial(t, 0.422864659, -0.582083522, 0.159218863)));
    }

    /** Returns 255 times the sRGB encoding of a value in [0, 1], within 0.09. */
    public static Lanes srgbBytes(Lanes linear) {
        Lanes curve =
                polynomial(linear.sqrt(), -10.2278417, 387.075092, -357.682743, 518.013276, -413.991239, 131.895993);
        return linear.lessThan(0.0031308).select(linear.mul(255 * 12.92), curve);
    }

    /** Returns the lesser of a value without a sign bit and a limit; NaN counts as large. Such floats order as ints. */
    public static Lanes capped(Lanes magnitude, float limit) {
        return IntLanes.bitsOf(magnitude).min(Float.floatToRawIntBits(limit)).asFloat();
    }

    /** Rounds a value of at most 1 to a multiple of 2^-30 or more, so that its square cannot be a slow subnormal. */
    public static Lanes withoutDust(Lanes value) {
        return value.add(0x1p-6).sub(0x1p-6);
    }

    /** Rounds a value under 2^22 in magnitude to the nearest whole number. */
    public static Lanes nearest(Lanes value) {
        return value.add(ROUNDER).sub(ROUNDER);
    }

    /** The mantissa is taken from sqrt(1/2) to sqrt(2), so the error is relative (5e-5) even near 1. */
    private static Lanes log2(Lanes value) {
        IntLanes shifted = IntLanes.bitsOf(value).sub(ROOT_HALF_BITS);
        Lanes t = shifted.and(MANTISSA_MASK).add(ROOT_HALF_BITS).asFloat().sub(1);
        Lanes fraction = t.mul(polynomial(t, 1.44264625, -0.720555016, 0.485306817, -0.390891707, 0.254748906));
        return shifted.shiftRight(MANTISSA_BITS).toFloat().add(fraction);
    }

    /** Within a relative 3e-6. Results under 2^-60 are zero, which keeps slow subnormals out of later products. */
    private static Lanes exp2(Lanes value) {
        Lanes rounded = value.add(ROUNDER);
        Lanes t = value.sub(rounded.sub(ROUNDER));
        Lanes fraction = polynomial(t, 1, 0.693124193, 0.240240987, 0.0559064282, 0.00958285068);
        IntLanes scaled = IntLanes.bitsOf(fraction).add(IntLanes.bitsOf(rounded).shiftLeft(MANTISSA_BITS));
        return value.greaterThan(-60).select(scaled.asFloat(), Lanes.ZERO);
    }

    private static Lanes floor(Lanes value) {
        // Moving a value by 2^23 away from zero rounds it; from there on every float is whole already.
        Lanes shift = value.lessThan(0).select(Lanes.of(-0x1p23), Lanes.of(0x1p23));
        Lanes whole = value.abs().lessThan(0x1p23).select(value.add(shift).sub(shift), value);
        return whole.greaterThan(value).select(whole.sub(1), whole);
    }

    private static Lanes sin(Lanes radians) {
        Lanes turns = radians.mul(0.5 / Math.PI);
        Lanes t = turns.sub(floor(turns.add(0.5)));
        return t.mul(
                polynomial(t.squared(), 6.28318282, -41.3414214, 81.5961838, -76.5800998, 41.2053916, -12.2712573));
    }

    /** Coefficients run from the constant term up. Even and odd terms are summed apart, which halves the latency. */
    private static Lanes polynomial(Lanes x, double... coefficients) {
        Lanes squared = x.squared();
        Lanes[] sums = new Lanes[2];
        for (int power = coefficients.length - 1; power >= 0; power--) {
            Lanes coefficient = Lanes.of(coefficients[power]);
            sums[power % 2] = power + 2 < coefficients.length
                    ? sums[power % 2].mul(squared).add(coefficient)
                    : coefficient;
        }
        return sums[0].add(sums[1].mul(x));
    }

    private static Lanes operand(Node node, int index) {
        return new Lanes(node.operand(index));
    }
}
