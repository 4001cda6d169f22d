package dev.halflight.pipeline;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Tags;
import dev.halflight.raster.Tile;
import dev.halflight.resolve.Batch;
import dev.halflight.shading.Program;
import java.util.Arrays;

/** Turns a tile's visible fragments into the frame's depths, normals and instance ids. */
final class OutputTiles {
    private final Toolbox tools;
    private final DeferredShading shading;
    private final Runnable writeNormals = this::writeNormals;
    private float[] normals = new float[0];
    private int frameWidth;

    OutputTiles(Toolbox tools, DeferredShading shading) {
        this.tools = tools;
        this.shading = shading;
    }

    void finish(Pass pass, Frame frame) {
        Tile tile = tools.tile;
        frameWidth = frame.width();
        for (int y = 0; y < tile.height(); y++) {
            writeRow(pass, frame, y);
        }
        if (frame.has(Output.NORMAL)) {
            normals = frame.normals();
            shading.shade(pass, Look::normal, writeNormals);
        }
    }

    private void writeRow(Pass pass, Frame frame, int y) {
        Tile tile = tools.tile;
        int row = pixelOf(0, y);
        int[] ids = frame.has(Output.INSTANCE_ID) ? frame.instanceIds() : null;
        float[] depths = frame.has(Output.DEPTH) ? frame.depths() : null;
        if (ids != null) {
            Arrays.fill(ids, row, row + tile.width(), -1);
        }
        if (depths != null) {
            Arrays.fill(depths, row, row + tile.width(), Float.POSITIVE_INFINITY);
        }
        if (frame.has(Output.NORMAL)) {
            Arrays.fill(frame.normals(), 3 * row, 3 * (row + tile.width()), 0);
        }
        int[] planes = tile.planes();
        for (int x = tile.left(); x < tile.right() && y >= tile.top() && y < tile.bottom(); x++) {
            int tag = planes[Tile.tagPlane(0) + Tile.indexOf(x, y)];
            if (tag != Tags.EMPTY && ids != null) {
                ids[row + x] = tools.triangles.instanceOf(Tags.groupOf(tag));
            }
            if (tag != Tags.EMPTY && depths != null) {
                depths[row + x] =
                        pass.view().distanceOf(Float.intBitsToFloat(planes[Tile.depthPlane(0) + Tile.indexOf(x, y)]));
            }
        }
    }

    private void writeNormals() {
        Batch batch = tools.batch;
        float[] channels = tools.channels.values();
        for (int slot = 0; slot < batch.blockSlots(); slot++) {
            int block = pixelOf(Tile.columnOf(batch.block(slot)), Tile.rowOf(batch.block(slot)));
            for (int lane = 0; lane < KernelBuilder.BLOCK; lane++) {
                int fragment = slot * KernelBuilder.BLOCK + lane;
                int pixel = block + lane / Tile.BAND_HEIGHT + lane % Tile.BAND_HEIGHT * frameWidth;
                for (int i = 0; i < 3 && batch.samplesOf(fragment) != 0; i++) {
                    normals[3 * pixel + i] = channels[tools.channels.startOf(Program.COLOR + i) + fragment];
                }
            }
        }
    }

    private int pixelOf(int x, int y) {
        return (tools.tile.y() + y) * frameWidth + tools.tile.x() + x;
    }
}
