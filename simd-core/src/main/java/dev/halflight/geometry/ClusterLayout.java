package dev.halflight.geometry;

import dev.halflight.kernel.Grow;
import dev.halflight.storage.MeshData;
import java.util.Arrays;

/**
 * A mesh's primitives in groups of near neighbours: sorted along a Morton curve and cut where the curve jumps farthest,
 * as in Lauterbach et al., "Fast BVH Construction on GPUs" (2009). The last few cuts are left to a {@link PatchHalver}.
 */
final class ClusterLayout {
    static final int AXIS_BITS = 10;
    /** The bits of a Morton code that belong to its first axis. */
    static final int SPREAD_BITS = 0x09249249;

    /** Each primitive's vertices, numbered within its cluster, as {@link Corners} describes. */
    final int[] primitives;
    /** Each cluster's first primitive, and last the number of primitives. */
    final int[] starts;
    /** Each cluster's vertices, numbered as in the mesh. */
    final int[] vertices;
    /** Each cluster's first vertex, and last the number of them all. */
    final int[] vertexStarts;

    private int[] cuts = new int[2];
    private int clusterCount;

    ClusterLayout(MeshData mesh) {
        int count = mesh.primitiveCount();
        long[] keys = count > Clusters.MAX_SIZE ? sortByCode(codeAndNumber(mesh)) : inOrder(count);
        if (count > Clusters.MAX_SIZE) {
            cut(keys, 0, count, new PatchHalver());
        } else if (count > 0) {
            endClusterAt(count);
        }
        starts = Arrays.copyOf(cuts, clusterCount + 1);
        primitives = new int[count];
        vertexStarts = new int[starts.length];
        int[] listed = new int[mesh.indices().length];
        int[] placeOfVertex = new int[mesh.positions().length / 3];
        for (int cluster = 0; cluster < clusterCount; cluster++) {
            vertexStarts[cluster + 1] = listVertices(mesh, keys, cluster, listed, placeOfVertex);
        }
        vertices = Arrays.copyOf(listed, vertexStarts[clusterCount]);
    }

    /** Appends each vertex of a cluster once, numbers its primitives' corners, and returns the list's new end. */
    private int listVertices(MeshData mesh, long[] keys, int cluster, int[] listed, int[] placeOfVertex) {
        int width = mesh.verticesPerPrimitive();
        int[] indices = mesh.indices();
        int first = vertexStarts[cluster];
        int end = first;
        for (int i = starts[cluster]; i < starts[cluster + 1]; i++) {
            for (int corner = 0; corner < 3; corner++) {
                int vertex = indices[(int) keys[i] * width + Math.min(corner, width - 1)];
                // Places count from 1, so that 0 means none.
                if (placeOfVertex[vertex] <= first) {
                    listed[end++] = vertex;
                    placeOfVertex[vertex] = end;
                }
                primitives[i] |= placeOfVertex[vertex] - 1 - first << 8 * corner;
            }
        }
        return end;
    }

    /** Returns each primitive's Morton code in the high half of a long, and its number in the low half. */
    private static long[] codeAndNumber(MeshData mesh) {
        float[] positions = mesh.restPositions();
        int[] indices = mesh.indices();
        int width = mesh.verticesPerPrimitive();
        float[] box = boxOf(positions, indices);
        double side = Math.max((double) box[3] - box[0], Math.max((double) box[4] - box[1], (double) box[5] - box[2]));
        double cellsPerUnit = ((1 << AXIS_BITS) - 1) / side;
        long[] keys = new long[mesh.primitiveCount()];
        for (int i = 0; i < keys.length; i++) {
            int a = 3 * indices[i * width];
            int b = 3 * indices[i * width + width / 2];
            int c = 3 * indices[i * width + width - 1];
            int code = 0;
            for (int axis = 0; axis < 3; axis++) {
                double centre = ((double) positions[a + axis] + positions[b + axis] + positions[c + axis]) * (1.0 / 3);
                code |= spread((int) ((centre - box[axis]) * cellsPerUnit)) << axis;
            }
            keys[i] = (long) code << 32 | i;
        }
        return keys;
    }

    /** Returns the least x, y, z and then the greatest. */
    private static float[] boxOf(float[] positions, int[] indices) {
        int first = 3 * indices[0];
        float[] box = new float[6];
        System.arraycopy(positions, first, box, 0, 3);
        System.arraycopy(positions, first, box, 3, 3);
        for (int index : indices) {
            for (int axis = 0; axis < 3; axis++) {
                float value = positions[3 * index + axis];
                if (value < box[axis]) {
                    box[axis] = value;
                } else if (value > box[3 + axis]) {
                    box[3 + axis] = value;
                }
            }
        }
        return box;
    }

    private static long[] inOrder(int count) {
        long[] keys = new long[count];
        Arrays.setAll(keys, i -> i);
        return keys;
    }

    /** Moves each of ten bits to three times its place. */
    private static int spread(int value) {
        int bits = (value | value << 16) & 0x030000FF;
        bits = (bits | bits << 8) & 0x0300F00F;
        bits = (bits | bits << 4) & 0x030C30C3;
        return (bits | bits << 2) & SPREAD_BITS;
    }

    private static long[] sortByCode(long[] keys) {
        long[] from = keys;
        long[] to = new long[keys.length];
        int digitMask = (1 << AXIS_BITS) - 1;
        for (int shift = 32; shift < 32 + 3 * AXIS_BITS; shift += AXIS_BITS) {
            int[] next = new int[digitMask + 2];
            for (long key : from) {
                next[((int) (key >> shift) & digitMask) + 1]++;
            }
            for (int digit = 1; digit < next.length; digit++) {
                next[digit] += next[digit - 1];
            }
            for (long key : from) {
                to[next[(int) (key >> shift) & digitMask]++] = key;
            }
            long[] sorted = to;
            to = from;
            from = sorted;
        }
        return from;
    }

    private void endClusterAt(int end) {
        cuts = Grow.toFit(cuts, clusterCount + 2);
        cuts[++clusterCount] = end;
    }

    private void cut(long[] keys, int from, int to, PatchHalver halver) {
        if (to - from <= Clusters.MAX_SIZE) {
            endClusterAt(to);
            return;
        }
        int middle = to - from > PatchHalver.MAX_SIZE ? farthestJump(keys, from, to) : halver.halve(keys, from, to);
        cut(keys, from, middle, halver);
        cut(keys, middle, to, halver);
    }

    private static int farthestJump(long[] keys, int from, int to) {
        // With equal codes, the highest differing bit is one of the primitives' numbers, which are sorted too.
        long highestChange = Long.highestOneBit(keys[from] ^ keys[to - 1]);
        int found = Arrays.binarySearch(keys, from, to, keys[to - 1] & -highestChange);
        return found < 0 ? -found - 1 : found;
    }
}
