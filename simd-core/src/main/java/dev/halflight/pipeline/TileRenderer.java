package dev.halflight.pipeline;

import dev.halflight.composite.TileOutput;
import dev.halflight.geometry.Placements;
import dev.halflight.kernel.Alignment;
import dev.halflight.kernel.Context;
import dev.halflight.raster.Tile;
import dev.halflight.shading.ShadowMap;

/** One thread's pipeline for a tile: visibility, then whatever the pass makes of it. */
final class TileRenderer {
    final Context context;
    final Placements.Scratch scratch = new Placements.Scratch();

    private final Alignment alignment;
    private final Toolbox tools;
    private final Placements placements;
    private final Visibility visibility;
    private final TileOutput output;
    private final ColorTiles colors;
    private final OutputTiles outputs;

    TileRenderer(Toolbox tools, Placements placements) {
        this.tools = tools;
        this.placements = placements;
        context = tools.context;
        alignment = new Alignment(context);
        visibility = new Visibility(tools);
        output = new TileOutput(context, tools.tile);
        DeferredShading shading = new DeferredShading(tools);
        colors = new ColorTiles(tools, shading, output);
        outputs = new OutputTiles(tools, shading);
    }

    void render(Pass pass, int tile) {
        alignment.advance();
        pass.view().bind(context);
        placements.bind(context);
        visibility.draw(pass, tile % tools.bins.columns(), tile / tools.bins.columns());
        if (pass.target() instanceof Pass.Colors target) {
            colors.finish(pass, target, visibility.layers());
        } else if (pass.target() instanceof Pass.Outputs target) {
            outputs.finish(pass, target.frame());
        } else if (pass.target() instanceof Pass.Shadow(ShadowMap map)) {
            output.target(map.depths(), ShadowMap.BORDER * (map.rowLength() + 1), map.rowLength());
            output.fillInactive(0);
            output.copy(Tile.depthPlane(0));
        }
    }
}
