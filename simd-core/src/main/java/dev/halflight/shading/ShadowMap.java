package dev.halflight.shading;

import dev.halflight.geometry.Elements;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import org.joml.Matrix4d;

/** The stored depths that one light sees, inside a border where nothing is drawn, and how the camera's view maps to them. */
public final class ShadowMap {
    /** A lookup that is clamped to the border finds all of its 3x3 texels there. */
    public static final int BORDER = 3;

    private static final Floats VALUES = Floats.named("shadow");
    private static final int PERSPECTIVE = 12;
    private static final int TEXEL_WIDTH = 13;
    private static final int AXIS = 14;
    private static final int SIZE = 17;

    private final float[] values = new float[SIZE + 1];
    private final Matrix4d transform = new Matrix4d();
    private int[] depths = new int[0];
    private int size;

    /** Prepares to be drawn from {@code light}, and to be looked up from {@code camera}. */
    public void aim(View light, View camera) {
        if (size != light.width) {
            depths = new int[(light.width + 2 * BORDER) * (light.width + 2 * BORDER)];
            size = light.width;
        }
        camera.viewFromWorld.invertAffine(transform).scale(camera.unit);
        light.viewFromWorld.mulAffine(transform, transform);
        Elements.put(
                values,
                AXIS,
                transform.m02() / camera.unit,
                transform.m12() / camera.unit,
                transform.m22() / camera.unit);
        Elements.putRows(values, 0, light.toClip(transform).scaleLocal(1.0 / View.SUBPIXELS, 1.0 / View.SUBPIXELS, 1));
        values[PERSPECTIVE] = light.nearD();
        values[TEXEL_WIDTH] = (float) (View.SUBPIXELS / (light.clipPerUnit * camera.unit));
        values[SIZE] = size;
    }

    /** Returns the bits of the depths, row by row, with the border. */
    public int[] depths() {
        return depths;
    }

    public int rowLength() {
        return size + 2 * BORDER;
    }

    void bind(Context context) {
        VALUES.bind(context, values);
    }

    /** Returns x and y in texels from the map's centre, each times w, and then d. */
    static Vec3 toClip(Vec3 position) {
        return Vec3.of(row -> Uniforms.vector(VALUES, 4 * row).dot(position).add(VALUES.get(4 * row + 3)));
    }

    /** Returns the unit vector along which depth is measured. */
    static Vec3 axis() {
        return Uniforms.vector(VALUES, AXIS);
    }

    static Lanes perspective() {
        return VALUES.get(PERSPECTIVE);
    }

    /** Returns a texel's width in the camera's units, where w is 1. */
    static Lanes texelWidth() {
        return VALUES.get(TEXEL_WIDTH);
    }

    static Lanes size() {
        return VALUES.get(SIZE);
    }
}
