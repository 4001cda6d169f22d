package dev.halflight.shading;

import dev.halflight.scene.Material;
import dev.halflight.scene.TextureMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names one of a material's texture maps. */
sealed interface MapName {
    /** The maps that every material may have. */
    enum BuiltIn implements MapName {
        ALBEDO,
        EMISSIVE,
        METALLIC_ROUGHNESS,
        NORMAL,
        OCCLUSION
    }

    /** A map for a user's shader. */
    record Custom(String name) implements MapName {}

    static Map<MapName, TextureMap> mapsOf(Material material) {
        Map<MapName, TextureMap> maps = new HashMap<>();
        putIfPresent(maps, BuiltIn.ALBEDO, material.albedoMap());
        putIfPresent(maps, BuiltIn.EMISSIVE, material.emissiveMap());
        putIfPresent(maps, BuiltIn.METALLIC_ROUGHNESS, material.metallicRoughnessMap());
        putIfPresent(maps, BuiltIn.NORMAL, material.normalMap());
        putIfPresent(maps, BuiltIn.OCCLUSION, material.occlusionMap());
        material.textures().forEach((name, map) -> maps.put(new Custom(name), map));
        return maps;
    }

    private static void putIfPresent(Map<MapName, TextureMap> maps, MapName name, @Nullable TextureMap map) {
        if (map != null) {
            maps.put(name, map);
        }
    }
}
