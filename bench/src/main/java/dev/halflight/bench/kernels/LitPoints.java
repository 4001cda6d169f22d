package dev.halflight.bench.kernels;

import dev.halflight.probe.ShadingProbe;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One batch of points under one light, for the emitted kernels and the hand-written one alike. */
final class LitPoints {
    /** Few enough to stay in the first-level cache, as a tile's fragments do. */
    static final int COUNT = 512;

    private static final Vector3fc TO_LIGHT = new Vector3f(0.36f, 0.48f, 0.8f);
    private static final Vector3fc LIGHT = new Vector3f(1, 0.9f, 0.7f);
    private static final Vector3fc AMBIENT = new Vector3f(0.1f, 0.15f, 0.2f);
    private static final Vector3fc ALBEDO = new Vector3f(0.8f, 0.4f, 0.3f);
    private static final Vector3fc SPECULAR = new Vector3f(0.5f, 0.6f, 0.7f);
    private static final float GLOSS = 32;

    private final float[] positions = new float[3 * COUNT];
    private final float[] normals = new float[3 * COUNT];
    private final float[] planarPositions = new float[3 * COUNT];
    private final float[] planarNormals = new float[3 * COUNT];
    private final float[] planarColors = new float[3 * COUNT];
    private final HandWrittenBlinnPhong byHand =
            new HandWrittenBlinnPhong(TO_LIGHT, LIGHT, AMBIENT, ALBEDO, SPECULAR, GLOSS);

    /** The points cross the front of a ball in order, so scalar code's branches are as predictable as in a picture. */
    LitPoints() {
        for (int point = 0; point < COUNT; point++) {
            Vector3f outward = new Vector3f(0, 0.25f, 1).rotateY(3f * point / COUNT - 1.5f);
            for (int axis = 0; axis < 3; axis++) {
                int packed = 3 * point + axis;
                int planar = axis * COUNT + point;
                normals[packed] = planarNormals[planar] = outward.get(axis);
                positions[packed] = planarPositions[planar] = outward.get(axis) - (axis == 2 ? 5 : 0);
            }
        }
    }

    /** Returns red, green, blue for each point, and leaves the batch in the probe. */
    float[] shadeWith(ShadingProbe probe, Shading shading) {
        Material material = Material.builder()
                .shading(shading)
                .tint(color(ALBEDO))
                .specular(color(SPECULAR))
                .gloss(GLOSS)
                .build();
        Scene scene = Scene.of()
                .withLights(new Light.Directional(new Vector3d(TO_LIGHT), color(LIGHT), 1))
                .withAmbient(color(AMBIENT));
        return probe.shade(material, scene, ColorSpace.GAMMA, positions, normals, new float[2 * COUNT]);
    }

    /** Returns all the reds, then the greens, then the blues. */
    float[] shadeByHand() {
        byHand.shade(planarPositions, planarNormals, planarColors, COUNT);
        return planarColors;
    }

    private static Color color(Vector3fc rgb) {
        return Color.of(rgb.x(), rgb.y(), rgb.z());
    }
}
