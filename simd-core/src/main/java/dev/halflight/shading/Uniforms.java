package dev.halflight.shading;

import dev.halflight.geometry.Elements;
import dev.halflight.kernel.Floats;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shader.Vec3;
import org.joml.Vector3dc;

/** Writes and reads triples in the arrays of values that all fragments share. */
final class Uniforms {
    private Uniforms() {}

    static void put(float[] values, int at, Vector3dc vector) {
        Elements.put(values, at, vector.x(), vector.y(), vector.z());
    }

    static void put(float[] values, int at, Color color, ColorSpace space, double factor) {
        values[at] = component(color.red(), color, space, factor);
        values[at + 1] = component(color.green(), color, space, factor);
        values[at + 2] = component(color.blue(), color, space, factor);
    }

    static Vec3 vector(Floats values, int at) {
        return Vec3.of(i -> values.get(at + i));
    }

    private static float component(float value, Color color, ColorSpace space, double factor) {
        return (float) Math.min(Float.MAX_VALUE, (color.srgb() ? space.fromSrgb(value) : value) * factor);
    }
}
