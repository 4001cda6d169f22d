package dev.halflight.shader;

import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** A vector or an RGB colour for each lane. Arithmetic is by component. */
public record Vec3(Lanes x, Lanes y, Lanes z) {
    public static final Vec3 ZERO = all(Lanes.ZERO);
    public static final Vec3 ONE = all(Lanes.ONE);

    public Vec3 {
        Objects.requireNonNull(x, "x");
        Objects.requireNonNull(y, "y");
        Objects.requireNonNull(z, "z");
    }

    public static Vec3 of(double x, double y, double z) {
        return new Vec3(Lanes.of(x), Lanes.of(y), Lanes.of(z));
    }

    /** Returns the vector of components 0, 1 and 2. */
    public static Vec3 of(IntFunction<Lanes> component) {
        return new Vec3(component.apply(0), component.apply(1), component.apply(2));
    }

    public static Vec3 all(Lanes value) {
        return new Vec3(value, value, value);
    }

    /** Returns component 0, 1 or 2. */
    public Lanes get(int component) {
        return switch (Objects.checkIndex(component, 3)) {
            case 0 -> x;
            case 1 -> y;
            default -> z;
        };
    }

    public Vec3 map(UnaryOperator<Lanes> function) {
        return new Vec3(function.apply(x), function.apply(y), function.apply(z));
    }

    public Vec3 add(Vec3 other) {
        return zip(other, Lanes::add);
    }

    public Vec3 sub(Vec3 other) {
        return zip(other, Lanes::sub);
    }

    public Vec3 mul(Vec3 other) {
        return zip(other, Lanes::mul);
    }

    public Vec3 mul(Lanes factor) {
        return mul(all(factor));
    }

    public Vec3 mul(double factor) {
        return mul(Lanes.of(factor));
    }

    /** Returns this where {@code amount} is 0 and {@code other} where it is 1. */
    public Vec3 mix(Vec3 other, Lanes amount) {
        return add(other.sub(this).mul(amount));
    }

    public Lanes dot(Vec3 other) {
        return x.mul(other.x).add(y.mul(other.y)).add(z.mul(other.z));
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(
                y.mul(other.z).sub(z.mul(other.y)),
                z.mul(other.x).sub(x.mul(other.z)),
                x.mul(other.y).sub(y.mul(other.x)));
    }

    public Lanes length() {
        return dot(this).sqrt();
    }

    /** Returns this scaled to unit length. Zero stays zero, and vectors shorter than 1e-14 come out short. */
    public Vec3 normalize() {
        return mul(Lanes.ONE.div(dot(this).add(1e-36).sqrt()));
    }

    /** Returns this mirrored about a unit {@code normal}: {@code 2 (n . this) n - this}. */
    public Vec3 reflect(Vec3 normal) {
        Lanes along = normal.dot(this);
        return normal.mul(along.add(along)).sub(this);
    }

    Vec3 zip(Vec3 other, BinaryOperator<Lanes> function) {
        return new Vec3(function.apply(x, other.x), function.apply(y, other.y), function.apply(z, other.z));
    }
}
