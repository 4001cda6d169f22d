package dev.halflight.surface;

import java.util.concurrent.ThreadLocalRandom;

/** Finds the vertices that are copies of each other. */
final class Welding {
    private Welding() {}

    /** Returns for each vertex the first one that equals it in all of {@code attributes}. */
    static int[] firstEqual(int vertexCount, float[]... attributes) {
        int[] first = new int[vertexCount];
        if (vertexCount == 0) {
            return first;
        }
        int[] widths = new int[attributes.length];
        for (int i = 0; i < widths.length; i++) {
            widths[i] = attributes[i].length / vertexCount;
        }
        // Hashing first leaves the probing loop short, so that its cache misses overlap.
        long multiplier = randomMultiplier();
        int[] hashes = new int[vertexCount];
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            hashes[vertex] = hash(attributes, widths, vertex, multiplier);
        }
        int[] slots = new int[(int) Math.min(1 << 30, 4L * Integer.highestOneBit(vertexCount))];
        int mask = slots.length - 1;
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            int hash = hashes[vertex];
            int slot = hash & mask;
            int other;
            while ((other = slots[slot] - 1) >= 0
                    && !(hashes[other] == hash && equal(attributes, widths, vertex, other))) {
                slot = (slot + 1) & mask;
            }
            if (other < 0) {
                slots[slot] = vertex + 1;
            }
            first[vertex] = other < 0 ? vertex : other;
        }
        return first;
    }

    /** No file can be made to collide under a hash that it cannot know. Results never depend on the value. */
    static long randomMultiplier() {
        return ThreadLocalRandom.current().nextLong() | 1;
    }

    static long mix(long hash, long multiplier) {
        return (hash ^ (hash >>> 32)) * multiplier;
    }

    private static int hash(float[][] attributes, int[] widths, int vertex, long multiplier) {
        long hash = 0;
        for (int a = 0; a < widths.length; a++) {
            for (int i = widths[a] * vertex; i < widths[a] * (vertex + 1); i++) {
                // Adding zero turns -0 into +0.
                hash = mix(hash + Float.floatToRawIntBits(attributes[a][i] + 0f), multiplier);
            }
        }
        return (int) (mix(hash, multiplier) >>> 32);
    }

    private static boolean equal(float[][] attributes, int[] widths, int one, int other) {
        for (int a = 0; a < widths.length; a++) {
            for (int i = 0; i < widths[a]; i++) {
                if (attributes[a][widths[a] * one + i] != attributes[a][widths[a] * other + i]) {
                    return false;
                }
            }
        }
        return true;
    }
}
