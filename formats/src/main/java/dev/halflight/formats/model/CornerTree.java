package dev.halflight.formats.model;

import dev.halflight.formats.input.BadInput;
import java.util.Arrays;

/**
 * A hierarchy of boxes over a polygon's corners, each of which is present or not. Corners that follow each other lie
 * near each other, so halving the outline needs no sorting. Node 1 is the root, and the leaves are the corners.
 */
final class CornerTree {
    /** An outline that takes more than this many steps for each corner is a scribble, and would take quadratic time. */
    private static final int STEPS_PER_CORNER = 2000;

    private final double[] x;
    private final double[] y;
    private final int firstLeaf;
    /** The least x and y and the greatest x and y of each inner node. */
    private final double[] boxes;

    private final int[] present;
    private long stepsLeft;

    CornerTree(double[] x, double[] y, int count) {
        this.x = x;
        this.y = y;
        stepsLeft = (long) STEPS_PER_CORNER * count;
        firstLeaf = 2 * Integer.highestOneBit(count - 1);
        present = new int[2 * firstLeaf];
        boxes = new double[4 * firstLeaf];
        Arrays.setAll(boxes, i -> i % 4 < 2 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
        for (int corner = 0; corner < count; corner++) {
            for (int node = (firstLeaf + corner) / 2; node > 0; node /= 2) {
                boxes[4 * node] = Math.min(boxes[4 * node], x[corner]);
                boxes[4 * node + 1] = Math.min(boxes[4 * node + 1], y[corner]);
                boxes[4 * node + 2] = Math.max(boxes[4 * node + 2], x[corner]);
                boxes[4 * node + 3] = Math.max(boxes[4 * node + 3], y[corner]);
            }
        }
    }

    /** Returns a positive number if corner p lies to the left of the line from corner a to corner b. */
    double side(int a, int b, int p) {
        return side(a, b, x[p], y[p]);
    }

    private double side(int a, int b, double pointX, double pointY) {
        return (x[b] - x[a]) * (pointY - y[a]) - (y[b] - y[a]) * (pointX - x[a]);
    }

    void set(int corner, boolean isPresent) {
        int change = (isPresent ? 1 : 0) - present[firstLeaf + corner];
        for (int node = firstLeaf + corner; node > 0 && change != 0; node /= 2) {
            present[node] += change;
        }
    }

    /** Returns whether a present corner lies in or on a counter-clockwise triangle, other than at its corners. */
    boolean anyInside(int a, int b, int c) {
        return anyInside(1, a, b, c);
    }

    private boolean anyInside(int node, int a, int b, int c) {
        if (present[node] == 0) {
            return false;
        }
        if (--stepsLeft < 0) {
            throw new BadInput("a face's outline is too tangled to be cut into triangles");
        }
        if (node >= firstLeaf) {
            int p = node - firstLeaf;
            return side(a, b, p) >= 0
                    && side(b, c, p) >= 0
                    && side(c, a, p) >= 0
                    && !(coincide(p, a) || coincide(p, b) || coincide(p, c));
        }
        return overlaps(x, 4 * node, a, b, c)
                && overlaps(y, 4 * node + 1, a, b, c)
                && reachesLeftOf(node, a, b)
                && reachesLeftOf(node, b, c)
                && reachesLeftOf(node, c, a)
                && (anyInside(2 * node, a, b, c) || anyInside(2 * node + 1, a, b, c));
    }

    private boolean coincide(int one, int other) {
        return x[one] == x[other] && y[one] == y[other];
    }

    private boolean overlaps(double[] axis, int at, int a, int b, int c) {
        return (axis[a] >= boxes[at] || axis[b] >= boxes[at] || axis[c] >= boxes[at])
                && (axis[a] <= boxes[at + 2] || axis[b] <= boxes[at + 2] || axis[c] <= boxes[at + 2]);
    }

    private boolean reachesLeftOf(int node, int a, int b) {
        return side(a, b, boxes[4 * node + (y[b] > y[a] ? 0 : 2)], boxes[4 * node + (x[b] > x[a] ? 3 : 1)]) >= 0;
    }
}
