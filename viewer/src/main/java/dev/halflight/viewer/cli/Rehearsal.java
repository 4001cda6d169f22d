package dev.halflight.viewer.cli;

import dev.halflight.Backend;
import dev.halflight.Renderer;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.StudioLights;

/** Draws a triangle and throws it away, so that the kernels all pictures share are emitted while options are parsed. */
final class Rehearsal implements Runnable {
    private static final int SIDE = 64;

    private Rehearsal() {}

    static void startOnSpareProcessor() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Thread.ofPlatform().name("rehearsal").daemon().start(new Rehearsal());
        }
    }

    @Override
    public void run() {
        Mesh triangle = Mesh.builder()
                .positions(-1, -1, 0, 1, -1, 0, 0, 1, 0)
                .normals(0, 0, 1, 0, 0, 1, 0, 0, 1)
                .build();
        Scene scene = Scene.of(new Instance(triangle, Material.builder().build()));
        Camera camera = Framing.DEFAULT.camera(scene, 1);
        try (Renderer renderer =
                Renderer.builder().threads(1).backend(Backend.SCALAR).build()) {
            renderer.render(StudioLights.light(scene, camera), camera, SIDE, SIDE);
        }
    }
}
