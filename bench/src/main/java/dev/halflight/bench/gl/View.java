package dev.halflight.bench.gl;

import dev.halflight.scene.Bounds;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One frame's camera, and its lights in view space. */
final class View {
    private final Matrix4d viewFromWorld;
    private final Matrix4d clipFromWorld;
    private final Color ambient;
    private final float[] lightPlaces;
    private final float[] lightColors;
    private final @Nullable ShadowMap shadowMap;

    View(Scene scene, Camera camera, double aspect, ColorSpace space, @Nullable ShadowMap shadowMap) {
        this.shadowMap = shadowMap;
        viewFromWorld = camera.viewFromWorld();
        double fov = Math.toRadians(((Camera.Perspective) camera.projection()).fovDegrees());
        // Swapping near and far reverses depth, as Halflight does.
        clipFromWorld = new Matrix4d()
                .perspective(fov, aspect, camera.far(), camera.near(), true)
                .mul(viewFromWorld);
        ambient = scene.ambient().in(space);
        lightPlaces = new float[3 * scene.lights().size()];
        lightColors = new float[lightPlaces.length];
        int at = 0;
        for (Light light : scene.lights()) {
            Color color = light.color().in(space);
            store(new Vector3d(color.red(), color.green(), color.blue()).mul(light.intensity()), lightColors, at);
            store(place(light), lightPlaces, at);
            at += 3;
        }
    }

    Matrix4dc viewFromWorld() {
        return viewFromWorld;
    }

    Matrix4dc clipFromWorld() {
        return clipFromWorld;
    }

    boolean sees(Bounds box) {
        return clipFromWorld.testAab(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    double distanceTo(Bounds box) {
        return viewFromWorld.transformPosition(box.center()).length();
    }

    void setLights(Program program) {
        program.setRgb("ambient", ambient);
        program.setVectors("lightPlace", lightPlaces);
        program.setVectors("lightColor", lightColors);
        if (shadowMap != null) {
            shadowMap.bind(program, viewFromWorld);
        }
    }

    private Vector3d place(Light light) {
        return switch (light) {
            case Light.Directional sun -> viewFromWorld.transformDirection(sun.toLight(), new Vector3d());
            case Light.Point lamp -> viewFromWorld.transformPosition(lamp.position(), new Vector3d());
            case Light.Spot _ -> throw new IllegalArgumentException("no workload has a spot light");
        };
    }

    private static void store(Vector3d vector, float[] into, int at) {
        for (int axis = 0; axis < 3; axis++) {
            into[at + axis] = (float) vector.get(axis);
        }
    }
}
