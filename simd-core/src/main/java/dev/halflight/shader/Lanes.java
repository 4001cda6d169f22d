package dev.halflight.shader;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Type;

/**
 * One float for each of the pixels that are shaded together. Its methods compute nothing: they describe arithmetic,
 * which the renderer compiles into a vector loop.
 */
public final class Lanes {
    public static final Lanes ZERO = of(0);
    public static final Lanes ONE = of(1);

    private final Node node;

    /**
     * Wraps an expression; not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public Lanes(Node node) {
        this.node = node;
    }

    /** Returns a constant, which must not be NaN. */
    public static Lanes of(double value) {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("a shader constant must not be NaN");
        }
        return new Lanes(Node.constant((float) value));
    }

    public Lanes add(Lanes other) {
        return apply(Op.ADD, other);
    }

    public Lanes add(double other) {
        return add(of(other));
    }

    public Lanes sub(Lanes other) {
        return apply(Op.SUBTRACT, other);
    }

    public Lanes sub(double other) {
        return sub(of(other));
    }

    public Lanes mul(Lanes other) {
        return apply(Op.MULTIPLY, other);
    }

    public Lanes mul(double other) {
        return mul(of(other));
    }

    public Lanes div(Lanes other) {
        return apply(Op.DIVIDE, other);
    }

    public Lanes div(double other) {
        return div(of(other));
    }

    public Lanes negate() {
        return mul(-1);
    }

    public Lanes oneMinus() {
        return ONE.sub(this);
    }

    public Lanes squared() {
        return mul(this);
    }

    public Lanes abs() {
        return apply(Op.ABS);
    }

    public Lanes sqrt() {
        return apply(Op.SQRT);
    }

    /** Returns the greatest whole number that is not above this. */
    public Lanes floor() {
        return apply(Op.FLOOR);
    }

    /** Returns 2 to this power, within a relative 1e-5; 0 below -60, and at most 2 to the 127. */
    public Lanes exp2() {
        return apply(Op.EXP2);
    }

    /** Returns the base-2 logarithm of a positive number, within a relative 1e-4. */
    public Lanes log2() {
        return apply(Op.LOG2);
    }

    /** Returns {@code exp2(exponent * log2(this))}, or 0 where this is not positive. */
    public Lanes pow(Lanes exponent) {
        return greaterThan(0).select(log2().mul(exponent).exp2(), ZERO);
    }

    public Lanes pow(double exponent) {
        return pow(of(exponent));
    }

    /** Returns the sine of this many radians, within 1e-5 plus the rounding of the angle. */
    public Lanes sin() {
        return apply(Op.SIN);
    }

    /** Returns the lesser, or {@code other} where either is NaN. */
    public Lanes min(Lanes other) {
        return lessThan(other).select(this, other);
    }

    public Lanes min(double other) {
        return min(of(other));
    }

    /** Returns the greater, or {@code other} where either is NaN. */
    public Lanes max(Lanes other) {
        return greaterThan(other).select(this, other);
    }

    public Lanes max(double other) {
        return max(of(other));
    }

    /** Clamps to [0, 1]; NaN becomes 0. */
    public Lanes saturate() {
        return apply(Op.SATURATE);
    }

    /** Returns this where {@code amount} is 0 and {@code other} where it is 1. */
    public Lanes mix(Lanes other, Lanes amount) {
        return add(other.sub(this).mul(amount));
    }

    /** Rises smoothly from 0 to 1 as this goes from {@code low} to {@code high}. */
    public Lanes smoothstep(double low, double high) {
        Lanes t = sub(low).div(high - low).saturate();
        return t.squared().mul(of(3).sub(t.add(t)));
    }

    public Mask lessThan(Lanes other) {
        return new Mask(Node.of(Op.LESS, Type.MASK, node, other.node));
    }

    public Mask lessThan(double other) {
        return lessThan(of(other));
    }

    public Mask greaterThan(Lanes other) {
        return other.lessThan(this);
    }

    public Mask greaterThan(double other) {
        return greaterThan(of(other));
    }

    public Mask atLeast(Lanes other) {
        return new Mask(Node.of(Op.LESS_OR_EQUAL, Type.MASK, other.node, node));
    }

    /**
     * Returns the expression; not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public Node node() {
        return node;
    }

    private Lanes apply(Op op) {
        return new Lanes(Node.of(op, Type.FLOAT, node));
    }

    private Lanes apply(Op op, Lanes other) {
        return new Lanes(Node.of(op, Type.FLOAT, node, other.node));
    }
}
