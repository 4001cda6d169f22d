package dev.halflight.reference.math;

import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;

/** A colour in the working colour space, and its alpha. */
public record Rgba(Vec rgb, double alpha) {
    public static final Rgba ZERO = new Rgba(Vec.ZERO, 0);
    public static final Rgba WHITE = new Rgba(Vec.ONE, 1);

    public static Rgba of(Color color, ColorSpace space) {
        Vec stored = new Vec(color.red(), color.green(), color.blue());
        return new Rgba(color.srgb() ? Srgb.decode(stored, space) : stored, color.alpha());
    }

    public double get(int component) {
        return component == 3 ? alpha : rgb.get(component);
    }

    public Rgba plus(Rgba other) {
        return new Rgba(rgb.plus(other.rgb), alpha + other.alpha);
    }

    public Rgba times(Rgba other) {
        return new Rgba(rgb.times(other.rgb), alpha * other.alpha);
    }

    public Rgba times(double factor) {
        return new Rgba(rgb.times(factor), alpha * factor);
    }

    public Rgba mix(Rgba other, double amount) {
        return times(1 - amount).plus(other.times(amount));
    }

    /** Lays this straight colour over a premultiplied one; the result is premultiplied. */
    public Rgba over(Rgba behind) {
        return behind.mix(new Rgba(rgb, 1), alpha);
    }
}
