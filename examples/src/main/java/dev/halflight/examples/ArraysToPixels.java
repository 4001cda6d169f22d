package dev.halflight.examples;

import dev.halflight.Renderer;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import java.util.Arrays;
import org.joml.Vector3d;

/** From arrays of your own to pixels. It needs only {@code simd-core}. */
final class ArraysToPixels {
    static int[] pyramid(int width, int height) {
        Mesh mesh = Mesh.builder()
                .positions(-1, 0, 1, 1, 0, 1, 1, 0, -1, -1, 0, -1, 0, 1.5f, 0)
                .indices(0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4)
                .build();
        Material sand = Material.builder().tint(Color.srgb(0xE0B060)).gloss(64).build();
        Scene scene = Scene.of(new Instance(mesh, sand))
                .withLights(Light.from(-1, 2, 3))
                .withAmbient(Color.grey(0.2f));
        Camera camera = Camera.perspective(new Vector3d(3, 2, 4), new Vector3d(0, 0.5, 0), 30);
        try (Renderer renderer = Renderer.create()) {
            return renderer.render(scene, camera, width, height).pixels();
        }
    }

    static void main() {
        System.out.println("The picture's hash is " + Arrays.hashCode(pyramid(640, 480)));
    }
}
