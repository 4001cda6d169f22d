package dev.halflight.pipeline;

import dev.halflight.composite.Layers;
import dev.halflight.geometry.TileClusters;
import dev.halflight.raster.DepthRasterizer;
import dev.halflight.scene.AlphaMode;
import org.jspecify.annotations.Nullable;

/** Finds what shows in a tile: opaque clusters from near to far, then masked ones, then the blended layers over them. */
final class Visibility {
    private final Toolbox tools;
    private final TileClusters clusters = new TileClusters();
    private final TileTriangles.Sink opaque;
    private final TileTriangles.Sink masked;
    private final TileTriangles.Sink blended;
    private final Translucents translucents;
    private boolean anyBlended;

    Visibility(Toolbox tools) {
        this.tools = tools;
        DepthRasterizer rasterizer = new DepthRasterizer(tools.context, tools.tile, tools.triangles.setup);
        translucents = new Translucents(tools);
        opaque = (pass, _) -> rasterizer.draw(pass.samples());
        masked = translucents::drawMasked;
        blended = translucents::drawBlended;
    }

    /** Moves the tile and draws its depths and tags. Its active rectangle stays empty if no cluster comes near. */
    void draw(Pass pass, int column, int row) {
        tools.tile.moveTo(pass.view(), pass.samples(), column, row);
        tools.triangles.clear(pass.view(), tools.tile);
        clusters.collect(tools.bins, column, row);
        anyBlended = false;
        if (clusters.count() == 0) {
            return;
        }
        tools.tile.activate(clusters.rect(), pass.view().farDepth());
        if (draw(pass, AlphaMode.OPAQUE, opaque) < clusters.count()) {
            draw(pass, AlphaMode.MASK, masked);
            translucents.layers.clear();
            draw(pass, AlphaMode.BLEND, pass.target() instanceof Pass.Colors ? blended : masked);
            anyBlended = !translucents.layers.isEmpty();
        }
    }

    /** Returns the blended fragments of the tile just drawn, if it has any. */
    @Nullable
    Layers layers() {
        return anyBlended ? translucents.layers : null;
    }

    /** Draws the clusters of one mode that are not hidden, and returns how many have that mode. */
    private int draw(Pass pass, AlphaMode mode, TileTriangles.Sink sink) {
        int matching = 0;
        for (int i = 0; i < clusters.count(); i++) {
            int cluster = clusters.get(i);
            int instance = tools.draws.clusters.instanceOf(cluster);
            if (tools.draws.lookOf(instance).material.alphaMode() != mode) {
                continue;
            }
            matching++;
            boolean castsNothing = pass.target() instanceof Pass.Shadow
                    && tools.draws.clusters.meshOf(instance).mesh().verticesPerPrimitive() < 3;
            if (!castsNothing && !tools.tile.hides(tools.bins.rectOf(cluster), tools.bins.nearestDepthOf(cluster))) {
                tools.triangles.draw(pass, cluster, sink);
            }
        }
        return matching;
    }
}
