package dev.halflight.pipeline;

import dev.halflight.scene.Bounds;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The camera through which a light draws its shadow map, fitted to the scene so that no setting depends on scale. */
final class ShadowCamera {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final int MARGIN_TEXELS = 8;

    private ShadowCamera() {}

    static Camera of(Light light, List<Instance> instances, int mapSize) {
        return light instanceof Light.Spot spot
                ? ofSpot(spot, instances)
                : ofSun(((Light.Directional) light).toLight(), instances, mapSize);
    }

    private static Camera ofSun(Vector3dc toLight, List<Instance> instances, int mapSize) {
        Matrix4d lightFromWorld = axes(toLight);
        Bounds box = boxOf(instances, lightFromWorld);
        Vector3d size = box.size();
        double reach = usable(size.length(), box.center());
        Vector3d target = lightFromWorld.invertAffine().transformPosition(box.center());
        double height = Math.max(Math.max(size.x, size.y), reach / 1e3) * (mapSize + MARGIN_TEXELS) / mapSize;
        return new Camera(
                new Vector3d(toLight).mul(reach).add(target),
                target,
                UP,
                new Camera.Orthographic(height),
                0,
                2 * reach);
    }

    private static Camera ofSpot(Light.Spot spot, List<Instance> instances) {
        Matrix4d lightFromWorld = axes(spot.direction().negate(new Vector3d()))
                .translate(spot.position().negate(new Vector3d()));
        double farthest = usable(-boxOf(instances, lightFromWorld).minZ(), spot.position());
        return new Camera(
                spot.position(),
                new Vector3d(spot.direction()).mul(farthest).add(spot.position()),
                UP,
                new Camera.Perspective(Math.min(2 * spot.outerDegrees() + 2, 150)),
                farthest * 1e-4,
                farthest * 2);
    }

    /** Where the light has nothing to shine on, any distance will do that moves a point. */
    private static double usable(double distance, Vector3dc from) {
        return Math.max(distance > 0 ? distance : 1, from.length() * 1e-9);
    }

    private static Matrix4d axes(Vector3dc toLight) {
        return new Camera(new Vector3d(), toLight.negate(new Vector3d()), UP, new Camera.Orthographic(1), 0, 1)
                .viewFromWorld();
    }

    /** Like a union of {@link Bounds#transformed}, without allocating for each instance. */
    private static Bounds boxOf(List<Instance> instances, Matrix4d lightFromWorld) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        Matrix4d lightFromObject = new Matrix4d();
        for (Instance instance : instances) {
            Bounds box = instance.mesh().bounds();
            if (!box.isEmpty()) {
                lightFromWorld
                        .mulAffine(instance.worldFromObject(), lightFromObject)
                        .transformAab(
                                box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(), low, high);
                min.min(low);
                max.max(high);
            }
        }
        return new Bounds(min.x, min.y, min.z, max.x, max.y, max.z);
    }
}
