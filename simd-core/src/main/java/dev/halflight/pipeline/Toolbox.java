package dev.halflight.pipeline;

import dev.halflight.geometry.Bins;
import dev.halflight.geometry.Placements;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.raster.Records;
import dev.halflight.raster.Tile;
import dev.halflight.resolve.Batch;
import dev.halflight.shading.Binding;
import dev.halflight.shading.Lighting;
import dev.halflight.shading.ShadingUnit;

/** One thread's working memory, which all stages of a tile share. */
final class Toolbox {
    final Context context;
    final DrawList draws;
    final Bins bins;
    final Tile tile;
    final Channels channels;
    final Records records;
    final Batch batch;
    final TileTriangles triangles;

    private final ShadingUnit shading;

    Toolbox(Context context, DrawList draws, Placements placements, Bins bins, Lighting lighting) {
        this.context = context;
        this.draws = draws;
        this.bins = bins;
        tile = new Tile(context);
        channels = new Channels(context);
        records = new Records(context);
        batch = new Batch(context);
        shading = new ShadingUnit(context, channels, lighting);
        triangles = new TileTriangles(context, channels, shading, draws, placements);
    }

    /** Builds the planes that the batch lacks, interpolates its varyings and runs a program on them. */
    void shadeBatch(Pass pass, Binding binding) {
        batch.admit(tile.samples());
        for (int turn = 0; turn < batch.turnCount(); turn++) {
            int group = batch.groupOfTurn(turn);
            if (!triangles.hasPlanes(group)) {
                triangles.buildPlanes(pass, group, binding);
            }
        }
        batch.interpolate(binding.interpolation());
        shading.run(binding, batch.size());
    }
}
