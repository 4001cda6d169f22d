package dev.halflight.bench.gl;

import static org.lwjgl.opengl.GL45C.*;

import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import dev.halflight.scene.TextureMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A material as a program with nothing in it that the material does not use, and that program's inputs. */
final class GlMaterial {
    private final Material material;
    private final ColorSpace space;
    private final Uploads uploads;
    private final List<String> definitions;
    private final int[] textures = new int[5];
    private final Program program;

    /** Adds the material's definitions to {@code sceneDefinitions}. */
    GlMaterial(Material material, ColorSpace space, List<String> sceneDefinitions, Uploads uploads) {
        this.material = material;
        this.space = space;
        this.uploads = uploads;
        definitions = new ArrayList<>(sceneDefinitions);
        definitions.add(material.alphaMode().name());
        boolean depthOnly = definitions.contains("DEPTH_ONLY");
        if (!depthOnly || material.alphaMode() == AlphaMode.MASK) {
            defineMap(0, "ALBEDO_MAP", material.albedoMap(), space == ColorSpace.LINEAR);
        }
        if (!depthOnly) {
            defineShading();
        }
        program = uploads.program(definitions);
    }

    Program bind() {
        program.use();
        glBindTextures(0, textures);
        program.setRgba("tint", material.tint().in(space));
        program.setRgb("specular", material.specular().in(space));
        program.setRgb("emissive", material.emissive().in(space));
        program.set("gloss", material.gloss());
        program.set("alphaCutoff", material.alphaCutoff());
        program.set("metallic", material.metallic());
        program.set("roughness", material.roughness());
        program.set("normalScale", material.normalScale());
        program.set("occlusionStrength", material.occlusionStrength());
        return program;
    }

    private void defineShading() {
        if (material.shading() instanceof Shading.Classic classic) {
            definitions.add(classic.diffuse().name());
            definitions.add(classic.highlight().name());
        } else {
            definitions.add("PBR");
        }
        if (material.perVertex()) {
            definitions.add("PER_VERTEX");
        }
        if (material.doubleSided()) {
            definitions.add("DOUBLE_SIDED");
        }
        defineMap(1, "EMISSIVE_MAP", material.emissiveMap(), space == ColorSpace.LINEAR);
        defineMap(2, "METALLIC_ROUGHNESS_MAP", material.metallicRoughnessMap(), false);
        defineMap(3, "NORMAL_MAP", material.normalMap(), false);
        defineMap(4, "OCCLUSION_MAP", material.occlusionMap(), false);
    }

    private void defineMap(int unit, String definition, @Nullable TextureMap map, boolean srgb) {
        if (map != null) {
            definitions.add(definition);
            textures[unit] = uploads.texture(map.texture(), srgb);
        }
    }
}
