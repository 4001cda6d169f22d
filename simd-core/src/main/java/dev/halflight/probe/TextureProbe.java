package dev.halflight.probe;

import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.TextureMap;

/** Runs the sampling kernels on coordinates of the caller's choice. */
public final class TextureProbe {
    /** Creates a probe that runs on 8, 4 or 1 lanes from its first call. It is for one thread at a time. */
    public TextureProbe(int lanes) {}

    /**
     * Samples a colour map.
     *
     * @param coordinates u, v, du/dx, dv/dx, du/dy, dv/dy for each point, before the map's transform
     * @return red, green, blue, alpha for each point, in the working colour space
     */
    public float[] sample(TextureMap map, ColorSpace space, float[] coordinates) {
        throw new UnsupportedOperationException("the pipeline is not written yet");
    }
}
