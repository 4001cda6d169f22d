package dev.halflight.geometry;

import dev.halflight.kernel.Grow;

/**
 * The triangles that stand in for primitives which cannot be drawn as they are: what clipping leaves of a triangle, and
 * the two halves of a line or point. Each corner records its weights in the source primitive's corners.
 */
public final class Pieces {
    /** A vertex is x, y, d and three weights. */
    private static final int VERTEX = 6;

    private static final int PIECE = 3 * VERTEX;
    private static final int CLIP_PLANES = 5;

    private final Corners corners;
    private double[] polygon = new double[(3 + CLIP_PLANES) * 2 * VERTEX];
    private double[] spare = new double[polygon.length];
    private final double[] ends = new double[2 * VERTEX];
    private final double[] window = new double[4];
    private float[] pieces = new float[0];
    private int[] sources = new int[0];
    private final int[] listed = new int[Clusters.MAX_SIZE];
    private int count;
    private int page;
    private boolean perspective;

    public Pieces(Corners corners) {
        this.corners = corners;
    }

    /** Sets the view and the part of it, in sub-pixels from its centre, outside which pieces may be dropped. */
    public void lookAt(View view, int left, int top, int right, int bottom) {
        perspective = view.perspective;
        window[0] = left;
        window[1] = top;
        window[2] = right;
        window[3] = bottom;
    }

    /**
     * Makes the pieces of those primitives of the loaded cluster whose bits are set, and returns their number.
     *
     * @param size of points, or the width of lines, in pixels
     */
    public int cut(Clusters mesh, int cluster, long primitives, float size) {
        int verticesPerPrimitive = mesh.mesh().verticesPerPrimitive();
        count = 0;
        for (long left = primitives; left != 0; left &= left - 1) {
            int primitive = mesh.primitives()[mesh.firstPrimitive(cluster) + Long.numberOfTrailingZeros(left)];
            if (verticesPerPrimitive == 3) {
                for (int corner = 0; corner < 3; corner++) {
                    read(primitive, corner, polygon, corner * VERTEX);
                }
                clipAndAdd(primitive, 3);
            } else {
                widen(primitive, verticesPerPrimitive == 2, 0.5 * View.SUBPIXELS * size);
            }
        }
        return count;
    }

    /** Loads a page of pieces in place of the cluster. */
    public void load(int first) {
        int pageSize = Math.min(Clusters.MAX_SIZE, count - first);
        page = first;
        for (int vertex = 0; vertex < 3 * pageSize; vertex++) {
            for (int axis = 0; axis < 3; axis++) {
                corners.vertices.clip[axis * Vertices.FIELD + vertex] = pieces[first * PIECE + vertex * VERTEX + axis];
            }
        }
        corners.loadPieces(pageSize);
    }

    /** Replaces each listed piece of the loaded page with the primitive that it came from. */
    public void listSources() {
        for (int lane = 0; lane < corners.count(); lane++) {
            listed[lane] = page + (corners.primitive(lane) & 255) / 3;
            corners.setPrimitive(lane, sources[listed[lane]]);
        }
        corners.padList();
    }

    /** Replaces the values at the three corners, {@code stride} apart, of a listed source with those at its piece's. */
    public void interpolate(int lane, float[] values, int at, int stride) {
        int piece = listed[lane];
        double first = values[at];
        double toSecond = values[at + stride] - first;
        double toThird = values[at + 2 * stride] - first;
        for (int corner = 0; corner < 3; corner++) {
            int weights = piece * PIECE + corner * VERTEX + 3;
            values[at + corner * stride] =
                    (float) (first + pieces[weights + 1] * toSecond + pieces[weights + 2] * toThird);
        }
    }

    private void read(int primitive, int corner, double[] target, int at) {
        for (int i = 0; i < 3; i++) {
            target[at + i] = corners.vertices.clip[i * Vertices.FIELD + (primitive >> 8 * corner & 255)];
            target[at + 3 + i] = i == corner ? 1 : 0;
        }
    }

    /** Turns a line or a point into a rectangle on the screen. */
    private void widen(int primitive, boolean isLine, double radius) {
        read(primitive, 0, ends, 0);
        read(primitive, 1, ends, VERTEX);
        double first = distance(ends, 0, 0);
        double second = distance(ends, VERTEX, 0);
        if (first < 0 && second < 0) {
            return;
        } else if (first < 0) {
            between(ends, VERTEX, 0, second / (second - first), ends, 0);
        } else if (second < 0) {
            between(ends, 0, VERTEX, first / (first - second), ends, VERTEX);
        }
        double acrossX = 0;
        double acrossY = radius;
        if (isLine) {
            double dx = ends[VERTEX] / w(ends, VERTEX) - ends[0] / w(ends, 0);
            double dy = ends[VERTEX + 1] / w(ends, VERTEX) - ends[1] / w(ends, 0);
            double scale = radius / Math.sqrt(dx * dx + dy * dy);
            acrossX = -dy * scale;
            acrossY = dx * scale;
        }
        double along = isLine ? 0 : radius;
        offset(0, 0, -along - acrossX, -acrossY);
        offset(1, VERTEX, along - acrossX, -acrossY);
        offset(2, VERTEX, along + acrossX, acrossY);
        offset(3, 0, -along + acrossX, acrossY);
        clipAndAdd(primitive, 4);
    }

