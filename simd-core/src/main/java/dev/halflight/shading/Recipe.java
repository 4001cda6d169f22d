package dev.halflight.shading;

import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import java.util.HashMap;
import java.util.Map;

/**
 * All that decides a program's code.
 *
 * @param uvSets the coordinate set of each map that applies
 */
record Recipe(
        Purpose purpose,
        Shading shading,
        boolean perVertex,
        boolean blended,
        boolean glows,
        boolean ownAmbientReflectance,
        Map<MapName, Integer> uvSets,
        MeshFeatures mesh,
        FrameFeatures frame) {

    static Recipe of(Purpose purpose, Material material, MeshFeatures mesh, FrameFeatures frame) {
        boolean custom = material.shading() instanceof Shading.Custom;
        Shading shading = mesh.lit() ? material.shading() : Shading.UNLIT;
        boolean perVertex = material.perVertex() && !custom && purpose != Purpose.RADIANCE;
        Map<MapName, Integer> uvSets = new HashMap<>();
        MapName.mapsOf(material).forEach((name, map) -> uvSets.put(name, map.uvSet()));
        if (perVertex || !mesh.tangents()) {
            uvSets.remove(MapName.BuiltIn.NORMAL);
        }
        if (purpose == Purpose.CORNER_LIGHT) {
            uvSets.clear();
        }
        return new Recipe(
                purpose,
                shading,
                perVertex,
                material.alphaMode() == AlphaMode.BLEND,
                material.emissive().red()
                                + material.emissive().green()
                                + material.emissive().blue()
                        > 0,
                material.ambientReflectance() != null,
                uvSets,
                mesh,
                frame);
    }

    /** Returns whether the program runs on corners or given points, and not on pixels. */
    boolean hasPositions() {
        return purpose == Purpose.CORNER_LIGHT || purpose == Purpose.RADIANCE;
    }
}
