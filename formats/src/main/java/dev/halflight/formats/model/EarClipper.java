package dev.halflight.formats.model;

import dev.halflight.formats.input.IntList;

/**
 * Triangulates a counter-clockwise polygon by cutting off ears (Meisters, 1975). Only an ear's two neighbours are looked
 * at again, and only the reflex corners near an ear are tested against it. The outline may touch itself, as it does
 * where a hole is joined to it. One that crosses itself still gets its n - 2 triangles.
 */
final class EarClipper {
    private final int[] previous;
    private final int[] next;
    /** Corners to look at. An entry is stale unless it is the corner's latest, which {@link #queuedAt} knows. */
    private final IntList queue;

    private final int[] queuedAt;
    private final CornerTree reflex;
    private int remaining;

    EarClipper(double[] x, double[] y, int count) {
        remaining = count;
        previous = new int[count];
        next = new int[count];
        queuedAt = new int[count];
        queue = new IntList(3 * count);
        reflex = new CornerTree(x, y, count);
        for (int corner = 0; corner < count; corner++) {
            previous[corner] = (corner + count - 1) % count;
            next[corner] = (corner + 1) % count;
            revisit(corner);
        }
    }

    void clipInto(IntList triangles) {
        int survivor = 0;
        // An outline that touches itself can unblock an ear from afar, so all corners get a few more chances.
        int sweeps = 8;
        for (int head = 0; remaining > 2; ) {
            if (head < queue.size()) {
                int corner = queue.get(head);
                if (queuedAt[corner] == head++ && isEar(corner)) {
                    survivor = clip(corner, triangles);
                }
            } else if (sweeps > 0) {
                sweeps--;
                for (int i = 0; i < remaining; i++, survivor = next[survivor]) {
                    revisit(survivor);
                }
            } else {
                survivor = clip(survivor, triangles);
            }
        }
    }

    private boolean isEar(int corner) {
        double turn = turnAt(corner);
        // Cutting off a corner without area changes nothing, and clears away repeated points and spikes.
        return turn == 0 || (turn > 0 && !reflex.anyInside(previous[corner], corner, next[corner]));
    }

    private int clip(int corner, IntList triangles) {
        int before = previous[corner];
        int after = next[corner];
        triangles.add(before);
        triangles.add(corner);
        triangles.add(after);
        next[before] = after;
        previous[after] = before;
        remaining--;
        queuedAt[corner] = -1;
        reflex.set(corner, false);
        revisit(before);
        revisit(after);
        return after;
    }

    private void revisit(int corner) {
        reflex.set(corner, turnAt(corner) <= 0);
        queuedAt[corner] = queue.size();
        queue.add(corner);
    }

    private double turnAt(int corner) {
        return reflex.side(previous[corner], corner, next[corner]);
    }
}
