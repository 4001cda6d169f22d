package dev.halflight.geometry;

import dev.halflight.kernel.Grow;
import java.util.Arrays;

/** The clusters of one tile, roughly from near to far, so that most hidden ones are found hidden before any work. */
public final class TileClusters {
    private static final int MAX_BUCKETS = 256;

    private final int[] bucketStarts = new int[MAX_BUCKETS + 1];
    private int[] found = new int[0];
    private int[] sorted = new int[0];
    private int count;
    private long rect;

    /** Collects and sorts a tile's clusters. Those at one depth keep the scene's order. */
    public void collect(Bins bins, int column, int row) {
        count = 0;
        for (int word = 0; word < bins.words(); word++) {
            for (long bits = bins.bitsOf(column, row, word); bits != 0; bits &= bits - 1) {
                found = Grow.toFit(found, count + 1);
                found[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        if (count > 0) {
            sort(bins);
        }
    }

    public int count() {
        return count;
    }

    public int get(int index) {
        return sorted[index];
    }

    /** Returns the {@link Rect} of the frame that holds them all. */
    public long rect() {
        return rect;
    }

    /** One counting pass over the depths' bits, which rise with their logarithm. */
    private void sort(Bins bins) {
        int nearest = 0;
        int farthest = Integer.MAX_VALUE;
        rect = bins.rectOf(found[0]);
        for (int i = 0; i < count; i++) {
            nearest = Math.max(nearest, depthBits(bins, found[i]));
            farthest = Math.min(farthest, depthBits(bins, found[i]));
            rect = Rect.union(rect, bins.rectOf(found[i]));
        }
        int buckets = Math.min(MAX_BUCKETS, 8 * count);
        double scale = (buckets - 1) / (nearest - farthest + 1.0);
        Arrays.fill(bucketStarts, 0, buckets + 1, 0);
        for (int i = 0; i < count; i++) {
            bucketStarts[(int) ((nearest - depthBits(bins, found[i])) * scale) + 1]++;
        }
        for (int bucket = 1; bucket < buckets; bucket++) {
            bucketStarts[bucket] += bucketStarts[bucket - 1];
        }
        sorted = Grow.toFit(sorted, count);
        for (int i = 0; i < count; i++) {
            sorted[bucketStarts[(int) ((nearest - depthBits(bins, found[i])) * scale)]++] = found[i];
        }
    }

    private static int depthBits(Bins bins, int cluster) {
        return Float.floatToIntBits(bins.nearestDepthOf(cluster));
    }
}
