package dev.halflight.formats.gltf;

import dev.halflight.formats.image.TextureLoader.Pending;
import dev.halflight.formats.image.TextureLoader.Use;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.model.Reading;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Makes the materials of a glTF file. */
final class Materials {
    private static final double LARGEST = 1e6;

    private final Document document;
    private final Reading reading;
    /** By texture reference. */
    private final Map<Json, Pending> images = new HashMap<>();

    private final Map<Integer, Material> built = new HashMap<>();

    Materials(Document document, Reading reading) {
        this.document = document;
        this.reading = reading;
    }

    /** Starts decoding a primitive's images. */
    void start(Json primitive) {
        Json material = materialOf(primitive);
        startImage(material.get("pbrMetallicRoughness").get("baseColorTexture"), Use.BASE_COLOR);
        startImage(material.get("pbrMetallicRoughness").get("metallicRoughnessTexture"), Use.OTHER);
        startImage(material.get("normalTexture"), Use.OTHER);
        startImage(material.get("occlusionTexture"), Use.OTHER);
        startImage(material.get("emissiveTexture"), Use.OTHER);
    }

    boolean hasNormalMap(Json primitive) {
        return materialOf(primitive).get("normalTexture").exists();
    }

    /** Waits for the images of a primitive that was started. */
    Material get(Json primitive) {
        return built.computeIfAbsent(primitive.get("material").integer(-1), _ -> build(materialOf(primitive)));
    }

    static Color color(double[] rgb, double strength) {
        return Color.of(within(rgb[0] * strength, 0), within(rgb[1] * strength, 0), within(rgb[2] * strength, 0));
    }

    /** An absent material has all the defaults. */
    private Json materialOf(Json primitive) {
        Json index = primitive.get("material");
        return index.exists() ? index.in(document.get("materials")) : index;
    }

    private Material build(Json material) {
        Json pbr = material.get("pbrMetallicRoughness");
        double[] base = pbr.get("baseColorFactor").numbers(1, 1, 1, 1);
        Json strength = material.extension("KHR_materials_emissive_strength").get("emissiveStrength");
        TextureMap emissiveMap = map(material.get("emissiveTexture"));
        // Without its map, the usual factor of 1 would make the whole surface glow.
        boolean dark = emissiveMap == null && material.get("emissiveTexture").exists();
        return Defaults.material()
                .name(material.exists() ? material.name() : "default")
                .shading(material.extension("KHR_materials_unlit").exists() ? Shading.UNLIT : Shading.PBR)
                .tint(color(base, 1).withAlpha(Defaults.unit(base[3])))
                .albedoMap(map(pbr.get("baseColorTexture")))
                .metallic(Defaults.unit(pbr.get("metallicFactor").number(1)))
                .roughness(Defaults.unit(pbr.get("roughnessFactor").number(1)))
                .metallicRoughnessMap(map(pbr.get("metallicRoughnessTexture")))
                .normalMap(map(material.get("normalTexture")))
                .normalScale(within(material.get("normalTexture").get("scale").number(1), -LARGEST))
                .occlusionMap(map(material.get("occlusionTexture")))
                .occlusionStrength(Defaults.unit(
                        material.get("occlusionTexture").get("strength").number(1)))
                .emissive(color(material.get("emissiveFactor").numbers(0, 0, 0), dark ? 0 : strength.number(1)))
                .emissiveMap(emissiveMap)
                .alphaMode(
                        switch (material.get("alphaMode").text()) {
                            case "MASK" -> AlphaMode.MASK;
                            case "BLEND" -> AlphaMode.BLEND;
                            default -> AlphaMode.OPAQUE;
                        })
                .alphaCutoff(within(material.get("alphaCutoff").number(0.5), 0))
                .doubleSided(material.get("doubleSided").isTrue())
                .build();
    }

