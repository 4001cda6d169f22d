package dev.halflight.pipeline;

import dev.halflight.composite.Accumulator;
import dev.halflight.composite.Layers;
import dev.halflight.composite.TileOutput;
import dev.halflight.raster.Samples;
import dev.halflight.raster.Tile;
import dev.halflight.scene.ColorSpace;
import org.jspecify.annotations.Nullable;

/** Turns a tile's visible fragments into the frame's pixels. */
final class ColorTiles {
    private final Toolbox tools;
    private final DeferredShading shading;
    private final TileOutput output;
    private final Runnable write = this::write;
    private final Runnable accumulate = this::accumulate;
    private @Nullable Accumulator accumulator;
    private ColorSpace space = ColorSpace.LINEAR;

    ColorTiles(Toolbox tools, DeferredShading shading, TileOutput output) {
        this.tools = tools;
        this.shading = shading;
        this.output = output;
    }

    void finish(Pass pass, Pass.Colors target, @Nullable Layers layers) {
        Tile tile = tools.tile;
        space = pass.settings().colorSpace();
        output.target(target.frame().pixels(), 0, target.frame().width());
        if (!target.isFilled()) {
            output.fillInactive(target.backgroundPixel());
        }
        if (tile.top() == tile.bottom()) {
            return;
        } else if (layers == null && tile.samples() == Samples.ONE) {
            // Each pixel has one fragment at most, which can go straight to its place.
            tile.fill(TileOutput.PIXELS, target.backgroundPixel());
            shading.shade(pass, look -> look.color, write);
        } else {
            accumulator().clear(layers != null);
            if (layers != null) {
                layers.composite(tile.samples());
            }
            shading.shade(pass, look -> look.color, accumulate);
            accumulator().finish(target.background(), target.backgroundPixel(), space);
        }
        output.copy(TileOutput.PIXELS);
    }

    private void write() {
        output.write(tools.batch, space);
    }

    private void accumulate() {
        accumulator().add(tools.batch, tools.channels);
    }

    private Accumulator accumulator() {
        if (accumulator == null) {
            accumulator = new Accumulator(tools.context, tools.tile);
        }
        return accumulator;
    }
}
