package dev.halflight.formats.gltf;

import dev.halflight.scene.Bounds;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Light;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Makes the lights and cameras of a glTF file. Both look along their node's -Z. */
final class Fixtures {
    private Fixtures() {}

    static Light light(Json light, Matrix4dc worldFromNode) {
        Color color = Materials.color(light.get("color").numbers(1, 1, 1), 1);
        double intensity = light.get("intensity").number(1) / Math.PI;
        double range = light.get("range").number(0) > 0 ? light.get("range").number() : Double.POSITIVE_INFINITY;
        Vector3d position = worldFromNode.getTranslation(new Vector3d());
        Vector3d forward = worldFromNode.transformDirection(new Vector3d(0, 0, -1));
        double outer = Math.min(
                90, Math.toDegrees(light.get("spot").get("outerConeAngle").number(Math.PI / 4)));
        double inner = Math.min(
                outer, Math.toDegrees(light.get("spot").get("innerConeAngle").number(0)));
        return switch (light.get("type").text()) {
            case "directional" -> new Light.Directional(forward.negate(), color, intensity);
            case "point" -> new Light.Point(position, color, intensity, range);
            case "spot" -> new Light.Spot(position, forward, color, intensity, range, inner, outer);
            default -> throw new IllegalArgumentException("its type must be directional, point or spot");
        };
    }

    /** The target is put level with the middle of the scene, so that a viewer orbits about something sensible. */
    static Camera camera(Json camera, Matrix4dc worldFromNode, Bounds scene) {
        Vector3d eye = worldFromNode.getTranslation(new Vector3d());
        Vector3d forward =
                worldFromNode.transformDirection(new Vector3d(0, 0, -1)).normalize();
        Vector3d up = worldFromNode.transformDirection(new Vector3d(0, 1, 0));
        boolean parallel = camera.get("type").text().equals("orthographic");
        Json lens = camera.get(parallel ? "orthographic" : "perspective");
        double near = lens.get("znear").number(0);
        double distance =
                Math.max(scene.center().sub(eye).dot(forward), scene.size().length() / 4);
        double reach = scene.center().distance(eye) + scene.size().length() + near;
        return new Camera(
                eye,
                forward.mul(distance > 0 ? distance : 1).add(eye),
                up,
                parallel
                        ? new Camera.Orthographic(2 * Math.abs(lens.get("ymag").number(0)))
                        : new Camera.Perspective(Math.toDegrees(lens.get("yfov").number(0))),
                near,
                lens.get("zfar").number(1000 * reach));
    }
}
