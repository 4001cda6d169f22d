package dev.halflight.bench.workload;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;

/**
 * An endless series of frames for a renderer to draw, on opaque black.
 *
 * @param camera what {@code framing} gives at this size
 */
public record Workload(
        Scene scene,
        Framing framing,
        Camera camera,
        RenderSettings settings,
        int width,
        int height,
        int threads,
        List<Output> outputs) {
    public static final int BACKGROUND = 0xFF000000;

    private static final double SWAY = Math.toRadians(2);

    /** Returns the scene under one directional light at 1080p, in gamma colour without multisampling. */
    static Workload of(Scene scene, Framing framing, int threads) {
        RenderSettings settings = RenderSettings.DEFAULT
                .withColorSpace(ColorSpace.GAMMA)
                .withSamples(1)
                .withBackground(Color.BLACK);
        Scene lit = scene.withLights(Light.from(0.4, 0.8, 0.45)).withAmbient(Color.grey(0.2f));
        return new Workload(lit, framing, framing.camera(lit, 16.0 / 9), settings, 1920, 1080, threads, List.of());
    }

    public double aspect() {
        return (double) width / height;
    }

    public Frame newFrame() {
        return Frame.of(width, height, outputs.toArray(Output[]::new));
    }

    /** Returns the camera swung about its target: never twice to one place, yet so little that frames cost alike. */
    public Camera cameraAt(int frame) {
        Vector3d eye = camera.eye()
                .sub(camera.target(), new Vector3d())
                .rotateY(SWAY * Math.sin(frame))
                .add(camera.target());
        return new Camera(eye, camera.target(), camera.up(), camera.projection(), camera.near() / 2, camera.far() * 2);
    }

    /** Returns the scene. A light that casts shadows moves, so that neither renderer can keep its shadow map. */
    public Scene sceneAt(int frame) {
        if (settings.shadows() && scene.lights().getFirst() instanceof Light.Directional sun) {
            Vector3d toLight = sun.toLight().rotateY(SWAY * Math.sin(frame), new Vector3d());
            return scene.withLights(new Light.Directional(toLight, sun.color(), sun.intensity()));
        }
        return scene;
    }

    public Workload withSize(int width, int height) {
        Camera reframed = framing.camera(scene, (double) width / height);
        return new Workload(scene, framing, reframed, settings, width, height, threads, outputs);
    }

    Workload withScene(Scene scene) {
        return new Workload(scene, framing, camera, settings, width, height, threads, outputs);
    }

    Workload withSettings(UnaryOperator<RenderSettings> change) {
        return new Workload(scene, framing, camera, change.apply(settings), width, height, threads, outputs);
    }

    Workload withThreads(int threads) {
        return new Workload(scene, framing, camera, settings, width, height, threads, outputs);
    }

    Workload withOutputs(Output... outputs) {
        return new Workload(scene, framing, camera, settings, width, height, threads, List.of(outputs));
    }

    Workload withMaterials(Function<Material, Material.Builder> change) {
        Map<Material, Material> changed = new HashMap<>();
        return withInstances(instance -> instance.withMaterial(changed.computeIfAbsent(
                instance.material(), old -> change.apply(old).build())));
    }

    Workload withMeshes(UnaryOperator<Mesh> change) {
        Map<Mesh, Mesh> changed = new HashMap<>();
        return withInstances(instance -> instance.withMesh(changed.computeIfAbsent(instance.mesh(), change)));
    }

    private Workload withInstances(UnaryOperator<Instance> change) {
        return withScene(
                scene.withInstances(scene.instances().stream().map(change).toList()));
    }
}
