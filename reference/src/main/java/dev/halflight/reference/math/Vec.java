package dev.halflight.reference.math;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3dc;

/** A vector, a point or an RGB colour. */
public record Vec(double x, double y, double z) {
    public static final Vec ZERO = all(0);
    public static final Vec ONE = all(1);
    public static final Vec X = new Vec(1, 0, 0);
    public static final Vec Y = new Vec(0, 1, 0);
    public static final Vec Z = new Vec(0, 0, 1);

    public static Vec all(double value) {
        return new Vec(value, value, value);
    }

    public static Vec of(Vector3dc vector) {
        return new Vec(vector.x(), vector.y(), vector.z());
    }

    /** Clamps to [0, 1]; NaN becomes 0. */
    public static double sat(double value) {
        return value > 0 ? Math.min(value, 1) : 0;
    }

    public double get(int component) {
        return component == 0 ? x : component == 1 ? y : z;
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    public Vec times(Vec other) {
        return new Vec(x * other.x, y * other.y, z * other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public Vec map(DoubleUnaryOperator function) {
        return new Vec(function.applyAsDouble(x), function.applyAsDouble(y), function.applyAsDouble(z));
    }

    public Vec mix(Vec other, double amount) {
        return plus(other.minus(this).times(amount));
    }

    /** Returns {@code x a + y b + z c}. */
    public Vec weigh(Vec a, Vec b, Vec c) {
        return new Vec(x * a.x + y * b.x + z * c.x, x * a.y + y * b.y + z * c.y, x * a.z + y * b.z + z * c.z);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    /** Returns this at unit length; zero stays zero. */
    public Vec unit() {
        return unitOr(ZERO);
    }

    /** Returns this at unit length, or {@code fallback} if it is zero. */
    public Vec unitOr(Vec fallback) {
        double length = length();
        return length == 0 ? fallback : times(1 / length);
    }

    public Vec mirroredAbout(Vec normal) {
        return normal.times(2 * dot(normal)).minus(this);
    }

    public double sum() {
        return x + y + z;
    }

    public double min() {
        return Math.min(x, Math.min(y, z));
    }

    public double max() {
        return Math.max(x, Math.max(y, z));
    }
}
