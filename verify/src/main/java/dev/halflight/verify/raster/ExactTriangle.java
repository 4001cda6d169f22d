package dev.halflight.verify.raster;

import dev.halflight.reference.math.Vec;
import java.util.List;

/** A triangle whose corners are (column, row, 0) in whole 1/256 of a pixel, judged in integers. */
record ExactTriangle(Vec a, Vec b, Vec c) {
    static ExactTriangle of(List<Vec> corners) {
        return new ExactTriangle(corners.get(0), corners.get(1), corners.get(2));
    }

    static List<ExactTriangle> rectangle(Vec from, Vec to) {
        return List.of(
                new ExactTriangle(from, to, new Vec(to.x(), from.y(), 0)),
                new ExactTriangle(from, new Vec(from.x(), to.y(), 0), to));
    }

    List<Vec> corners() {
        return List.of(a, b, c);
    }

    /** As the picture shows it, with rows growing downward. */
    boolean isCounterClockwise() {
        return side(a, b, c) < 0;
    }

    /**
     * The top-left rule, stated without edges: a sample is covered if it is strictly inside once it is moved a hair to
     * the right, and a far smaller hair down.
     */
    boolean covers(Vec sample) {
        int turn = side(a, b, c);
        return turn != 0
                && nudgedSide(a, b, sample) == turn
                && nudgedSide(b, c, sample) == turn
                && nudgedSide(c, a, sample) == turn;
    }

    /** Returns three triangles that meet at a point inside or on this one, or else this. Some may have no area. */
    List<ExactTriangle> splitAt(Vec point) {
        int turn = side(a, b, c);
        if (turn == 0 || side(a, b, point) == -turn || side(b, c, point) == -turn || side(c, a, point) == -turn) {
            return List.of(this);
        }
        return List.of(new ExactTriangle(a, b, point), new ExactTriangle(point, b, c), new ExactTriangle(a, point, c));
    }

    private static int nudgedSide(Vec from, Vec to, Vec point) {
        int side = side(from, to, point);
        if (side == 0) {
            side = side(from, to, point.plus(Vec.X));
        }
        return side != 0 ? side : side(from, to, point.plus(Vec.Y));
    }

    private static int side(Vec from, Vec to, Vec point) {
        return Long.signum(steps(to.x() - from.x()) * steps(point.y() - from.y())
                - steps(to.y() - from.y()) * steps(point.x() - from.x()));
    }

    private static long steps(double pixels) {
        return Math.round(256 * pixels);
    }
}
