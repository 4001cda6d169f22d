package dev.halflight.verify.generate;

import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.ReferenceRenderer;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Everything that a picture depends on. */
public record Shot(Scene scene, Camera camera, RenderSettings settings, int width, int height) {
    /** Fills a frame beforehand, so that a pixel left undrawn shows. */
    private static final int STALE = 0x12345678;

    public Frame drawnBy(Renderer renderer, Output... outputs) {
        Frame frame = Frame.of(width, height, outputs);
        Arrays.fill(frame.pixels(), STALE);
        return renderer.render(scene, camera, settings, frame);
    }

    public Frame reference(Output... outputs) {
        return ReferenceRenderer.render(scene, camera, settings, Frame.of(width, height, outputs));
    }

    public Shot withScene(Scene scene) {
        return new Shot(scene, camera, settings, width, height);
    }

    public Shot withCamera(Camera camera) {
        return new Shot(scene, camera, settings, width, height);
    }

    public Shot withSettings(RenderSettings settings) {
        return new Shot(scene, camera, settings, width, height);
    }

    public Shot withInstances(List<Instance> instances) {
        return withScene(scene.withInstances(instances));
    }

    public Shot withEachMaterial(UnaryOperator<Material.Builder> change) {
        return withInstances(scene.instances().stream()
                .map(instance -> instance.withMaterial(
                        change.apply(instance.material().toBuilder()).build()))
                .toList());
    }
}
