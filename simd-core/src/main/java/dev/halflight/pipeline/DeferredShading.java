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

    /** The looks that are drawn in the tile, and for each look of the draw list its place among them. */
    private Look[] looks = new Look[0];

    private int[] placeOfLook = new int[0];
    private int[] placeOfGroup = new int[0];
    private int lookCount;

    private final Chains recordChains = new Chains();
    private final Chains extraChains = new Chains();
    /** One record for each block in which a look shows. */
    private final int[] merged = new int[BLOCKS * Records.SIZE];
    /** Each block's place among those; stale unless the record there names the block too. */
    private final int[] placeOfBlock = new int[BLOCKS];

    DeferredShading(Toolbox tools) {
        this.tools = tools;
        fragments = new VisibleFragments(tools.context, tools.records);
    }

    /** Shades the tile, and runs {@code output} on each batch. */
    void shade(Pass pass, Function<Look, Binding> bindingOf, Runnable output) {
        listLooks();
        tools.triangles.clearPlanes();
        fragments.find(tools.tile, lookCount > 1);
        int[] records = tools.records.values();
        extraChains.link(fragments.extraTags(), 0, fragments.extraCount(), 1);
        if (lookCount == 1) {
            shade(pass, bindingOf.apply(looks[0]), records, tools.records.end(), extraChains.first[0], output);
            return;
        }
        recordChains.link(records, Records.TAG, tools.records.end() / Records.SIZE, Records.SIZE);
        for (int look = 0; look < lookCount; look++) {
            int end = mergeByBlock(records, look);
            shade(pass, bindingOf.apply(looks[look]), merged, end, extraChains.first[look], output);
        }
    }

    private void shade(Pass pass, Binding binding, int[] records, int end, int firstExtra, Runnable output) {
        Batch batch = tools.batch;
        for (int record = 0, extra = firstExtra; record < end || extra != NONE; ) {
            record = batch.start(records, record, end, tools.tile.planes());
            for (; extra != NONE && !batch.isFull(); extra = extraChains.next[extra]) {
                batch.addExtra(fragments.extraPixels()[extra], fragments.extraTags()[extra]);
            }
            tools.shadeBatch(pass, binding);
            output.run();
        }
    }

    private void listLooks() {
        TileTriangles triangles = tools.triangles;
        Arrays.fill(looks, 0, lookCount, null);
        lookCount = 0;
        placeOfGroup = Grow.toFit(placeOfGroup, triangles.groupCount());
        placeOfLook = Grow.toFit(placeOfLook, tools.draws.lookCount());
        for (int group = 0; group < triangles.groupCount(); group++) {
            Look look = tools.draws.lookOf(triangles.instanceOf(group));
            if (placeOfLook[look.number] >= lookCount || looks[placeOfLook[look.number]].number != look.number) {
                looks = Grow.toFit(looks, lookCount + 1);
                looks[lookCount] = look;
                placeOfLook[look.number] = lookCount++;
            }
            placeOfGroup[group] = placeOfLook[look.number];
        }
    }

    /** Makes one record of all that a look has in each block, and returns the place after them. */
    private int mergeByBlock(int[] records, int look) {
        int end = 0;
        for (int i = recordChains.first[look]; i != NONE; i = recordChains.next[i]) {
            int record = i * Records.SIZE;
            int block = records[record + Records.BLOCK];
            int place = placeOfBlock[block >> KernelBuilder.BLOCK_BITS];
            if (place < end && merged[place + Records.BLOCK] == block) {
                merged[place + Records.LANES] |= records[record + Records.LANES];
            } else {
                placeOfBlock[block >> KernelBuilder.BLOCK_BITS] = end;
                Records.copy(records, record, merged, end);
                end += Records.SIZE;
            }
        }
        return end;
    }

    /** Numbered entries as a linked list for each look, in their own order. */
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
