package dev.halflight.shading;

import dev.halflight.kernel.Floats;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import java.util.List;
import java.util.Objects;

/** A material's numbers, and the expressions that read them. Materials that differ only in these share a program. */
final class MaterialUniforms {
    static final Floats VALUES = Floats.named("material");

    private static final int TINT = 0;
    private static final int AMBIENT_REFLECTANCE = 3;
    private static final int SPECULAR = 6;
    private static final int EMISSIVE = 9;
    private static final int OPACITY = 12;
    private static final int GLOSS = 13;
    private static final int METALLIC = 14;
    private static final int ROUGHNESS = 15;
    private static final int NORMAL_SCALE = 16;
    private static final int OCCLUSION_STRENGTH = 17;
    /** A shader's own uniforms follow in order of name, with room for three numbers each. */
    private static final int CUSTOM = 18;

    private MaterialUniforms() {}

    static float[] of(Material material, ColorSpace space) {
        List<String> names = material.shading() instanceof Shading.Custom(Shader shader) ? namesOf(shader) : List.of();
        float[] values = new float[CUSTOM + 3 * names.size()];
        Uniforms.put(values, TINT, material.tint(), space, 1);
        Uniforms.put(
                values,
                AMBIENT_REFLECTANCE,
                Objects.requireNonNullElse(material.ambientReflectance(), Color.BLACK),
                space,
                1);
        Uniforms.put(values, SPECULAR, material.specular(), space, 1);
        Uniforms.put(values, EMISSIVE, material.emissive(), space, 1);
        values[OPACITY] = material.tint().alpha();
        values[GLOSS] = material.gloss();
        values[METALLIC] = material.metallic();
        values[ROUGHNESS] = material.roughness();
        values[NORMAL_SCALE] = material.normalScale();
        values[OCCLUSION_STRENGTH] = material.occlusionStrength();
        for (int i = 0; i < names.size(); i++) {
            List<Float> uniform = Objects.requireNonNull(material.uniforms().get(names.get(i)));
            for (int component = 0; component < uniform.size(); component++) {
                values[CUSTOM + 3 * i + component] = uniform.get(component);
            }
        }
        return values;
    }

    static Vec3 tint() {
        return Uniforms.vector(VALUES, TINT);
    }

    static Vec3 ambientReflectance() {
        return Uniforms.vector(VALUES, AMBIENT_REFLECTANCE);
    }

    static Vec3 specular() {
        return Uniforms.vector(VALUES, SPECULAR);
    }

    static Vec3 emissive() {
        return Uniforms.vector(VALUES, EMISSIVE);
    }

    static Lanes opacity() {
        return VALUES.get(OPACITY);
    }

    static Lanes gloss() {
        return VALUES.get(GLOSS);
    }

    static Lanes metallic() {
        return VALUES.get(METALLIC);
    }

    static Lanes roughness() {
        return VALUES.get(ROUGHNESS);
    }

    static Lanes normalScale() {
        return VALUES.get(NORMAL_SCALE);
    }

    static Lanes occlusionStrength() {
        return VALUES.get(OCCLUSION_STRENGTH);
    }

    static Lanes custom(Shader shader, String name, int component) {
        return VALUES.get(CUSTOM + 3 * namesOf(shader).indexOf(name) + component);
    }

    private static List<String> namesOf(Shader shader) {
        return List.copyOf(shader.uniforms().keySet());
    }
}
