package dev.halflight.pipeline;

import dev.halflight.kernel.Grow;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Records;
import dev.halflight.raster.Tags;
import dev.halflight.raster.Tile;
import dev.halflight.raster.VisibleFragments;
import dev.halflight.resolve.Batch;
import dev.halflight.shading.Binding;
import java.util.Arrays;
import java.util.function.Function;

/** Shades each solid fragment that shows in a tile exactly once, look by look. */
final class DeferredShading {
    private static final int NONE = -1;
    private static final int BLOCKS = Tile.PLANE / KernelBuilder.BLOCK;

    private final Toolbox tools;
    private final VisibleFragments fragments;

    /** The looks that show in the tile, and for each look of the draw list its place among them. */
    private Binding[] bindings = new Binding[0];

    private int[] shownLooks = new int[0];
    private int[] placeOfLook = new int[0];
    private int[] placeOfGroup = new int[0];
    private int lookCount;

    private final Chains recordChains = new Chains();
    private final Chains extraChains = new Chains();
    /** One record for each block in which a look shows. */
    private final int[] merged = new int[BLOCKS];
    /** Each block's place among those; stale unless the record there names the block too. */
    private final int[] placeOfBlock = new int[BLOCKS];

    DeferredShading(Toolbox tools) {
        this.tools = tools;
        fragments = new VisibleFragments(tools.context, tools.records);
    }

    /** Shades the tile, and runs {@code output} on each batch. */
    void shade(Pass pass, Function<Look, Binding> bindingOf, Runnable output) {
        fragments.find(tools.tile);
        buildPlanes(pass, bindingOf);
        int[] records = tools.records.values();
        recordChains.link(records, Records.TAG, tools.records.end() / Records.SIZE, Records.SIZE);
        extraChains.link(fragments.extraTags(), 0, fragments.extraCount(), 1);
        Batch batch = tools.batch;
        batch.start(tools.tile.planes());
        for (int look = 0; look < lookCount; look++) {
            for (int i = 0, count = mergeByBlock(records, look); i < count; i++) {
                batch.addBlock(records, merged[i]);
                if (batch.isFull()) {
                    flush(look, output);
                }
            }
            for (int i = extraChains.first[look]; i != NONE; i = extraChains.next[i]) {
                batch.addExtra(fragments.extraPixels()[i], fragments.extraTags()[i]);
                if (batch.isFull()) {
                    flush(look, output);
                }
            }
            flush(look, output);
        }
    }

    private void buildPlanes(Pass pass, Function<Look, Binding> bindingOf) {
        TileTriangles triangles = tools.triangles;
        triangles.markShown(tools.records.values(), Records.TAG, tools.records.end(), Records.SIZE);
        triangles.markShown(fragments.extraTags(), 0, fragments.extraCount(), 1);
        triangles.clearPlanes();
        lookCount = 0;
        placeOfGroup = Grow.toFit(placeOfGroup, triangles.groupCount());
        placeOfLook = Grow.toFit(placeOfLook, tools.draws.lookCount());
        for (int group = 0; group < triangles.groupCount(); group++) {
            if (triangles.isShown(group)) {
                Look look = tools.draws.lookOf(triangles.instanceOf(group));
                placeOfGroup[group] = placeOf(look.number, bindingOf.apply(look));
                triangles.buildPlanes(pass, group, bindings[placeOfGroup[group]]);
            }
        }
    }

    /** Gives the first of a look's records in each block the lanes of the others, and returns how many that leaves. */
    private int mergeByBlock(int[] records, int look) {
        int count = 0;
        for (int i = recordChains.first[look]; i != NONE; i = recordChains.next[i]) {
            int record = i * Records.SIZE;
            int block = records[record + Records.BLOCK];
            int place = placeOfBlock[block >> KernelBuilder.BLOCK_BITS];
            if (place < count && records[merged[place] + Records.BLOCK] == block) {
                records[merged[place] + Records.LANES] |= records[record + Records.LANES];
            } else {
                placeOfBlock[block >> KernelBuilder.BLOCK_BITS] = count;
                merged[count++] = record;
            }
        }
        return count;
    }

    private void flush(int look, Runnable output) {
        if (tools.batch.size() > 0) {
            tools.shadeBatch(bindings[look]);
            output.run();
            tools.batch.start(tools.tile.planes());
        }
    }

    private int placeOf(int look, Binding binding) {
        int place = placeOfLook[look];
        if (place < lookCount && shownLooks[place] == look) {
            return place;
        }
        bindings = Grow.toFit(bindings, lookCount + 1);
        shownLooks = Grow.toFit(shownLooks, lookCount + 1);
        bindings[lookCount] = binding;
        shownLooks[lookCount] = look;
        placeOfLook[look] = lookCount;
        return lookCount++;
    }

    /** Numbered entries as a linked list for each shown look, in their own order. */
    private final class Chains {
        int[] first = new int[0];
        int[] next = new int[0];

        /** Links entries whose tags lie {@code stride} apart. */
        void link(int[] entries, int firstTag, int count, int stride) {
            first = Grow.toFit(first, lookCount);
            next = Grow.toFit(next, count);
            Arrays.fill(first, 0, lookCount, NONE);
            for (int i = count - 1; i >= 0; i--) {
                int look = placeOfGroup[Tags.groupOf(entries[firstTag + i * stride])];
                next[i] = first[look];
                first[look] = i;
            }
        }
    }
}
