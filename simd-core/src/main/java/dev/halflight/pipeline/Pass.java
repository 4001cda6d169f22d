package dev.halflight.pipeline;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.geometry.View;
import dev.halflight.raster.Samples;
import dev.halflight.scene.Color;
import dev.halflight.shading.ShadowMap;

/** One run over all the tiles of a view. */
record Pass(View view, RenderSettings settings, Target target) {
    /** What a pass makes. */
    sealed interface Target {}

    /** The picture, over a background given in the working colour space and as a pixel, with which it may be filled already. */
    record Colors(Frame frame, Color background, int backgroundPixel, boolean isFilled) implements Target {}

    /** The depths, normals and instance ids that a frame has room for. */
    record Outputs(Frame frame) implements Target {}

    /** What a light sees. */
    record Shadow(ShadowMap map) implements Target {}

    Samples samples() {
        return target instanceof Colors && settings.samples() == 4 ? Samples.FOUR : Samples.ONE;
    }
}
