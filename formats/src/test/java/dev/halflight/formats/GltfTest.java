package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.scene.Bounds;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Sampler;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GltfTest {
    @ParameterizedTest
    @ValueSource(strings = {"text.gltf", "binary.glb"})
    void posesAndInstancesMeshes(String name) throws ReadException {
        List<Instance> instances = Samples.read(name, Samples.all().get(name)).instances();
        // The sparse morph moves one corner by half; the skin follows its joint and ignores its own node.
        assertThat(instances)
                .map(Instance::bounds)
                .containsExactly(
                        new Bounds(0, 0, 5, 1.5, 1, 5),
                        new Bounds(0, 0, 0, 2, 2, 0),
                        new Bounds(2, 0, 0, 4, 2, 0),
                        new Bounds(0, 2, 0, 2, 4, 0));
        assertThat(instances.get(2).mesh()).isSameAs(instances.get(1).mesh());
        assertThat(instances.get(2).material()).isSameAs(instances.get(1).material());
        assertThat(instances.get(1).mesh().colors().get(0)).isEqualTo(1);
    }

    @Test
    void convertsMaterialsLightsAndCameras() throws ReadException {
        Model model = Samples.read("a.gltf", Samples.GLTF);
        Material material = model.materials().getLast();
        assertThat(material.emissive()).isEqualTo(Color.of(4, 2, 0));
        assertThat(material.albedoMap().sampler())
                .isEqualTo(new Sampler(
                        Sampler.Filter.LINEAR,
                        Sampler.Filter.NEAREST,
                        Sampler.Mipmaps.NEAREST,
                        Sampler.Wrap.CLAMP,
                        Sampler.Wrap.REPEAT));
        // glTF's (1, 1) is our (1, 0), and goes to its (2.5, 3.25).
        assertThat(material.albedoMap().textureFromUv().transformPosition(new Vector2f(1, 0)))
                .isEqualTo(new Vector2f(2.5f, 1 - 3.25f));
        Light.Spot spot = (Light.Spot) model.lights().getFirst();
        assertThat(spot.intensity()).isEqualTo(1);
        assertThat(spot.direction().z()).isEqualTo(-1);
        assertThat(model.cameras().getFirst().name()).isEqualTo("main");
        Camera camera = model.cameras().getFirst().camera();
        assertThat(camera.eye()).isEqualTo(new Vector3d(0, 0, 9));
        assertThat(camera.projection()).isEqualTo(new Camera.Perspective(Math.toDegrees(1)));
    }

    @Test
    void decodesOnlyTheMapsAskedFor() throws ReadException {
        for (ReadOptions.Maps maps : ReadOptions.Maps.values()) {
            Material material = Models.read(
                            Samples.GLTF.getBytes(UTF_8),
                            "upload",
                            Samples.RESOLVER,
                            ReadOptions.DEFAULT.withMaps(maps))
                    .materials()
                    .getLast();
            assertThat(material.albedoMap() != null).isEqualTo(maps != ReadOptions.Maps.NONE);
            assertThat(material.normalMap() != null).isEqualTo(maps == ReadOptions.Maps.ALL);
        }
    }
}
