package dev.halflight.geometry;

import static dev.halflight.geometry.ClusterLayout.AXIS_BITS;
import static dev.halflight.geometry.ClusterLayout.SPREAD_BITS;

/** Parts a patch of a {@link ClusterLayout}'s sorted keys by count, so that its clusters come out full. */
final class PatchHalver {
    /** The most primitives in a patch. */
    static final int MAX_SIZE = 512;

    private final int[] cellCounts = new int[1 << AXIS_BITS];
    private final long[] secondPart = new long[MAX_SIZE];

    /** Parts some keys across their longest axis, with whole clusters in the first part. Each part keeps its order. */
    int halve(long[] keys, int from, int to) {
        int axis = longestAxis(keys, from, to);
        int wanted = Math.ceilDiv(to - from, Clusters.MAX_SIZE) / 2 * Clusters.MAX_SIZE;
        int least = Integer.MAX_VALUE;
        for (int i = from; i < to; i++) {
            int cell = gather((int) (keys[i] >> 32 + axis));
            cellCounts[cell]++;
            least = Math.min(least, cell);
        }
        int lastCell = least;
        int fromLastCell = wanted;
        while (cellCounts[lastCell] < fromLastCell) {
            fromLastCell -= cellCounts[lastCell++];
        }
        int first = from;
        int second = 0;
        for (int i = from; i < to; i++) {
            int cell = gather((int) (keys[i] >> 32 + axis));
            cellCounts[cell] = 0;
            if (cell < lastCell || (cell == lastCell && fromLastCell-- > 0)) {
                keys[first++] = keys[i];
            } else {
                secondPart[second++] = keys[i];
            }
        }
        System.arraycopy(secondPart, 0, keys, first, second);
        return first;
    }

    private static int longestAxis(long[] keys, int from, int to) {
        int longest = 0;
        int longestSide = -1;
        for (int axis = 0; axis < 3; axis++) {
            int least = SPREAD_BITS;
            int greatest = 0;
            for (int i = from; i < to; i++) {
                int bits = (int) (keys[i] >> 32 + axis) & SPREAD_BITS;
                least = Math.min(least, bits);
                greatest = Math.max(greatest, bits);
            }
            if (gather(greatest) - gather(least) > longestSide) {
                longestSide = gather(greatest) - gather(least);
                longest = axis;
            }
        }
        return longest;
    }

    /** Returns the coordinate on a Morton code's first axis. */
    private static int gather(int code) {
        int bits = code & SPREAD_BITS;
        bits = (bits | bits >> 2) & 0x030C30C3;
        bits = (bits | bits >> 4) & 0x0300F00F;
        bits = (bits | bits >> 8) & 0x030000FF;
        return (bits | bits >> 16) & 0x3FF;
    }
}