    private void offset(int vertex, int end, double dx, double dy) {
        System.arraycopy(ends, end, polygon, vertex * VERTEX, VERTEX);
        polygon[vertex * VERTEX] += dx * w(ends, end);
        polygon[vertex * VERTEX + 1] += dy * w(ends, end);
    }

    private void clipAndAdd(int source, int cornerCount) {
        int outsideAll = -1;
        int outsideAny = 0;
        for (int at = 0; at < cornerCount * VERTEX; at += VERTEX) {
            double x = polygon[at];
            double y = polygon[at + 1];
            double w = w(polygon, at);
            if (!Double.isFinite(x + y + polygon[at + 2])) {
                return;
            }
            outsideAll &= (x < window[0] * w ? 1 : 0)
                    | (y < window[1] * w ? 2 : 0)
                    | (x > window[2] * w ? 4 : 0)
                    | (y > window[3] * w ? 8 : 0);
            outsideAny |= distance(polygon, at, 0) < 0 || Math.abs(x) + Math.abs(y) > View.GUARD_BAND * w ? 1 : 0;
        }
        int size = outsideAll != 0 ? 0 : cornerCount;
        for (int plane = 0; plane < CLIP_PLANES && outsideAny != 0; plane++) {
            size = crosses(size, plane) ? clip(size, plane) : size;
        }
        for (int last = 2; last < size; last++) {
            int before = (last - 1) * VERTEX;
            int after = last * VERTEX;
            // A sliver's planes are accurate in floats only if they start at its blunt end, where two depths are alike.
            if (liesBetween(before, 0, after)) {
                add(source, before, after, 0);
            } else if (liesBetween(after, 0, before)) {
                add(source, after, 0, before);
            } else {
                add(source, 0, before, after);
            }
        }
    }

    private boolean liesBetween(int vertex, int one, int other) {
        return (polygon[vertex + 2] - polygon[one + 2]) * (polygon[vertex + 2] - polygon[other + 2]) <= 0;
    }

    private void add(int source, int first, int second, int third) {
        if (count == sources.length) {
            sources = Grow.toFit(sources, count + 1);
            pieces = Grow.toFit(pieces, sources.length * PIECE);
        }
        for (int i = 0; i < VERTEX; i++) {
            pieces[count * PIECE + i] = (float) polygon[first + i];
            pieces[count * PIECE + VERTEX + i] = (float) polygon[second + i];
            pieces[count * PIECE + 2 * VERTEX + i] = (float) polygon[third + i];
        }
        sources[count++] = source;
    }

    private boolean crosses(int size, int plane) {
        for (int i = 0; i < size; i++) {
            if (distance(polygon, i * VERTEX, plane) < 0) {
                return true;
            }
        }
        return false;
    }

    /** Sutherland and Hodgman's step. Cuts are measured from the inside end, so neighbours get the same vertex. */
    private int clip(int size, int plane) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int here = i * VERTEX;
            int next = i + 1 < size ? here + VERTEX : 0;
            double hereDistance = distance(polygon, here, plane);
            double nextDistance = distance(polygon, next, plane);
            if (hereDistance >= 0) {
                System.arraycopy(polygon, here, spare, kept++ * VERTEX, VERTEX);
                if (nextDistance < 0) {
                    between(polygon, here, next, hereDistance / (hereDistance - nextDistance), spare, kept++ * VERTEX);
                }
            } else if (nextDistance >= 0) {
                between(polygon, next, here, nextDistance / (nextDistance - hereDistance), spare, kept++ * VERTEX);
            }
        }
        double[] clipped = spare;
        spare = polygon;
        polygon = clipped;
        return kept;
    }

    /** Positive inside the near plane (0) or a side of the guard band (1 to 4). */
    private double distance(double[] vertices, int at, int plane) {
        if (plane == 0) {
            return vertices[at + 2] - (perspective ? 1 : 0);
        }
        double coordinate = vertices[at + (plane - 1) / 2];
        return View.GUARD_BAND * w(vertices, at) + (plane % 2 == 0 ? coordinate : -coordinate);
    }

    private double w(double[] vertices, int at) {
        return perspective ? vertices[at + 2] : 1;
    }

    private static void between(double[] vertices, int from, int to, double t, double[] target, int at) {
        for (int i = 0; i < VERTEX; i++) {
            target[at + i] = vertices[from + i] + t * (vertices[to + i] - vertices[from + i]);
        }
    }
}
