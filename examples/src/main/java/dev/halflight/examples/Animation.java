package dev.halflight.examples;

import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import org.joml.Matrix4d;

/** Changes the vertices, the transform and the light in every frame, and draws into the caller's array. */
final class Animation {
    private Animation() {}

    /** Returns the last frame. */
    static Frame play(Renderer renderer, Scene still, Camera camera, int[] screen) {
        Instance ring = still.instances().getFirst();
        Frame frame = Frame.wrap(screen, 640, 480);
        for (int step = 0; step < 10; step++) {
            Mesh bent = ring.mesh().withPositions(rippled(ring.mesh(), step));
            Instance moved = new Instance(bent, ring.material(), new Matrix4d().rotateY(0.1 * step));
            Scene scene = Scene.of(moved).withAmbient(still.ambient()).withLights(Light.from(step, 9, 5));
            renderer.render(scene, camera, RenderSettings.DEFAULT, frame);
        }
        return frame;
    }

    private static float[] rippled(Mesh mesh, int step) {
        float[] xyz = new float[3 * mesh.vertexCount()];
        mesh.positions().get(xyz);
        for (int i = 0; i < xyz.length; i += 3) {
            xyz[i + 1] += 0.12f * (float) Math.sin(3 * xyz[i] + step);
        }
        return xyz;
    }
}
