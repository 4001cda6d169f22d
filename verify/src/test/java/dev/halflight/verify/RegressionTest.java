package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.PictureDifference;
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
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Faults that were once there, each at its simplest, so that catching them again does not depend on a seed. */
class RegressionTest {
    private static final Camera FRONT = Camera.orthographic(new Vector3d(0, 0, 5), new Vector3d(), 2);
    private static final Material MATTE =
            Material.builder().shading(Shading.LAMBERT).build();

    @Test
    void aNormalThatFacesAwayDoesNotMirrorTheStudioAtFullStrength() {
        Mesh turnedAway = Shapes.plane(1).toBuilder()
                .normals(0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1)
                .build();
        Material black = Material.builder()
                .shading(Shading.PBR)
                .tint(Color.BLACK)
                .roughness(0)
                .build();
        Scene scene = Scene.of(new Instance(turnedAway, black))
                .withAmbient(Color.grey(0.5f))
                .withEnvironment(Environment.STUDIO);
        Shot shot = new Shot(scene, FRONT, RenderSettings.DEFAULT, 4, 4);

        assertDraws(shot, shot.reference());
    }

    @Test
    void aPlaneThatFacesASpotAwayFromItsAxisHasNoAcne() {
        Light spot = new Light.Spot(
                new Vector3d(0, 0, 4), new Vector3d(1, 1, -1.5), Color.WHITE, 12, Double.POSITIVE_INFINITY, 65, 70);
        Scene scene = Scene.of(new Instance(Shapes.plane(1), MATTE)).withLights(spot);
        Shot plain = new Shot(scene, FRONT, RenderSettings.DEFAULT, 32, 32);
        Shot shadowed =
                plain.withSettings(RenderSettings.DEFAULT.withShadows(true).withShadowMapSize(256));

        assertDraws(shadowed, plain.reference());
        assertThat(PictureDifference.between(plain.reference(), shadowed.reference())
                        .worst())
                .isZero();
    }

    @Test
    void aWidePointIsLitAtEachOfItsPixels() {
        Mesh point = Mesh.builder()
                .topology(Topology.POINTS)
                .positions(0, 0, 0)
                .normals(0, 0, 1)
                .build();
        Scene scene = Scene.of(new Instance(point, MATTE))
                .withLights(new Light.Point(new Vector3d(0.5, 0, 1), Color.WHITE, 1));
        Shot shot = new Shot(scene, FRONT, RenderSettings.DEFAULT.withPointSize(6), 8, 8);

        assertDraws(shot, shot.reference());
    }

    @Test
    void aLineThatComesFromFarOffTheScreenHasItsDepth() {
        Mesh line = Mesh.builder()
                .topology(Topology.LINES)
                .positions(30, 23, -0.5f, -0.5f, -0.4f, -9)
                .build();
        Camera camera = new Camera(
                new Vector3d(), new Vector3d(0, 0, -1), new Vector3d(0, 1, 0), new Camera.Perspective(30), 0.1, 20);
        Shot shot = new Shot(Scene.of(new Instance(line, MATTE)), camera, RenderSettings.DEFAULT, 64, 64);

        float[] expected = shot.reference(Output.DEPTH).depths();
        try (Renderer renderer = Renderer.create()) {
            float[] actual = shot.drawnBy(renderer, Output.DEPTH).depths();
            assertThat(IntStream.range(0, actual.length)
                            .filter(pixel -> Float.isFinite(expected[pixel]))
                            .mapToObj(pixel -> Math.abs(actual[pixel] / expected[pixel] - 1)))
                    .isNotEmpty()
                    .allSatisfy(error -> assertThat(error).isLessThan(1e-4f));
        }
    }

    @Test
    void theNearestMipmapChangesAtExactlyHalfALevel() {
        Sampler nearest = new Sampler(
                Sampler.Filter.LINEAR,
                Sampler.Filter.LINEAR,
                Sampler.Mipmaps.NEAREST,
                Sampler.Wrap.REPEAT,
                Sampler.Wrap.REPEAT);
        Texture noise = Texture.of(
                8, 8, new Random(1).ints(64).map(texel -> texel | 0xFF000000).toArray());
        for (double level : new double[] {0.499, 0.501}) {
            TextureMap map = new TextureMap(noise, nearest, 0, new Matrix3x2f().scale((float) Math.pow(2, level)));
            Material material =
                    Material.builder().shading(Shading.UNLIT).albedoMap(map).build();
            Shot shot =
                    new Shot(Scene.of(new Instance(Shapes.plane(1), material)), FRONT, RenderSettings.DEFAULT, 8, 8);
            try (Renderer renderer = Renderer.create()) {
                assertThat(PictureDifference.between(shot.reference(), shot.drawnBy(renderer))
                                .worst())
                        .isLessThanOrEqualTo(4);
            }
        }
    }

    private static void assertDraws(Shot shot, Frame expected) {
        try (Renderer renderer = Renderer.create()) {
            PictureDifference difference = PictureDifference.between(expected, shot.drawnBy(renderer));
            assertThat(difference.covered()).isPositive();
            assertThat(difference.worst()).isLessThanOrEqualTo(1);
        }
    }
}
