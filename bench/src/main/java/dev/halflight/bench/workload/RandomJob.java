package dev.halflight.bench.workload;

import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;

/** A small render of the kind that a server is asked for. The seed alone decides the picture; every object is new. */
public final class RandomJob {
    private static final List<Shading> MODELS = List.of(
            Shading.LAMBERT,
            Shading.HALF_LAMBERT,
            Shading.PHONG,
            Shading.BLINN_PHONG,
            Shading.NORMALIZED_BLINN_PHONG,
            Shading.UNLIT,
            Shading.PBR);

    private final SplittableRandom random;
    private final Mesh mesh;

    public RandomJob(long seed) {
        random = new SplittableRandom(seed);
        mesh = Generated.ball(random.nextInt(3, 24), random.nextInt(2, 12));
    }

    /** Returns the job's mesh as the text of an OBJ file. */
    public String obj() {
        StringBuilder text = new StringBuilder();
        for (FloatBuffer xyz = mesh.positions(); xyz.hasRemaining(); ) {
            text.append("v " + xyz.get() + " " + xyz.get() + " " + xyz.get() + "\n");
        }
        for (IntBuffer corners = mesh.indices(); corners.hasRemaining(); ) {
            text.append("f " + (corners.get() + 1) + " " + (corners.get() + 1) + " " + (corners.get() + 1) + "\n");
        }
        return text.toString();
    }

    /** Returns a few copies of the mesh. One job in ten has a shader, which {@code serial} makes a new one. */
    public Scene scene(int serial) {
        List<Instance> instances = new ArrayList<>();
        for (int i = random.nextInt(1, 4); i > 0; i--) {
            Matrix4d place = new Matrix4d().rotateY(random.nextDouble(7)).translate(0, 0.4 * i, 1);
            instances.add(new Instance(mesh, material().build(), place));
        }
        if (random.nextInt(10) == 0) {
            // The constant makes the code differ; no albedo reaches it, so the picture does not.
            Shader shader =
                    Shader.of(f -> f.albedo().x().greaterThan(2 + serial).select(Vec3.ZERO, f.albedo()));
            instances.add(new Instance(mesh, material().shader(shader).build()));
        }
        return Scene.of(instances);
    }

    /** Returns the scene at some size, with some settings. */
    public Workload workload(Scene scene) {
        UnaryOperator<RenderSettings> mixed = settings -> settings.withSamples(random.nextBoolean() ? 4 : 1)
                .withColorSpace(pick(List.of(ColorSpace.values())))
                .withShadows(random.nextInt(8) == 0)
                .withShadowMapSize(random.nextInt(16, 200));
        return Workload.of(scene, Framing.DEFAULT, 1)
                .withSettings(mixed)
                .withSize(random.nextInt(1, 160), random.nextInt(1, 160));
    }

    private Material.Builder material() {
        int width = random.nextInt(1, 40);
        int height = random.nextInt(1, 40);
        Texture noise =
                Texture.of(width, height, random.ints(width * (long) height).toArray());
        return Material.builder()
                .shading(pick(MODELS))
                .perVertex(random.nextInt(4) == 0)
                .albedoMap(random.nextBoolean() ? TextureMap.of(noise) : null)
                .alphaMode(random.nextBoolean() ? AlphaMode.OPAQUE : pick(List.of(AlphaMode.values())))
                .tint(Color.srgb(random.nextInt()).withAlpha(random.nextFloat(0.5f, 1)))
                .gloss(random.nextFloat(1, 200))
                .roughness(random.nextFloat());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
