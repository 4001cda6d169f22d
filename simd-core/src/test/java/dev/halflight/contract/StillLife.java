package dev.halflight.contract;

import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A scene with work for every stage and many tiles. Each one is new, so nothing has been derived from it yet. */
final class StillLife {
    private static final RenderSettings SETTINGS =
            RenderSettings.DEFAULT.withShadows(true).withShadowMapSize(128);

    private StillLife() {}

    static Scene scene() {
        Random random = new Random(1);
        float[] positions = new float[9 * 40];
        float[] uv = new float[6 * 40];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = random.nextFloat(-0.5f, 0.5f);
            uv[i % uv.length] = random.nextFloat();
        }
        Mesh shards = Mesh.builder().positions(positions).uv(uv).build();
        TextureMap noise = TextureMap.of(Texture.of(64, 48, random.ints(64 * 48).toArray()));
        List<Material> materials = List.of(
                Material.builder().albedoMap(noise).build(),
                Material.builder().shading(Shading.PBR).build(),
                Material.builder().albedoMap(noise).alphaMode(AlphaMode.BLEND).build());
        List<Instance> instances = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Matrix4d place = new Matrix4d().rotateZ(i).translate(i / 8.0, 0, 0);
            instances.add(new Instance(shards, materials.get(i % 3), place));
        }
        return Scene.of(instances).withLights(Light.from(1, 2, 3)).withAmbient(Color.grey(0.2f));
    }

    /** Returns the pixels of one of many different views, each of its own size. */
    static int[] draw(Renderer renderer, Scene scene, int view) {
        Camera camera = Camera.perspective(new Vector3d(view / 4.0, 0, 4), new Vector3d(), 50);
        return renderer.render(scene, camera, SETTINGS, Frame.of(260 + view, 200 - view))
                .pixels();
    }

    static int[] drawAlone(int view) {
        try (Renderer renderer = Renderer.builder().threads(1).build()) {
            return draw(renderer, scene(), view);
        }
    }
}
