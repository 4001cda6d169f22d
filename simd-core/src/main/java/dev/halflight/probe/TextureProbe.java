package dev.halflight.probe;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.TextureMap;
import dev.halflight.texture.BoundMap;
import dev.halflight.texture.Reading;
import dev.halflight.texture.TextureUnit;

/** Runs the sampling kernels on coordinates of the caller's choice. */
public final class TextureProbe {
    private static final int INPUTS = 6;

    private final Channels channels;
    private final TextureUnit unit;

    /** Creates a probe that runs on 16, 8, 4 or 1 lanes from its first call. It is for one thread at a time. */
    public TextureProbe(int lanes) {
        Context context = new Context(lanes, false);
        channels = new Channels(context);
        channels.reserve(INPUTS + 4);
        unit = new TextureUnit(context);
    }

    /**
     * Samples a colour map.
     *
     * @param coordinates u, v, du/dx, dv/dx, du/dy, dv/dy for each point, before the map's transform
     * @return red, green, blue, alpha for each point, in the working colour space
     */
    public float[] sample(TextureMap map, ColorSpace space, float[] coordinates) {
        BoundMap color = new BoundMap(map, Reading.ofColor(space));
        BoundMap alpha = new BoundMap(map, Reading.ALPHA);
        float[] samples = new float[coordinates.length / INPUTS * 4];
        Points.inBatches(coordinates.length / INPUTS, points -> {
            points.put(coordinates, INPUTS, channels, 0);
            unit.startBatch();
            unit.sample(color, 0, INPUTS, points.padded());
            unit.sample(alpha, 0, INPUTS + 3, points.padded());
            points.take(samples, 4, channels, INPUTS);
        });
        return samples;
    }
}
