package dev.halflight.formats.model;

import dev.halflight.formats.input.IntList;

/** Renumbers the vertices that a part of a large mesh uses, in time that depends on the part alone. */
public final class Subsets {
    /** A vertex's new number plus one; all zero between calls. */
    private int[] numbers = new int[0];

    /** Rewrites {@code indices} to count from zero, and returns the old number of each new vertex. */
    public int[] renumber(int[] indices, int vertexCount) {
        if (numbers.length < vertexCount) {
            numbers = new int[Math.max(vertexCount, 2 * numbers.length)];
        }
        IntList vertices = new IntList(Math.min(indices.length, vertexCount));
        for (int i = 0; i < indices.length; i++) {
            if (numbers[indices[i]] == 0) {
                vertices.add(indices[i]);
                numbers[indices[i]] = vertices.size();
            }
            indices[i] = numbers[indices[i]] - 1;
        }
        int[] used = vertices.toArray();
        for (int vertex : used) {
            numbers[vertex] = 0;
        }
        return used;
    }
}