    private void startImage(Json reference, Use use) {
        if (!reference.exists() || images.containsKey(reference)) {
            return;
        }
        Json texture = reference.get("index").in(document.get("textures"));
        Json source = texture.get("source").exists()
                ? texture.get("source")
                : texture.extension("EXT_texture_webp").get("source");
        if (!source.exists() || uvSet(reference) > 1) {
            String cause = source.exists() ? "only two sets of texture coordinates are supported" : "it has no image";
            reading.warnings().missing(reference.path() + " is left out: " + cause);
            images.put(reference, Pending.NONE);
            return;
        }
        Json image = source.in(document.get("images"));
        String uri = image.get("uri").text();
        images.put(
                reference,
                uri.isEmpty() || Document.isEmbedded(uri)
                        ? reading.textures().start(image, image.path(), use, () -> bytesOf(image))
                        : reading.textures().start(reading.assets().findUri(uri), uri, use));
    }

    private byte[] bytesOf(Json image) {
        if (!image.get("uri").text().isEmpty()) {
            return Document.embedded(image.get("uri"));
        }
        ByteBuffer view = document.view(image.get("bufferView"));
        document.spendNumbers(view.limit(), image);
        byte[] bytes = new byte[view.limit()];
        view.get(bytes);
        return bytes;
    }

    private @Nullable TextureMap map(Json reference) {
        Texture texture = images.getOrDefault(reference, Pending.NONE).get();
        if (texture == null) {
            return null;
        }
        Json sampler = reference.get("index").in(document.get("textures")).get("sampler");
        return new TextureMap(
                texture,
                sampler(sampler.exists() ? sampler.in(document.get("samplers")) : sampler),
                uvSet(reference),
                transform(reference.extension("KHR_texture_transform")));
    }

    private static int uvSet(Json reference) {
        return reference
                .extension("KHR_texture_transform")
                .get("texCoord")
                .integer(reference.get("texCoord").integer(0));
    }

    /** glTF's transform works on a v that grows downward, so ours is it between two flips of v. */
    private static Matrix3x2f transform(Json transform) {
        double[] offset = transform.get("offset").numbers(0, 0);
        double[] scale = transform.get("scale").numbers(1, 1);
        double cos = StrictMath.cos(transform.get("rotation").number(0));
        double sin = StrictMath.sin(transform.get("rotation").number(0));
        return new Matrix3x2f(
                within(cos * scale[0], -LARGEST),
                within(sin * scale[0], -LARGEST),
                within(-sin * scale[1], -LARGEST),
                within(cos * scale[1], -LARGEST),
                within(offset[0] + sin * scale[1], -LARGEST),
                within(1 - offset[1] - cos * scale[1], -LARGEST));
    }

    /** The numbers are OpenGL's: NEAREST is 9728, and the four mipmapping filters start at 9984. */
    private static Sampler sampler(Json sampler) {
        int minify = sampler.get("minFilter").integer(9987);
        return new Sampler(
                sampler.get("magFilter").integer(0) == 9728 ? Sampler.Filter.NEAREST : Sampler.Filter.LINEAR,
                minify == 9728 || minify == 9984 || minify == 9986 ? Sampler.Filter.NEAREST : Sampler.Filter.LINEAR,
                switch (minify) {
                    case 9728, 9729 -> Sampler.Mipmaps.NONE;
                    case 9984, 9985 -> Sampler.Mipmaps.NEAREST;
                    default -> Sampler.Mipmaps.LINEAR;
                },
                wrap(sampler.get("wrapS")),
                wrap(sampler.get("wrapT")));
    }

    private static Sampler.Wrap wrap(Json mode) {
        return switch (mode.integer(0)) {
            case 33071 -> Sampler.Wrap.CLAMP;
            case 33648 -> Sampler.Wrap.MIRROR;
            default -> Sampler.Wrap.REPEAT;
        };
    }

    private static float within(double value, double least) {
        return (float) Math.clamp(value, least, LARGEST);
    }
}
