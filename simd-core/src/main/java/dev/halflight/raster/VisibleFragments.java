package dev.halflight.raster;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;

/**
 * Reads the tile's ids back as {@link Records} of the triangles that show. With several samples, these are the
 * triangles at each pixel's first sample; the few others are listed pixel by pixel, to be shaded packed together.
 */
public final class VisibleFragments {
    /** An extra fragment is its pixel's index, its samples as the first lane of a word, and its triangle's id. */
    public static final int EXTRA_SIZE = 3;

    private static final int BLOCKS_PER_ROW = Tile.WIDTH / 4;
    private static final int LAYERS = 4;
    /** For each block, a word for each sample: the samples of the triangle that first appears at that one. */
    private static final Ints LAYER_WORDS = Ints.named("layerWords");

    /** Each entry is a block above eight bits for its waiting lanes. */
    private static final Ints QUEUE = Ints.named("blockQueue");

    private static final int START = LAYERS * Tile.PLANE / KernelBuilder.BLOCK;
    private static final Samples.Kernels FIND = new Samples.Kernels("FindVisible", VisibleFragments::find);

    private final Context context;
    private final Records records;
    private final int[] layerWords;
    private int[] extras = new int[0];
    private int extrasEnd;

    public VisibleFragments(Context context, Records records) {
        this.context = context;
        this.records = records;
        QUEUE.bind(context, new int[Tile.PLANE]);
        layerWords = LAYER_WORDS.bind(context, new int[START + 1]);
    }

    public void clear() {
        records.clear();
        extrasEnd = 0;
    }

    /** Appends the fragments of some rows of the active rectangle. */
    public void addRows(Tile tile, int top, int bottom) {
        records.reserve((bottom - top) / 2 * BLOCKS_PER_ROW * KernelBuilder.BLOCK);
        layerWords[START] = records.end();
        records.setEnd(FIND.of(tile.samples()).run(context, top, bottom - top));
        if (tile.samples() != Samples.ONE) {
            extras = Grow.toFit(extras, extrasEnd + (bottom - top) * Tile.WIDTH * (LAYERS - 1) * EXTRA_SIZE);
            for (int y = top; y < bottom; y += 2) {
                for (int x = tile.left(); x < tile.right(); x += 4) {
                    addExtras(tile.planes(), Tile.indexOf(x, y));
                }
            }
        }
    }

    public int[] extras() {
        return extras;
    }

    public int extrasEnd() {
        return extrasEnd;
    }

    private void addExtras(int[] planes, int block) {
        int words = block / KernelBuilder.BLOCK * LAYERS;
        // Bit 8 * layer + lane is set where that lane has a fragment that first appears at that sample.
        int left = (layerWords[words + 1] & 0xFF00) | (layerWords[words + 2] & 0xFF0000) | layerWords[words + 3];
        for (; left != 0; left &= left - 1) {
            int bit = Integer.numberOfTrailingZeros(left);
            int layer = bit / KernelBuilder.BLOCK;
            int lane = bit % KernelBuilder.BLOCK;
            extras[extrasEnd] = block + lane;
            extras[extrasEnd + 1] = (layerWords[words + layer] >>> lane) & Samples.FIRST_LANE;
            extras[extrasEnd + 2] = planes[Tile.idPlane(layer) + block + lane];
            extrasEnd += EXTRA_SIZE;
        }
    }

    /**
     * Takes the first triangle of each block, and queues the blocks that have lanes left to be taken again. No branch
     * depends on the picture.
     */
    private static void find(KernelBuilder k, Samples samples) {
        k.result().set(LAYER_WORDS.get(START));
        KernelBuilder.Counter queueEnd = k.variable(IntLanes.ZERO);
        Tile.eachActive(k, k.first(), k.count(), KernelBuilder.BLOCK, block -> {
            IntLanes lanes = samples == Samples.ONE
                    ? k.bitsOfBlock(block, at -> idsAt(at, 0).greaterThan(Tile.EMPTY))
                    : splitIntoLayers(k, block).and(255);
            takeFirst(k, samples, block, lanes, queueEnd);
        });
        KernelBuilder.Counter next = k.variable(IntLanes.ZERO);
        k.loop(() -> next.get().lessThan(queueEnd.get()), () -> {
            IntLanes entry = k.let(QUEUE.get(next.get()));
            takeFirst(k, samples, entry.shiftRight(KernelBuilder.BLOCK), entry.and(255), queueEnd);
            next.add(IntLanes.of(1));
        });
    }

    /** Appends the record of the triangle in the first of a block's waiting lanes, if there are any. */
    private static void takeFirst(
            KernelBuilder k, Samples samples, IntLanes block, IntLanes waiting, KernelBuilder.Counter queueEnd) {
        IntLanes id = k.let(Tile.PLANES.get(block.add(waiting.trailingZeros()).add(Tile.idPlane(0))));
        IntLanes lanes = k.bitsOfBlock(block, at -> idsAt(at, 0).equalTo(id)).and(waiting);
        IntLanes word =
                samples == Samples.ONE ? lanes : lanes.mul(Samples.FIRST_LANE).and(LAYER_WORDS.get(wordsOf(block)));
        Records.appendIfAny(k, block, lanes, id, word, waiting);
        IntLanes rest = waiting.sub(lanes);
        k.set(QUEUE, queueEnd.get(), block.shiftLeft(KernelBuilder.BLOCK).or(rest));
        queueEnd.add(KernelBuilder.oneIfAny(rest));
    }

    /** Stores a block's layer words, and returns the first. */
    private static IntLanes splitIntoLayers(KernelBuilder k, IntLanes block) {
        IntLanes[] words = new IntLanes[LAYERS];
        IntLanes taken = IntLanes.ZERO;
        for (int layer = 0; layer < LAYERS; layer++) {
            int first = layer;
            IntLanes drawn = k.bitsOfBlock(block, at -> idsAt(at, first).greaterThan(Tile.EMPTY));
            IntLanes fresh = drawn.sub(taken.shiftRightUnsigned(8 * layer).and(255));
            words[layer] = fresh.shiftLeft(8 * layer);
            for (int sample = layer + 1; sample < LAYERS; sample++) {
                int later = sample;
                IntLanes same = k.bitsOfBlock(block, at -> idsAt(at, later).equalTo(idsAt(at, first)));
                words[layer] = words[layer].or(same.and(fresh).shiftLeft(8 * sample));
            }
            taken = taken.or(words[layer]);
        }
        k.let(taken);
        for (int layer = 0; layer < LAYERS; layer++) {
            k.set(LAYER_WORDS, wordsOf(block).add(layer), words[layer]);
        }
        return words[0];
    }

    private static IntLanes wordsOf(IntLanes block) {
        return block.shiftRight(3).mul(LAYERS);
    }

    private static IntLanes idsAt(IntLanes index, int sample) {
        return Tile.PLANES.load(index.add(Tile.idPlane(sample)));
    }
}
