package dev.halflight.viewer.options;

import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import java.nio.file.Path;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Changes to every material. Null leaves a property as the file has it. */
public final class SurfaceOptions {
    /** How much of the file's materials is kept. */
    public enum Materials {
        FILE,
        PLAIN
    }

    /** Which faces are left out. */
    public enum Cull {
        AUTO,
        BACK,
        NONE
    }

    /** How textures are filtered. */
    public enum Filter {
        NEAREST,
        BILINEAR,
        TRILINEAR
    }

    @Option(
            names = "--shading",
            paramLabel = "NAME",
            description = "lambert, half-lambert, phong, blinn-phong, normalized-blinn-phong, pbr, unlit or toon."
                    + " Default: the file's own.")
    public @Nullable LightingModel shading;

    @Option(names = "--per-vertex", description = "Light each vertex, not each pixel.")
    public boolean perVertex;

    @Option(names = "--per-pixel", description = "Light each pixel, even in the showcase's per-vertex columns.")
    public boolean perPixel;

    @Option(
            names = "--materials",
            paramLabel = "file|plain",
            description = "plain keeps only the base-colour texture, or else is 0.8 grey, and is opaque.")
    public Materials materials = Materials.FILE;

    @Option(names = "--color", paramLabel = "COLOUR", description = "Replace each material's tint.")
    public @Nullable Color color;

    @Option(names = "--specular", paramLabel = "K", description = "The colour of classic highlights.")
    public @Nullable Color specular;

    @Option(names = "--gloss", paramLabel = "G", description = "The exponent of classic highlights, at least 1.")
    public @Nullable Float gloss;

    @Option(names = "--metallic", paramLabel = "M", description = "For pbr, from 0 to 1.")
    public @Nullable Float metallic;

    @Option(names = "--roughness", paramLabel = "R", description = "For pbr, from 0 to 1.")
    public @Nullable Float roughness;

    @Option(names = "--texture", paramLabel = "IMAGE", description = "Replace each base-colour texture.")
    public @Nullable Path texture;

    @Option(names = "--tiling", paramLabel = "u,v", description = "Multiply texture coordinates.")
    public @Nullable Vector2fc tiling;

    @Option(names = "--offset", paramLabel = "u,v", description = "Add to texture coordinates, after tiling.")
    public @Nullable Vector2fc offset;

    @Option(names = "--filter", paramLabel = "NAME", description = "nearest, bilinear or trilinear.")
    public @Nullable Filter filter;

    @Option(names = "--wrap", paramLabel = "NAME", description = "repeat, clamp or mirror.")
    public Sampler.@Nullable Wrap wrap;

    @Option(
            names = "--cull",
            paramLabel = "auto|back|none",
            description = "auto follows glTF materials and draws other formats two-sided.")
    public Cull cull = Cull.AUTO;

    public Vector2fc tiling() {
        return tiling == null ? new Vector2f(1) : tiling;
    }

    public Vector2fc offset() {
        return offset == null ? new Vector2f() : offset;
    }

    /** Lights everything per vertex, or everything per pixel. */
    public void lightPerVertex(boolean perVertex) {
        this.perVertex = perVertex;
        perPixel = !perVertex;
    }

    /** Returns the material with these changes; {@code image} is what {@link #texture} names. */
    public Material restyle(Material original, @Nullable Texture image) {
        if (perVertex && perPixel) {
            throw new IllegalArgumentException("give --per-vertex or --per-pixel, not both");
        }
        Material base = materials == Materials.PLAIN ? plain(original) : original;
        Material.Builder builder = base.toBuilder()
                .albedoMap(adjust(image == null ? base.albedoMap() : TextureMap.of(image)))
                .emissiveMap(adjust(base.emissiveMap()))
                .metallicRoughnessMap(adjust(base.metallicRoughnessMap()))
                .normalMap(adjust(base.normalMap()))
                .occlusionMap(adjust(base.occlusionMap()))
                .tint(color != null ? color : image != null ? Color.WHITE : base.tint())
                .perVertex(perVertex || (base.perVertex() && !perPixel))
                .doubleSided(cull == Cull.AUTO ? base.doubleSided() : cull == Cull.NONE);
        if (shading != null) {
            builder.shading(shading.shading());
        }
        if (specular != null) {
            builder.specular(specular);
        }
        if (gloss != null) {
            builder.gloss(gloss);
        }
        if (metallic != null) {
            builder.metallic(metallic);
        }
        if (roughness != null) {
            builder.roughness(roughness);
        }
        return builder.build();
    }

    private static Material plain(Material original) {
        TextureMap map = original.albedoMap();
        return Material.builder()
                .name(original.name())
                .shading(original.shading())
                .perVertex(original.perVertex())
                .albedoMap(map == null ? null : map.withSampler(Sampler.TRILINEAR))
                .tint(map == null ? Color.grey(0.8f) : Color.WHITE)
                .doubleSided(original.doubleSided())
                .build();
    }

    private @Nullable TextureMap adjust(@Nullable TextureMap map) {
        if (map == null) {
            return null;
        }
        Sampler filtered = switch (filter) {
            case null -> map.sampler();
            case NEAREST -> Sampler.NEAREST;
            case BILINEAR -> Sampler.BILINEAR;
            case TRILINEAR -> Sampler.TRILINEAR;
        };
        Sampler sampler = wrap == null
                ? filtered.withWrap(map.sampler().wrapU(), map.sampler().wrapV())
                : filtered.withWrap(wrap, wrap);
        Matrix3x2f textureFromUv = new Matrix3x2f(tiling().x(), 0, 0, tiling().y(), offset().x(), offset().y());
        return new TextureMap(map.texture(), sampler, map.uvSet(), textureFromUv.mul(map.textureFromUv()));
    }
}
