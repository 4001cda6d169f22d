package dev.halflight.pipeline;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.KernelBuilder;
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
            shading.prepare(pass, Look::normal);
            for (int top = tile.top(); top < tile.bottom(); top += DeferredShading.STRIP_HEIGHT) {
                shading.shadeStrip(top, writeNormals);
            }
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
            int id = planes[Tile.idPlane(0) + Tile.indexOf(x, y)];
            if (id != Tile.EMPTY && ids != null) {
                ids[row + x] = tools.triangles.instanceOf(TileTriangles.groupOf(id));
            }
            if (id != Tile.EMPTY && depths != null) {
                depths[row + x] =
                        pass.view().distanceOf(Float.intBitsToFloat(planes[Tile.depthPlane(0) + Tile.indexOf(x, y)]));
            }
        }
    }

    private void writeNormals() {
        Batch batch = tools.batch;
        float[] channels = tools.channels.values();
        for (int slot = 0; slot < batch.blockSlots(); slot++) {
            int block = pixelOf(batch.block(slot) % Tile.ROW_PAIR / 2, batch.block(slot) / Tile.ROW_PAIR * 2);
            for (int lanes = batch.word(slot); lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes);
                int pixel = block + lane / 2 + lane % 2 * frameWidth;
                for (int i = 0; i < 3; i++) {
                    normals[3 * pixel + i] =
                            channels[(Program.COLOR + i) * Channels.STRIDE + slot * KernelBuilder.BLOCK + lane];
                }
            }
        }
    }

    private int pixelOf(int x, int y) {
        return (tools.tile.y() + y) * frameWidth + tools.tile.x() + x;
    }
}
