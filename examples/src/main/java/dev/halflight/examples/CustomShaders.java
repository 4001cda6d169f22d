package dev.halflight.examples;

import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Sampler.Wrap;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;

/** Fragment shaders of one's own: one with uniforms and one with a texture. */
final class CustomShaders {
    private CustomShaders() {}

    /** Light in flat bands, and a glow along the outline. */
    static Material toon() {
        Shader toon = Shader.of(f -> {
            Lanes bands = f.uniform("bands");
            Vec3 lit = f.sumOverLights(light -> {
                Lanes facing = f.normal().dot(light.direction()).saturate();
                return light.color().mul(facing.mul(bands).add(0.5).floor().div(bands));
            });
            Lanes rim = f.normal().dot(f.toEye()).oneMinus().smoothstep(0.6, 0.7);
            return f.albedo().mul(lit.add(f.ambientLight())).mix(f.uniform3("rim"), rim);
        });
        return Material.builder()
                .shader(toon)
                .tint(Color.srgb(0x3C9EE0))
                .uniform("bands", 3)
                .uniform("rim", 1, 0.85f, 0.4f)
                .build();
    }

    /** Half-Lambert that looks its colour up in a ramp from cold to warm. */
    static Material ramp() {
        Shader ramp = Shader.of(f -> f.sumOverLights(light -> {
            Lanes wrapped = f.normal().dot(light.direction()).mul(0.5).add(0.5);
            return light.color().mul(f.sample("ramp", wrapped, Lanes.ZERO).rgb());
        }));
        Texture coldToWarm = Texture.of(4, 1, 0xFF181850, 0xFF6030A0, 0xFFE05050, 0xFFFFE090);
        Sampler clamped = Sampler.BILINEAR.withWrap(Wrap.CLAMP, Wrap.CLAMP);
        return Material.builder()
                .shader(ramp)
                .texture("ramp", TextureMap.of(coldToWarm).withSampler(clamped))
                .build();
    }
}
