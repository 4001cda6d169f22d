package dev.halflight.reference.shading;

import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.shading.Reflectance.Terms;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Shading;
import dev.halflight.shader.Shader;
import java.util.ArrayList;
import java.util.List;

/** A scene's light, and the sum that gives a point its colour. */
public record Lighting(View view, List<Lamp> lamps, Vec ambient, Environment environment) {
    /** A colour before tone mapping and clamping, and its parts. Unlit surfaces and users' shaders have none. */
    public record Result(Vec ambient, Vec emissive, List<Terms> lights, Vec color) {
        static Result whole(Vec color) {
            return new Result(Vec.ZERO, Vec.ZERO, List.of(), color);
        }
    }

    /** A place where the lights are evaluated, and how much it counts. */
    record Site(SurfacePoint point, double weight) {}

    public Result perPixel(SurfacePoint point, Finish finish) {
        return switch (finish.material().shading()) {
            case Shading.Custom(Shader shader) ->
                Result.whole(new ShaderInterpreter(this, point, finish).color(shader));
            default -> sum(point, finish, List.of(new Site(point, 1)), true);
        };
    }

    /** The terms are linear in the albedo, so lighting each corner with the pixel's albedo interpolates A and B. */
    Result perVertex(SurfacePoint point, Finish finish, List<Site> corners) {
        return sum(point, finish, corners, false);
    }

    private Result sum(SurfacePoint point, Finish finish, List<Site> sites, boolean mapped) {
        Shading shading = finish.material().shading();
        Vec albedo = finish.albedo().rgb();
        if (shading instanceof Shading.Unlit) {
            return Result.whole(albedo);
        }
        Reflectance reflectance = finish.reflectance(albedo, mapped);
        Vec reflected = finish.ambientReflectance(albedo);
        if (shading instanceof Shading.Pbr && environment == Environment.STUDIO) {
            reflected = Studio.reflected(point, mapped ? reflectance : finish.reflectance(albedo, true), reflected);
        }
        Vec ambientTerm = ambient.times(reflected).times(finish.occlusion());
        Vec emissive = finish.emissive();
        Vec color = emissive.plus(ambientTerm);
        List<Terms> lights = new ArrayList<>();
        for (Lamp lamp : lamps) {
            Terms terms = Terms.NONE;
            for (Site site : sites) {
                SurfacePoint at = site.point();
                Lamp.Arrival light = lamp.at(at);
                terms = terms.plus(reflectance
                        .of(shading, at.normal(), light.direction(), at.toEye())
                        .times(light.color().times(site.weight())));
            }
            lights.add(terms);
            color = color.plus(terms.diffuse()).plus(terms.specular());
        }
        return new Result(ambientTerm, emissive, lights, color);
    }
}
