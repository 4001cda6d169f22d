package dev.halflight.pipeline;

import dev.halflight.kernel.Grow;
import dev.halflight.raster.Records;
import dev.halflight.raster.Tile;
import dev.halflight.raster.VisibleFragments;
import dev.halflight.resolve.Batch;
import dev.halflight.shading.Binding;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Shades each solid fragment that shows in a tile exactly once. It works down the tile in strips, small enough that a
 * batch's channels stay in cache, and within a strip look by look.
 */
final class DeferredShading {
    static final int STRIP_HEIGHT = 8;

    private static final int NONE = Integer.MAX_VALUE;
    /** The chain of all entries in their order, for a tile with one look. */
    private static final int[] IN_ORDER = inOrder(3 * Tile.WIDTH * STRIP_HEIGHT);

    private final Toolbox tools;
    private final VisibleFragments fragments;
    private final int[] recordStarts = new int[Tile.HEIGHT / STRIP_HEIGHT + 1];
    private final int[] extraStarts = new int[recordStarts.length];

    /** The looks that show in the tile, and for each look of the draw list its place among them. */
    private Binding[] bindings = new Binding[0];

    private int[] shownLooks = new int[0];
    private int[] placeOfLook = new int[0];
    private int lookCount;

    // A strip's records, and its extra fragments, as a linked list for each shown look.
    private int[] placeOfGroup = new int[0];
    private int[] firstRecord = new int[0];
    private int[] firstExtra = new int[0];
    private final int[] nextRecord = new int[Tile.WIDTH * STRIP_HEIGHT];
    private final int[] nextExtra = new int[3 * Tile.WIDTH * STRIP_HEIGHT];

    DeferredShading(Toolbox tools) {
        this.tools = tools;
        fragments = new VisibleFragments(tools.context, tools.records);
    }

    /** Finds the fragments that show, after which the tile's ids are not needed, and builds their triangles' planes. */
    void prepare(Pass pass, Function<Look, Binding> bindingOf) {
        Tile tile = tools.tile;
        fragments.clear();
        for (int top = tile.top(), strip = 1; top < tile.bottom(); top += STRIP_HEIGHT, strip++) {
            fragments.addRows(tile, top, Math.min(top + STRIP_HEIGHT, tile.bottom()));
            recordStarts[strip] = tools.records.end();
            extraStarts[strip] = fragments.extrasEnd();
        }
        TileTriangles triangles = tools.triangles;
        triangles.markShown(tools.records.values(), Records.ID, tools.records.end(), Records.SIZE);
        triangles.markShown(fragments.extras(), 2, fragments.extrasEnd(), VisibleFragments.EXTRA_SIZE);
        triangles.clearPlanes();
        lookCount = 0;
        placeOfGroup = Grow.toFit(placeOfGroup, triangles.groupCount());
        placeOfLook = Grow.toFit(placeOfLook, tools.draws.lookCount());
        for (int group = 0; group < triangles.groupCount(); group++) {
            if (triangles.anyShown(group)) {
                Look look = tools.draws.lookOf(triangles.instanceOf(group));
                placeOfGroup[group] = placeOf(look.number, bindingOf.apply(look));
                triangles.buildPlanes(pass, group, bindings[placeOfGroup[group]]);
            }
        }
    }

    /** Shades the strip that starts at a row, and runs {@code output} on each batch. */
    void shadeStrip(int top, Runnable output) {
        int strip = (top - tools.tile.top()) / STRIP_HEIGHT;
        int[] records = tools.records.values();
        int[] extras = fragments.extras();
        int recordStart = recordStarts[strip];
        int extraStart = extraStarts[strip];
        int recordCount = (recordStarts[strip + 1] - recordStart) / Records.SIZE;
        int extraCount = (extraStarts[strip + 1] - extraStart) / VisibleFragments.EXTRA_SIZE;
        int[] recordChain = link(records, recordStart + Records.ID, recordCount, Records.SIZE, firstRecord, nextRecord);
        int[] extraChain = link(extras, extraStart + 2, extraCount, VisibleFragments.EXTRA_SIZE, firstExtra, nextExtra);
        Batch batch = tools.batch;
        for (int look = 0; look < lookCount; look++) {
            batch.clear();
            batch.addAll(
                    records, recordStart, firstRecord[look], recordChain, recordCount, tools.triangles.planesOfId());
            for (int i = firstExtra[look]; i < extraCount; i = extraChain[i]) {
                if (batch.isFull()) {
                    flush(look, output);
                }
                int extra = extraStart + i * VisibleFragments.EXTRA_SIZE;
                batch.addExtra(extras[extra], extras[extra + 1], tools.triangles.planesOfId()[extras[extra + 2]]);
            }
            flush(look, output);
        }
    }

    private void flush(int look, Runnable output) {
        if (tools.batch.size() > 0) {
            tools.shadeBatch(bindings[look]);
            output.run();
            tools.batch.clear();
        }
    }

    private int placeOf(int look, Binding binding) {
        int place = placeOfLook[look];
        if (place < lookCount && shownLooks[place] == look) {
            return place;
        }
        bindings = Grow.toFit(bindings, lookCount + 1);
        shownLooks = Grow.toFit(shownLooks, lookCount + 1);
        firstRecord = Grow.toFit(firstRecord, lookCount + 1);
        firstExtra = Grow.toFit(firstExtra, lookCount + 1);
        bindings[lookCount] = binding;
        shownLooks[lookCount] = look;
        placeOfLook[look] = lookCount;
        return lookCount++;
    }

    /** Chains the entries, whose ids lie {@code stride} apart, by look and in their own order. */
    private int[] link(int[] entries, int firstId, int count, int stride, int[] first, int[] next) {
        if (lookCount == 1) {
            first[0] = 0;
            return IN_ORDER;
        }
        Arrays.fill(first, 0, lookCount, NONE);
        for (int i = count - 1; i >= 0; i--) {
            int look = placeOfGroup[TileTriangles.groupOf(entries[firstId + i * stride])];
            next[i] = first[look];
            first[look] = i;
        }
        return next;
    }

    private static int[] inOrder(int length) {
        int[] next = new int[length];
        Arrays.setAll(next, i -> i + 1);
        return next;
    }
}
