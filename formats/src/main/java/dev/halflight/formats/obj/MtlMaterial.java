package dev.halflight.formats.obj;

import dev.halflight.formats.image.TextureLoader.Pending;
import dev.halflight.formats.image.TextureLoader.Use;
import dev.halflight.formats.input.TextScanner;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.model.Reading;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Texture;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One material of an MTL file, read as exporters mean it. */
final class MtlMaterial {
    private enum Slot {
        ALBEDO,
        OPACITY,
        EMISSIVE,
        NORMAL,
        BUMP
    }

    private static final float BRIGHTEST = 1e6f;

    private final Material.Builder builder;
    private final String folder;
    private final Reading reading;
    private final Map<Slot, MapStatement> maps = new EnumMap<>(Slot.class);
    private final Map<Slot, Pending> images = new EnumMap<>(Slot.class);
    private @Nullable Color diffuse;
    private Color emissive = Color.BLACK;
    private boolean matte;
    private float dissolve = -1;
    private float transparency;
    private @Nullable Material built;

    MtlMaterial(String name, String folder, Reading reading) {
        builder = Defaults.material().name(name).specular(Color.BLACK);
        this.folder = folder;
        this.reading = reading;
    }

    void statement(String keyword, TextScanner text) {
        if (!text.hasWord() || text.accept("spectral")) {
            return;
        }
        switch (keyword) {
            case "kd" -> diffuse = color(text);
            case "ks" -> builder.specular(color(text));
            case "ke" -> emissive = color(text);
            case "ns" -> {
                float gloss = number(text, Material.MAX_GLOSS);
                // Exporters write 0 for "no highlight"; taken at its word it would whiten everything.
                matte |= gloss <= 1;
                builder.gloss(Math.max(gloss, 1));
            }
            case "illum" -> matte |= text.number() < 2;
            case "d" -> dissolve = text.accept("-halo") ? 1 : number(text, 1);
            case "tr" -> transparency = number(text, 1);
            case "pr" -> builder.roughness(number(text, 1));
            case "pm" -> builder.metallic(number(text, 1));
            case "map_kd" -> map(Slot.ALBEDO, text);
            case "map_d" -> map(Slot.OPACITY, text);
            case "map_ke" -> map(Slot.EMISSIVE, text);
            case "norm", "map_kn" -> map(Slot.NORMAL, text);
            case "bump", "map_bump" -> map(Slot.BUMP, text);
            default -> {
                if (keyword.startsWith("map_") || keyword.matches("disp|decal|refl")) {
                    map(null, text);
                }
            }
        }
    }

    void startImages() {
        maps.forEach((slot, map) -> images.computeIfAbsent(
                slot,
                _ -> reading.textures()
                        .start(
                                reading.assets().find(folder, map.file()),
                                map.file(),
                                slot == Slot.ALBEDO ? Use.BASE_COLOR : Use.OTHER)));
    }

    Material build(TextureAlpha alpha, boolean hasVertexColors) {
        if (built == null) {
            startImages();
            if (matte) {
                builder.specular(Color.BLACK);
            }
            setAlbedo(alpha, hasVertexColors);
            setEmissive();
            setNormalMap();
            built = builder.build();
        }
        return built;
    }

    private void setAlbedo(TextureAlpha alpha, boolean hasVertexColors) {
        Texture albedo = image(Slot.ALBEDO);
        Texture opacityMap = image(Slot.OPACITY);
        // Maya writes a black Kd beside a map.
        Color tint = diffuse == null || (maps.containsKey(Slot.ALBEDO) && diffuse.equals(Color.BLACK))
                ? (albedo != null || hasVertexColors
                        ? Color.WHITE
                        : Defaults.material().build().tint())
                : diffuse;
        // Exporters disagree about which end of d and Tr is opaque, and none means a material to be invisible.
        float opacity = dissolve >= 0 ? dissolve : 1 - transparency;
        builder.tint(tint.withAlpha(opacity == 0 ? 1 : opacity));
        AlphaMode mode = AlphaMode.OPAQUE;
        if (opacityMap != null) {
            Texture merged = alpha.merge(albedo, opacityMap);
            builder.albedoMap(
                    statementOf(albedo == null ? Slot.OPACITY : Slot.ALBEDO).apply(merged));
            mode = alpha.modeOf(merged);
        } else if (albedo != null) {
            builder.albedoMap(statementOf(Slot.ALBEDO).apply(albedo));
            // Without map_d, an alpha channel may hold anything. Only an evident cut-out counts.
            mode = alpha.modeOf(albedo) == AlphaMode.MASK ? AlphaMode.MASK : AlphaMode.OPAQUE;
        }
        builder.alphaMode(opacity > 0 && opacity < 1 ? AlphaMode.BLEND : mode);
    }

    private void setEmissive() {
        Texture texture = image(Slot.EMISSIVE);
        if (texture != null) {
            builder.emissiveMap(statementOf(Slot.EMISSIVE).apply(texture));
            builder.emissive(emissive.equals(Color.BLACK) ? Color.WHITE : emissive);
        } else if (!maps.containsKey(Slot.EMISSIVE)) {
            builder.emissive(emissive);
        }
    }

    /** Blender writes normal maps as bump maps. True bump maps, which are grey, are left out. */
    private void setNormalMap() {
        Slot slot = maps.containsKey(Slot.NORMAL) ? Slot.NORMAL : Slot.BUMP;
        Texture texture = image(slot);
        if (texture != null && (slot == Slot.NORMAL || isBluish(texture))) {
            builder.normalMap(statementOf(slot).apply(texture))
                    .normalScale(statementOf(slot).bumpScale());
        }
    }

    private static boolean isBluish(Texture texture) {
        int side = 16;
        int lead = 0;
        for (int i = 0; i < side * side; i++) {
            int argb = texture.argb(i % side * texture.width() / side, i / side * texture.height() / side);
            lead += (argb & 255) - Math.max((argb >> 8) & 255, (argb >> 16) & 255);
        }
        return lead > 40 * side * side;
    }

    private @Nullable Texture image(Slot slot) {
        return images.getOrDefault(slot, Pending.NONE).get();
    }

    private MapStatement statementOf(Slot slot) {
        return Objects.requireNonNull(maps.get(slot));
    }

    private void map(@Nullable Slot slot, TextScanner text) {
        MapStatement map = new MapStatement(TextScanner.decode(text.rawLine()));
        reading.assets().mention(folder, map.file());
        if (slot != null && !map.file().isEmpty()) {
            maps.put(slot, map);
        }
    }

    /** One number is a grey. */
    private static Color color(TextScanner text) {
        text.accept("xyz");
        float red = number(text, BRIGHTEST);
        return text.hasWord() ? Color.of(red, number(text, BRIGHTEST), number(text, BRIGHTEST)) : Color.grey(red);
    }

    private static float number(TextScanner text, float max) {
        double number = text.number();
        return number > 0 ? (float) Math.min(number, max) : 0;
    }
}
