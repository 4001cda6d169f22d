package dev.halflight.viewer.options;

import dev.halflight.scene.Shading;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;

/** The lighting models that have a name on the command line. */
public enum LightingModel {
    LAMBERT,
    HALF_LAMBERT,
    PHONG,
    BLINN_PHONG,
    NORMALIZED_BLINN_PHONG,
    PBR,
    UNLIT,
    TOON;

    public Shading shading() {
        return switch (this) {
            case LAMBERT -> Shading.LAMBERT;
            case HALF_LAMBERT -> Shading.HALF_LAMBERT;
            case PHONG -> Shading.PHONG;
            case BLINN_PHONG -> Shading.BLINN_PHONG;
            case NORMALIZED_BLINN_PHONG -> Shading.NORMALIZED_BLINN_PHONG;
            case PBR -> Shading.PBR;
            case UNLIT -> Shading.UNLIT;
            case TOON -> Toon.SHADING;
        };
    }

    /** A sample of a user's shader: three bands of light and a hard highlight. It is recorded on first use. */
    private static final class Toon {
        static final Shading SHADING = new Shading.Custom(Shader.of(f -> {
            Vec3 direct = f.sumOverLights(light -> {
                Lanes facing = f.normal().dot(light.direction()).saturate();
                Lanes band = facing.mul(2).add(0.8).floor().div(2);
                Lanes shine = f.normal().dot(light.halfway(f.toEye())).pow(f.gloss());
                Vec3 highlight = f.specular().mul(shine.smoothstep(0.6, 0.7));
                return light.color().mul(f.albedo().mul(band).add(highlight));
            });
            return direct.add(f.ambientLight().mul(f.albedo())).add(f.emissive());
        }));
    }
}
