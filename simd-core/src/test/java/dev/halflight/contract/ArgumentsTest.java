package dev.halflight.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.halflight.Backend;
import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
    private static final Mesh WALL =
            Mesh.builder().positions(-9, -9, 0, 9, -9, 0, 0, 9, 0).build();

    @Test
    void badArgumentsFailAtOnceAndSayWhy() {
        refuses("positions[1] must be finite", () -> Mesh.builder().positions(0, Float.NaN, 0));
        refuses(
                "indices[2] is 3, but there are 3 vertices",
                () -> WALL.toBuilder().indices(0, 1, 3).build());
        refuses(
                "normals needs 3 numbers for each of 3",
                () -> WALL.toBuilder().normals(0, 0, 1).build());
        refuses("positions needs 3 numbers for each of 3", () -> WALL.withPositions(new float[6]));
        refuses("2x2 needs 4 texels", () -> Texture.of(2, 2, 0));
        refuses("gloss must be from 1", () -> Material.builder().gloss(0));
        refuses("affine", () -> new Instance(WALL, Material.builder().build(), new Matrix4d().m23(1)));
        refuses("eye and target must differ", () -> Camera.perspective(new Vector3d(), new Vector3d(), 40));
        refuses("width must be from 1 to 16384", () -> Frame.of(0, 1));
        refuses("the array has 3", () -> Frame.wrap(new int[3], 2, 2));
        refuses("samples must be 1 or 4", () -> RenderSettings.DEFAULT.withSamples(2));
    }

    @Test
    void mistakenShadersAreRefusedWhenBuilt() {
        Vec3[] leaked = new Vec3[1];
        refuses(
                "outside the sumOverLights",
                () -> Shader.of(
                        f -> f.sumOverLights(light -> leaked[0] = light.color()).add(leaked[0])));
        refuses("inside another", () -> Shader.of(f -> f.sumOverLights(_ -> f.sumOverLights(light -> light.color()))));
        refuses(
                "both uniform and uniform3",
                () -> Shader.of(f -> f.uniform3("a").mul(f.uniform("a"))));
        refuses(
                "uniform 'a'",
                () -> Material.builder().shader(Shader.of(f -> f.uniform3("a"))).build());
        refuses(
                "texture 'a'",
                () -> Material.builder()
                        .shader(Shader.of(f -> f.sample("a").rgb()))
                        .build());
        refuses("the limit is 10000", () -> counting(6000));
    }

    @Test
    void aShaderNearTheLimitDrawsThoughItsWorkIsAllOnUniforms() {
        Material material =
                Material.builder().shader(counting(4096)).uniform("start", 0).build();
        Camera camera = Camera.perspective(new Vector3d(0, 0, 1), new Vector3d(), 40);
        try (Renderer renderer = Renderer.builder().backend(Backend.SCALAR).build()) {
            Frame frame = renderer.render(
                    Scene.of(new Instance(WALL, material)),
                    camera,
                    RenderSettings.DEFAULT.withColorSpace(ColorSpace.GAMMA),
                    Frame.of(1, 1));

            assertThat(frame.argb(0, 0)).isEqualTo(0xFF404040);
        }
    }

    /** Returns a shader that adds 2^-14 to a uniform so many times. */
    private static Shader counting(int steps) {
        return Shader.of(f -> {
            Lanes sum = f.uniform("start");
            for (int step = 0; step < steps; step++) {
                sum = sum.add(0x1p-14);
            }
            return Vec3.all(sum);
        });
    }

    private static void refuses(String message, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }
}
