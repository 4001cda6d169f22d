package dev.halflight.shading;

import dev.halflight.kernel.BoundedCache;
import dev.halflight.resolve.Interpolation;
import dev.halflight.resolve.Varying;
import dev.halflight.texture.Reading;
import java.util.List;

/** The steps that take a batch from its varyings to its outputs. All renderers share it. */
public final class Program {
    /** The first of the three channels with the colour, or the normal. */
    public static final int COLOR = Varying.END;
    /** The channel with alpha. */
    public static final int ALPHA = COLOR + 3;

    private static final BoundedCache<Recipe, Program> CACHE = new BoundedCache<>(512);

    final Step[] steps;
    final int channelCount;
    final Interpolation interpolation;
    final List<MapUse> mapUses;
    final boolean needsCornerLight;

    /** One sampling of a map. */
    record MapUse(MapName name, Reading reading) {}

    Program(
            Step[] steps,
            int channelCount,
            Interpolation interpolation,
            List<MapUse> mapUses,
            boolean needsCornerLight) {
        this.steps = steps;
        this.channelCount = channelCount;
        this.interpolation = interpolation;
        this.mapUses = mapUses;
        this.needsCornerLight = needsCornerLight;
    }

    static Program of(Recipe recipe) {
        return CACHE.get(recipe, ProgramBuilder::build);
    }
}
