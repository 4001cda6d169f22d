package dev.halflight.scene;

import dev.halflight.shader.Shader;
import dev.halflight.storage.Require;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a surface looks. It is immutable, and any number of renderers and threads may share it. The {@link Builder}
 * describes each property.
 *
 * {@snippet :
 * Material clay = Material.builder().shading(Shading.HALF_LAMBERT).tint(Color.srgb(0xC8764B)).build();
 * }
 */
public final class Material {
    /** Beyond this gloss, the rounding of a float cosine would show in the highlight. */
    public static final float MAX_GLOSS = 65536;

    private final String name;
    private final Shading shading;
    private final boolean perVertex;
    private final Color tint;
    private final @Nullable TextureMap albedoMap;
    private final @Nullable Color ambientReflectance;
    private final Color specular;
    private final float gloss;
    private final Color emissive;
    private final @Nullable TextureMap emissiveMap;
    private final float metallic;
    private final float roughness;
    private final @Nullable TextureMap metallicRoughnessMap;
    private final @Nullable TextureMap normalMap;
    private final float normalScale;
    private final @Nullable TextureMap occlusionMap;
    private final float occlusionStrength;
    private final AlphaMode alphaMode;
    private final float alphaCutoff;
    private final boolean doubleSided;
    private final Map<String, List<Float>> uniforms;
    private final Map<String, TextureMap> textures;

    private Material(Builder builder) {
        name = builder.name;
        shading = builder.shading;
        perVertex = builder.perVertex;
        tint = builder.tint;
        albedoMap = builder.albedoMap;
        ambientReflectance = builder.ambientReflectance;
        specular = builder.specular;
        gloss = builder.gloss;
        emissive = builder.emissive;
        emissiveMap = builder.emissiveMap;
        metallic = builder.metallic;
        roughness = builder.roughness;
        metallicRoughnessMap = builder.metallicRoughnessMap;
        normalMap = builder.normalMap;
        normalScale = builder.normalScale;
        occlusionMap = builder.occlusionMap;
        occlusionStrength = builder.occlusionStrength;
        alphaMode = builder.alphaMode;
        alphaCutoff = builder.alphaCutoff;
        doubleSided = builder.doubleSided;
        uniforms = Map.copyOf(builder.uniforms);
        textures = Map.copyOf(builder.textures);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts with this material's properties. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.name = name;
        builder.shading = shading;
        builder.perVertex = perVertex;
        builder.tint = tint;
        builder.albedoMap = albedoMap;
        builder.ambientReflectance = ambientReflectance;
        builder.specular = specular;
        builder.gloss = gloss;
        builder.emissive = emissive;
        builder.emissiveMap = emissiveMap;
        builder.metallic = metallic;
        builder.roughness = roughness;
        builder.metallicRoughnessMap = metallicRoughnessMap;
        builder.normalMap = normalMap;
        builder.normalScale = normalScale;
        builder.occlusionMap = occlusionMap;
        builder.occlusionStrength = occlusionStrength;
        builder.alphaMode = alphaMode;
        builder.alphaCutoff = alphaCutoff;
        builder.doubleSided = doubleSided;
        builder.uniforms.putAll(uniforms);
        builder.textures.putAll(textures);
        return builder;
    }

    public String name() {
        return name;
    }

    public Shading shading() {
        return shading;
    }

    public boolean perVertex() {
        return perVertex;
    }

    public Color tint() {
        return tint;
    }

    public @Nullable TextureMap albedoMap() {
        return albedoMap;
    }

    public @Nullable Color ambientReflectance() {
        return ambientReflectance;
    }

    public Color specular() {
        return specular;
    }

    public float gloss() {
        return gloss;
    }

    public Color emissive() {
        return emissive;
    }

    public @Nullable TextureMap emissiveMap() {
        return emissiveMap;
    }

    public float metallic() {
        return metallic;
    }

    public float roughness() {
        return roughness;
    }

    public @Nullable TextureMap metallicRoughnessMap() {
        return metallicRoughnessMap;
    }

    public @Nullable TextureMap normalMap() {
        return normalMap;
    }

    public float normalScale() {
        return normalScale;
    }

    public @Nullable TextureMap occlusionMap() {
        return occlusionMap;
    }

    public float occlusionStrength() {
        return occlusionStrength;
    }

    public AlphaMode alphaMode() {
        return alphaMode;
    }

    public float alphaCutoff() {
        return alphaCutoff;
    }

    public boolean doubleSided() {
        return doubleSided;
    }

    public Map<String, List<Float>> uniforms() {
        return uniforms;
    }

    public Map<String, TextureMap> textures() {
        return textures;
    }

    /** Collects a material's properties. */
    public static final class Builder {
        private String name = "";
        private Shading shading = Shading.BLINN_PHONG;
        private boolean perVertex;
        private Color tint = Color.WHITE;
        private @Nullable TextureMap albedoMap;
        private @Nullable Color ambientReflectance;
        private Color specular = Color.WHITE;
        private float gloss = 20;
        private Color emissive = Color.BLACK;
        private @Nullable TextureMap emissiveMap;
        private float metallic;
        private float roughness = 0.5f;
        private @Nullable TextureMap metallicRoughnessMap;
        private @Nullable TextureMap normalMap;
        private float normalScale = 1;
        private @Nullable TextureMap occlusionMap;
        private float occlusionStrength = 1;
        private AlphaMode alphaMode = AlphaMode.OPAQUE;
        private float alphaCutoff = 0.5f;
        private boolean doubleSided = true;
        private final Map<String, List<Float>> uniforms = new HashMap<>();
        private final Map<String, TextureMap> textures = new HashMap<>();

        private Builder() {}

