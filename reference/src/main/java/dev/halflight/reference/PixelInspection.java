package dev.halflight.reference;

import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.raster.Fragment;
import dev.halflight.reference.shading.FragmentShader;
import dev.halflight.reference.shading.Lamp;
import dev.halflight.reference.shading.Lighting;
import dev.halflight.reference.shading.Reflectance;
import dev.halflight.reference.shading.SurfacePoint;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The lighting equation at one pixel. Vectors are in world space; colours are red, green, blue in the working colour
 * space. Unlit surfaces and users' shaders have no separate terms, so those are zero.
 *
 * @param instance the index into the scene's instances
 * @param normal n, after the normal map
 * @param toEye v
 * @param ambient the ambient term
 * @param emissive the emissive term
 * @param lights one for each of the scene's lights, in order
 * @param color the result, before tone mapping and clamping
 */
public record PixelInspection(
        int instance,
        Vector3dc position,
        Vector3dc normal,
        Vector3dc toEye,
        Vector3dc albedo,
        Vector3dc ambient,
        Vector3dc emissive,
        List<LightTerms> lights,
        Vector3dc color) {
    /**
     * What one light adds. With per-vertex lighting, the two terms are those interpolated from the corners.
     *
     * @param toLight l
     * @param color C: the light's colour times its intensity, attenuation and shadow
     */
    public record LightTerms(Vector3dc toLight, Vector3dc color, Vector3dc diffuse, Vector3dc specular) {}

    static PixelInspection of(Fragment fragment, FragmentShader shader, View view) {
        SurfacePoint point = shader.point(fragment);
        Lighting.Result result = shader.light(fragment);
        List<LightTerms> lights = new ArrayList<>();
        for (Lamp lamp : shader.lamps()) {
            Lamp.Arrival light = lamp.at(point);
            Reflectance.Terms terms = result.lights().isEmpty()
                    ? new Reflectance.Terms(Vec.ZERO, Vec.ZERO)
                    : result.lights().get(lights.size());
            lights.add(new LightTerms(
                    joml(view.directionToWorld(light.direction())),
                    joml(light.color()),
                    joml(terms.diffuse()),
                    joml(terms.specular())));
        }
        return new PixelInspection(
                fragment.primitive().owner().id(),
                joml(view.pointToWorld(point.position())),
                joml(view.directionToWorld(point.normal())),
                joml(view.directionToWorld(point.toEye())),
                joml(shader.albedo(fragment).rgb()),
                joml(result.ambient()),
                joml(result.emissive()),
                List.copyOf(lights),
                joml(result.color()));
    }

    private static Vector3dc joml(Vec vector) {
        return new Vector3d(vector.x(), vector.y(), vector.z());
    }
}
