package dev.halflight.shading;

import dev.halflight.resolve.Interpolation;
import dev.halflight.scene.Material;
import dev.halflight.scene.TextureMap;
import dev.halflight.texture.BoundMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A program with one material's numbers and maps. */
public final class Binding {
    final Program program;
    final float[] uniforms;

    final List<BoundMap> maps = new ArrayList<>();

    private final AtomicInteger nextToPrepare = new AtomicInteger();
    private final @Nullable Binding cornerLight;

    public Binding(Purpose purpose, Material material, MeshFeatures mesh, FrameFeatures frame) {
        program = Program.of(Recipe.of(purpose, material, mesh, frame));
        uniforms = MaterialUniforms.of(material, frame.space());
        Map<MapName, TextureMap> byName = MapName.mapsOf(material);
        for (Program.MapUse use : program.mapUses) {
            maps.add(new BoundMap(Objects.requireNonNull(byName.get(use.name())), use.reading()));
        }
        cornerLight = program.needsCornerLight ? new Binding(Purpose.CORNER_LIGHT, material, mesh, frame) : null;
    }

    /** Returns the varyings that the program reads. */
    public Interpolation interpolation() {
        return program.interpolation;
    }

    /** Returns what must run on the corners first, if the lighting is per vertex. */
    public @Nullable Binding cornerLight() {
        return cornerLight;
    }

    /** Builds the maps' mipmaps, unless that has begun. Threads that come together each take different maps. */
    public void prepareMaps() {
        while (nextToPrepare.get() < maps.size()) {
            int index = nextToPrepare.getAndIncrement();
            if (index < maps.size()) {
                maps.get(index).prepare();
            }
        }
    }
}