        /** Sets a name for people to read. */
        public Builder name(String name) {
            this.name = Objects.requireNonNull(name, "name");
            return this;
        }

        /** Sets the lighting model; Blinn-Phong by default. */
        public Builder shading(Shading shading) {
            this.shading = Objects.requireNonNull(shading, "shading");
            return this;
        }

        /** Sets whether lights are evaluated at vertices (Gouraud shading) and not at pixels. */
        public Builder perVertex(boolean perVertex) {
            this.perVertex = perVertex;
            return this;
        }

        /** Sets the factor of the albedo, whose alpha is the opacity; white by default. */
        public Builder tint(Color tint) {
            this.tint = Objects.requireNonNull(tint, "tint");
            return this;
        }

        /** Sets the sRGB base colour and its alpha. */
        public Builder albedoMap(@Nullable TextureMap albedoMap) {
            this.albedoMap = albedoMap;
            return this;
        }

        /** Sets what the ambient light is multiplied by; null, the default, means the albedo. */
        public Builder ambientReflectance(@Nullable Color ambientReflectance) {
            this.ambientReflectance = ambientReflectance;
            return this;
        }

        /** Sets the colour of a classic highlight; white by default. */
        public Builder specular(Color specular) {
            this.specular = Objects.requireNonNull(specular, "specular");
            return this;
        }

        /** Sets the exponent of a classic highlight, at least 1; 20 by default. */
        public Builder gloss(float gloss) {
            this.gloss = Require.inRange("gloss", gloss, 1, MAX_GLOSS);
            return this;
        }

        /** Sets the light that the surface gives off; black by default. */
        public Builder emissive(Color emissive) {
            this.emissive = Objects.requireNonNull(emissive, "emissive");
            return this;
        }

        /** Sets an sRGB factor of the emissive colour. */
        public Builder emissiveMap(@Nullable TextureMap emissiveMap) {
            this.emissiveMap = emissiveMap;
            return this;
        }

        /** Sets how metallic a PBR surface is, in [0, 1]; 0 by default. */
        public Builder metallic(float metallic) {
            this.metallic = Require.inRange("metallic", metallic, 0, 1);
            return this;
        }

        /** Sets how rough a PBR surface is, in [0, 1]; 0.5 by default. */
        public Builder roughness(float roughness) {
            this.roughness = Require.inRange("roughness", roughness, 0, 1);
            return this;
        }

        /** Sets factors of roughness (green) and metallic (blue). */
        public Builder metallicRoughnessMap(@Nullable TextureMap metallicRoughnessMap) {
            this.metallicRoughnessMap = metallicRoughnessMap;
            return this;
        }

        /** Sets tangent-space normals, green toward growing v; per-vertex lighting ignores them. */
        public Builder normalMap(@Nullable TextureMap normalMap) {
            this.normalMap = normalMap;
            return this;
        }

        /** Sets the factor of the normal map's x and y; 1 by default. */
        public Builder normalScale(float normalScale) {
            this.normalScale = Require.inRange("normalScale", normalScale, -1e6f, 1e6f);
            return this;
        }

        /** Sets how much ambient light arrives (red). */
        public Builder occlusionMap(@Nullable TextureMap occlusionMap) {
            this.occlusionMap = occlusionMap;
            return this;
        }

        /** Sets how much the occlusion map counts, in [0, 1]; 1 by default. */
        public Builder occlusionStrength(float occlusionStrength) {
            this.occlusionStrength = Require.inRange("occlusionStrength", occlusionStrength, 0, 1);
            return this;
        }

        /** Sets what alpha does; nothing by default. */
        public Builder alphaMode(AlphaMode alphaMode) {
            this.alphaMode = Objects.requireNonNull(alphaMode, "alphaMode");
            return this;
        }

        /** Sets the least alpha that {@link AlphaMode#MASK} draws; 0.5 by default. */
        public Builder alphaCutoff(float alphaCutoff) {
            this.alphaCutoff = Require.inRange("alphaCutoff", alphaCutoff, 0, Float.MAX_VALUE);
            return this;
        }

        /** Sets whether back faces are drawn, as they are by default. */
        public Builder doubleSided(boolean doubleSided) {
            this.doubleSided = doubleSided;
            return this;
        }

        /** Shades with a shader of your own. */
        public Builder shader(Shader shader) {
            return shading(new Shading.Custom(shader));
        }

        /** Sets the number that the shader reads with {@code uniform(name)}. */
        public Builder uniform(String name, float value) {
            Require.finite(name, value);
            uniforms.put(name, List.of(value));
            return this;
        }

        /** Sets the vector that the shader reads with {@code uniform3(name)}. */
        public Builder uniform(String name, float x, float y, float z) {
            Require.finite(name, (double) x + y + z);
            uniforms.put(name, List.of(x, y, z));
            return this;
        }

        /** Sets the texture that the shader samples by this name. */
        public Builder texture(String name, TextureMap map) {
            textures.put(name, Objects.requireNonNull(map, "map"));
            return this;
        }

        /**
         * Returns the material.
         *
         * @throws IllegalArgumentException if its shader reads a uniform or texture that is not set
         */
        public Material build() {
            if (shading instanceof Shading.Custom(Shader shader)) {
                shader.uniforms().forEach(this::requireUniform);
                for (String texture : shader.textures()) {
                    Require.that(
                            textures.containsKey(texture),
                            "the shader samples texture '" + texture + "', but the material has " + textures.keySet());
                }
            }
            return new Material(this);
        }

        private void requireUniform(String uniform, int width) {
            Require.that(
                    uniforms.getOrDefault(uniform, List.of()).size() == width,
                    "the shader reads uniform '" + uniform + "' of " + width + " number(s), but the material has "
                            + uniforms);
        }
    }
}
