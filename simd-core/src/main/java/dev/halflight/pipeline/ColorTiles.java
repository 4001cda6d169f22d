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
        output.fillInactive(target.backgroundPixel());
        shading.prepare(pass, look -> look.color);
        if (layers != null) {
            accumulator().clear(tile.top(), tile.bottom(), true);
            layers.composite(tile.samples());
        }
        for (int top = tile.top(); top < tile.bottom(); top += DeferredShading.STRIP_HEIGHT) {
            int bottom = Math.min(top + DeferredShading.STRIP_HEIGHT, tile.bottom());
            if (layers == null && tile.samples() == Samples.ONE) {
                // Each pixel has one fragment at most, which can go straight to its place.
                tile.fill(TileOutput.PIXELS, top, bottom, target.backgroundPixel());
                shading.shadeStrip(top, write);
            } else {
                if (layers == null) {
                    accumulator().clear(top, bottom, false);
                }
                shading.shadeStrip(top, accumulate);
                accumulator().setBackground(target.background(), target.backgroundPixel());
                accumulator().finish(top, bottom, space);
            }
            output.copy(TileOutput.PIXELS, top, bottom);
        }
    }

    private void write() {
        output.write(tools.batch, space);
    }

    private void accumulate() {
        accumulator().add(tools.batch, tools.channels.values());
    }

    private Accumulator accumulator() {
        if (accumulator == null) {
            accumulator = new Accumulator(tools.context, tools.tile);
        }
        return accumulator;
    }
}
