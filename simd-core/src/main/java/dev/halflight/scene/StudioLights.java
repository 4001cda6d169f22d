package dev.halflight.scene;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * Light that suits any model: a key from the viewer's upper left, a weak fill from the right, and the studio
 * environment, whose soft boxes lie in the same directions.
 *
 * {@snippet :
 * Frame frame = renderer.render(StudioLights.light(scene, camera), camera, 1024, 1024);
 * }
 */
public final class StudioLights {
    private static final Color AMBIENT = Color.grey(0.2f);

    private StudioLights() {}

    /** Returns the scene with its lights, ambient light and environment replaced by the studio's for this view. */
    public static Scene light(Scene scene, Camera camera) {
        Matrix4d worldFromView = camera.viewFromWorld().invertAffine();
        Light key = new Light.Directional(
                worldFromView.transformDirection(new Vector3d(-0.48, 0.64, 0.6)), Color.WHITE, 0.8);
        Light fill =
                new Light.Directional(worldFromView.transformDirection(new Vector3d(0.8, 0, 0.6)), Color.WHITE, 0.2);
        return new Scene(scene.instances(), List.of(key, fill), AMBIENT, Environment.STUDIO);
    }
}
