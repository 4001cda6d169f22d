package dev.halflight.geometry;

import dev.halflight.kernel.Grow;

/**
 * Which clusters may touch which tile. Each column and each row of tiles has a bit for every cluster, and a tile's
 * clusters are those in both: threads fill separate words, nothing is merged, and memory does not depend on the view.
 */
public final class Bins {
    public static final int TILE_WIDTH = 128;
    public static final int TILE_HEIGHT = 64;

    /** A task fills a cache line of each column and row. */
    private static final int WORDS_PER_TASK = 8;

    private final ClusterList clusters;
    private final Placements placements;
    private long[] lines = new long[0];
    private long[] rects = new long[0];
    private float[] nearestDepths = new float[0];
    private long[] taskRects = new long[0];
    private int tasks;
    private int columns;
    private int rows;
    private int words;
    private float spriteRadius;

    public Bins(ClusterList clusters, Placements placements) {
        this.clusters = clusters;
        this.placements = placements;
    }

    /**
     * Starts a view, and returns how many tasks {@link #fill} it.
     *
     * @param spriteRadius how many pixels points and lines reach beyond their vertices
     */
    public int start(View view, float spriteRadius) {
        this.spriteRadius = spriteRadius;
        columns = Math.ceilDiv(view.width, TILE_WIDTH);
        rows = Math.ceilDiv(view.height, TILE_HEIGHT);
        words = Math.ceilDiv(clusters.clusterCount(), Long.SIZE);
        lines = Grow.toFit(lines, Math.multiplyExact(columns + rows, words));
        rects = Grow.toFit(rects, clusters.clusterCount());
        nearestDepths = Grow.toFit(nearestDepths, clusters.clusterCount());
        placements.reserve(clusters.instanceCount());
        tasks = Math.ceilDiv(words, WORDS_PER_TASK);
        taskRects = Grow.toFit(taskRects, tasks);
        return tasks;
    }

    /** Places and bins one task's share of the clusters. */
    public void fill(int task, View view, Placements.Scratch scratch) {
        int endWord = Math.min(words, (task + 1) * WORDS_PER_TASK);
        for (int line = 0; line < columns + rows; line++) {
            for (int word = task * WORDS_PER_TASK; word < endWord; word++) {
                lines[line * words + word] = 0;
            }
        }
        ClipBox box = scratch.box;
        long all = Rect.NONE;
        int placed = -1;
        int end = Math.min(clusters.clusterCount(), endWord * Long.SIZE);
        for (int cluster = task * WORDS_PER_TASK * Long.SIZE; cluster < end; cluster++) {
            int instance = clusters.instanceOf(cluster);
            if (instance != placed) {
                // Two tasks that share an instance write the same values.
                placements.place(instance, clusters.transformOf(instance), view, scratch);
                box.place(placements, instance);
                placed = instance;
            }
            if (bin(cluster, clusters.meshOf(instance), box, view)) {
                all = Rect.union(all, rects[cluster]);
            }
        }
        taskRects[task] = all;
    }

    /** Returns the {@link Rect} that holds all binned clusters. */
    public long rectOfAll() {
        long all = Rect.NONE;
        for (int task = 0; task < tasks; task++) {
            all = Rect.union(all, taskRects[task]);
        }
        return all;
    }

    public int columns() {
        return columns;
    }

    public int tileCount() {
        return columns * rows;
    }

    int words() {
        return words;
    }

    /** Returns a bit for each of 64 clusters that may touch a tile. */
    long bitsOf(int column, int row, int word) {
        return lines[column * words + word] & lines[(columns + row) * words + word];
    }

    /** Returns the {@link Rect} of the frame that holds a binned cluster. */
    public long rectOf(int cluster) {
        return rects[cluster];
    }

    /** Returns a stored depth that nothing in a binned cluster exceeds. */
    public float nearestDepthOf(int cluster) {
        return nearestDepths[cluster];
    }

    /** Returns whether the cluster may touch any tile. */
    private boolean bin(int cluster, Clusters mesh, ClipBox box, View view) {
        box.set(mesh.boxes, 6 * clusters.numberInMesh(cluster));
        float d = box.centre(2);
        float reach = box.reach(2, 0);
        float nearestD = d - reach > view.nearD() ? d - reach : view.nearD();
        float nearestDepth = (view.perspective ? 1 / nearestD : 1 - nearestD) * (1 + 16 * ClipBox.SLACK);
        if (d + reach < view.nearD() || nearestDepth <= view.farDepth()) {
            return false;
        }
        float margin = mesh.mesh().verticesPerPrimitive() == 3 ? 0 : spriteRadius;
        int xs = span(box, 0, view, d, reach, margin);
        int ys = xs == 0 ? 0 : span(box, 1, view, d, reach, margin);
        if (ys == 0) {
            return false;
        }
        rects[cluster] = Rect.of((char) xs, (char) ys, xs >>> 16, ys >>> 16);
        nearestDepths[cluster] = nearestDepth;
        mark(cluster, (char) xs / TILE_WIDTH, ((xs >>> 16) - 1) / TILE_WIDTH);
        mark(cluster, columns + (char) ys / TILE_HEIGHT, columns + ((ys >>> 16) - 1) / TILE_HEIGHT);
        return true;
    }

    private void mark(int cluster, int firstLine, int lastLine) {
        for (int line = firstLine; line <= lastLine; line++) {
            lines[line * words + cluster / Long.SIZE] |= 1L << cluster;
        }
    }

    /** Returns the first pixel that a box may touch along an axis, and in the high half the end; 0 if none. */
    private int span(ClipBox box, int axis, View view, float d, float reachOfD, float margin) {
        int size = axis == 0 ? view.width : view.height;
        float middle = box.centre(axis);
        int first;
        int end;
        if (!view.perspective || reachOfD < 0.25f * d) {
            float slope = view.perspective ? middle / d : 0;
            float position = (view.perspective ? slope : middle) / View.SUBPIXELS + 0.5f * size;
            float radius = box.reach(axis, slope) / (view.perspective ? d - reachOfD : 1) / View.SUBPIXELS;
            first = Math.max(0, (int) (position - radius - margin));
            end = Math.min(size, (int) (position + radius + margin + 1));
        } else {
            // Too near to project: test the box against the planes between tiles.
            int step = axis == 0 ? TILE_WIDTH : TILE_HEIGHT;
            first = size;
            end = 0;
            for (int start = 0; start < size; start += step) {
                float low = (start - margin - 0.5f * size) * View.SUBPIXELS;
                float high = (start + step + margin - 0.5f * size) * View.SUBPIXELS;
                if (middle - low * d + box.reach(axis, low) >= 0 && middle - high * d - box.reach(axis, high) <= 0) {
                    first = Math.min(first, start);
                    end = Math.min(size, start + step);
                }
            }
        }
        return first < end ? first | end << 16 : 0;
    }
}
