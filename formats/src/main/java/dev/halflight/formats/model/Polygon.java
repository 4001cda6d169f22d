package dev.halflight.formats.model;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.IntList;

/** Cuts faces of n corners into n - 2 triangles of the same winding, concave ones included. */
public final class Polygon {
    private static final int MOST_CONCAVE_CORNERS = 1_000_000;

    /** The coordinates of a file's vertices. */
    public interface Positions {
        double get(int vertex, int axis);
    }

    private final Positions positions;
    /** By axis and corner, measured from the first corner. */
    private double[][] points = new double[3][8];

    private final IntList corners = new IntList(16);

    public Polygon(Positions positions) {
        this.positions = positions;
    }

    /** Returns the triangles as places in {@code vertices}, in a list that the next call reuses. */
    public IntList triangulate(IntList vertices) {
        int count = vertices.size();
        corners.clear();
        if (count <= 3) {
            return fan(count);
        }
        load(vertices);
        // Drop the axis that the face is most across, such that it runs counter-clockwise in the other two.
        int across = 0;
        double largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double area = area(points[(axis + 1) % 3], points[(axis + 2) % 3], count);
            if (Math.abs(area) > Math.abs(largest)) {
                largest = area;
                across = axis;
            }
        }
        double[] x = points[(across + (largest < 0 ? 2 : 1)) % 3];
        double[] y = points[(across + (largest < 0 ? 1 : 2)) % 3];
        if (fansOut(x, y, count)) {
            return fan(count);
        }
        if (count > MOST_CONCAVE_CORNERS) {
            throw new BadInput("a concave face has more than the limit of " + MOST_CONCAVE_CORNERS + " corners");
        }
        new EarClipper(x, y, count).clipInto(corners);
        return corners;
    }

    private IntList fan(int count) {
        for (int i = 2; i < count; i++) {
            corners.add(0);
            corners.add(i - 1);
            corners.add(i);
        }
        return corners;
    }

    private void load(IntList vertices) {
        if (points[0].length < vertices.size()) {
            points = new double[3][vertices.size()];
        }
        for (int axis = 0; axis < 3; axis++) {
            double origin = positions.get(vertices.get(0), axis);
            for (int i = 1; i < vertices.size(); i++) {
                points[axis][i] = positions.get(vertices.get(i), axis) - origin;
            }
        }
    }

    private static double area(double[] x, double[] y, int count) {
        double area = 0;
        for (int i = 2; i < count; i++) {
            area += x[i - 1] * y[i] - x[i] * y[i - 1];
        }
        return area;
    }

    /** Returns whether no triangle of the fan from the first corner faces backward. */
    private static boolean fansOut(double[] x, double[] y, int count) {
        for (int i = 2; i < count; i++) {
            if (x[i - 1] * y[i] < x[i] * y[i - 1]) {
                return false;
            }
        }
        return true;
    }
}
