package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.Renderer;
import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.PictureDifference;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.scene.Topology;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/**
 * Stored pictures, which catch a change made to the renderer and the reference alike. The reference
 * draws them anew only with {@code -Dgolden.update=true}.
 */
class GoldenTest {
    private static final Mesh BALL = Shapes.sphere(10);
    private static final Color CLAY = Color.srgb(0xC8764B);
    private static final Texture CHECKS = Texture.of(2, 2, 0xFFE0E0E0, 0x00607080, 0x00607080, 0xFFE0E0E0);
    private static final RenderSettings SETTINGS = RenderSettings.DEFAULT.withBackground(Color.srgb(0x202428));

    @Test
    void classicModelsPerPixelAndPerVertex() throws IOException {
        List<Shading> models = List.of(
                Shading.LAMBERT,
                Shading.HALF_LAMBERT,
                Shading.PHONG,
                Shading.BLINN_PHONG,
                Shading.NORMALIZED_BLINN_PHONG);
        List<Instance> balls = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            Material.Builder material = Material.builder()
                    .shading(models.get(i % 5))
                    .tint(CLAY)
                    .specular(Color.grey(0.2f))
                    .perVertex(i >= 5);
            balls.add(inGrid(i < 5 ? BALL : Shapes.sphere(3), material, i));
        }
        check("classic", fromTheFront(Scene.of(balls).withAmbient(Color.grey(0.05f))));
    }

    @Test
    void metalsAndDielectricsInTheStudio() throws IOException {
        TextureMap ripples =
                TextureMap.of(Texture.of(2, 1, 0xFF5080F0, 0xFFB080F0)).withTiling(4, 4, 0, 0);
        List<Instance> balls = IntStream.range(0, 10)
                .mapToObj(i -> inGrid(
                        BALL,
                        Material.builder()
                                .shading(Shading.PBR)
                                .tint(CLAY)
                                .metallic(i < 5 ? 1 : 0)
                                .roughness(0.15f + i % 5 * 0.2f)
                                .normalMap(i % 5 == 2 ? ripples : null),
                        i))
                .toList();
        check("pbr", fromTheFront(Scene.of(balls).withAmbient(Color.grey(0.15f)).withEnvironment(Environment.STUDIO)));
    }

    @Test
    void shadowsMasksAndGlass() throws IOException {
        TextureMap tiles = TextureMap.of(CHECKS).withSampler(Sampler.NEAREST);
        Material.Builder matte = Material.builder().shading(Shading.LAMBERT);
        Scene scene = Scene.of(
                        new Instance(BALL, Material.builder().tint(CLAY).build(), new Matrix4d().translate(0, 1, 0)),
                        new Instance(
                                Shapes.plane(1),
                                matte.albedoMap(TextureMap.of(CHECKS).withTiling(12, 12, 0, 0))
                                        .build(),
                                new Matrix4d().rotateX(-Math.PI / 2).scale(6)),
                        new Instance(
                                Shapes.plane(1),
                                matte.albedoMap(tiles.withTiling(2, 2, 0, 0))
                                        .alphaMode(AlphaMode.MASK)
                                        .build(),
                                new Matrix4d().translate(-2.6, 1, 0)),
                        new Instance(
                                Shapes.box(1),
                                Material.builder()
                                        .tint(Color.srgb(0x40A0E0).withAlpha(0.4f))
                                        .alphaMode(AlphaMode.BLEND)
                                        .build(),
                                new Matrix4d()
                                        .translate(1.9, 0.81, 1.2)
                                        .rotateY(0.5)
                                        .scale(0.8)))
                .withLights(
                        Light.from(-1, 1.2, -0.6),
                        new Light.Spot(
                                new Vector3d(3, 4, 5), new Vector3d(-3, -4, -5), Color.srgb(0xFFD0A0), 25, 30, 15, 25))
                .withAmbient(Color.grey(0.08f));
        Camera camera = Camera.perspective(new Vector3d(0, 4, 8), new Vector3d(0, 0.6, 0), 28);
        check("shadows", new Shot(scene, camera, SETTINGS.withShadows(true).withShadowMapSize(512), 320, 160));
    }

    @Test
    void wireframeLinesAndPoints() throws IOException {
        Mesh coarse = Shapes.sphere(3);
        Material clay =
                Material.builder().shading(Shading.HALF_LAMBERT).tint(CLAY).build();
        List<Instance> instances = new ArrayList<>();
        for (Topology topology : Topology.values()) {
            Matrix4d place = new Matrix4d()
                    .translate(3.4 * (instances.size() - 1), 0, 0)
                    .rotateXYZ(0.4, 0.3, 0)
                    .scale(1.6);
            instances.add(new Instance(coarse.toBuilder().topology(topology).build(), clay, place));
        }
        check("wire", fromTheFront(Scene.of(instances)).withSettings(SETTINGS.withWireframe(Color.BLACK)));
    }

    private static Instance inGrid(Mesh mesh, Material.Builder material, int index) {
        return new Instance(
                mesh, material.build(), new Matrix4d().translate(2.1 * (index % 5 - 2), index < 5 ? 1.1 : -1.1, 0));
    }

    private static Shot fromTheFront(Scene scene) {
        Camera camera = Camera.orthographic(new Vector3d(0, 0, 5), new Vector3d(), 5.4);
        return new Shot(scene.withLights(Light.from(-1, 1, 1)), camera, SETTINGS, 320, 160);
    }

    private static void check(String name, Shot shot) throws IOException {
        File file = new File("src/test/resources/golden", name + ".png");
        Frame reference = shot.reference();
        int width = shot.width();
        if (Boolean.getBoolean("golden.update")) {
            Images.write(reference, file.toPath());
        }
        Frame golden =
                Frame.wrap(ImageIO.read(file).getRGB(0, 0, width, shot.height(), null, 0, width), width, shot.height());
        int background = 0xFF202428;
        assertThat(PictureDifference.between(golden, reference, background).worst())
                .isLessThanOrEqualTo(1);
        try (Renderer renderer = Renderer.create()) {
            assertThat(PictureDifference.between(golden, shot.drawnBy(renderer), background)
                            .psnr())
                    .isGreaterThan(45);
        }
    }
}
