package dev.halflight.raster;

import static dev.halflight.raster.TriangleSetup.FLOATS;
import static dev.halflight.raster.TriangleSetup.INTS;

import dev.halflight.geometry.View;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/** A kernel's view of one triangle that has been set up, with a pixel in each lane. */
final class Coverage {
    private final Samples samples;
    private final IntLanes id;
    private final IntLanes[][] steps = new IntLanes[3][2];
    private final IntLanes[][] edges;
    private final IntLanes[] min = new IntLanes[2];
    private final IntLanes[] max = new IntLanes[2];
    private final Lanes[] origin = new Lanes[2];
    private final Lanes depth;
    private final Lanes depthPerX;
    private final Lanes depthPerY;

    /** Reads the triangle's fields at this point of the kernel. */
    Coverage(KernelBuilder k, Samples samples, IntLanes triangle) {
        this.samples = samples;
        id = k.let(INTS.get(triangle.add(TriangleSetup.IDS)));
        edges = new IntLanes[3][samples.count()];
        for (int axis = 0; axis < 2; axis++) {
            min[axis] = k.let(INTS.get(triangle.add(TriangleSetup.along(TriangleSetup.MIN, axis))));
            max[axis] = k.let(INTS.get(triangle.add(TriangleSetup.along(TriangleSetup.MAX, axis))));
            origin[axis] = k.let(FLOATS.get(triangle.add(TriangleSetup.along(TriangleSetup.ORIGIN, axis))));
        }
        for (int edge = 0; edge < 3; edge++) {
            for (int axis = 0; axis < 2; axis++) {
                steps[edge][axis] = k.let(INTS.get(triangle.add(TriangleSetup.step(edge, axis))));
            }
            for (int sample = 0; sample < samples.count(); sample++) {
                edges[edge][sample] = k.let(INTS.get(triangle.add(TriangleSetup.edge(edge, sample))));
            }
        }
        depth = k.let(FLOATS.get(triangle.add(TriangleSetup.DEPTH)));
        depthPerX = k.let(FLOATS.get(triangle.add(TriangleSetup.DEPTH_PER_X)));
        depthPerY = k.let(FLOATS.get(triangle.add(TriangleSetup.DEPTH_PER_Y)));
    }

    /** Returns the column of each lane of a block, from lane {@code part} on, given the block's. */
    static IntLanes columns(IntLanes x, IntLanes part) {
        return IntLanes.LANE.add(part).shiftRight(1).add(x);
    }

    /** Returns the row of each lane of a block, from lane {@code part} on, given the block's. */
    static IntLanes rows(IntLanes y, IntLanes part) {
        return IntLanes.LANE.add(part).and(1).add(y);
    }

    IntLanes id() {
        return id;
    }

    IntLanes min(int axis) {
        return min[axis];
    }

    IntLanes max(int axis) {
        return max[axis];
    }

    /** Returns an edge function's change over a power of two of pixels along an axis. */
    IntLanes stepInLanes(int edge, int axis, int pixels) {
        return steps[edge][axis].inEveryLane().shiftLeft(Integer.numberOfTrailingZeros(pixels));
    }

    /** Returns the edge functions at the first sample of pixels. */
    IntLanes[] edgesAt(IntLanes x, IntLanes y) {
        return new IntLanes[] {edgeAt(0, x, y), edgeAt(1, x, y), edgeAt(2, x, y)};
    }

    private IntLanes edgeAt(int edge, IntLanes x, IntLanes y) {
        return edges[edge][0]
                .add(steps[edge][0].mul(x.sub(TriangleSetup.MIDDLE_X)))
                .add(steps[edge][1].mul(y.sub(TriangleSetup.MIDDLE_Y)));
    }

    /** Returns a value that is negative where a sample is outside, given the edge functions at the first sample. */
    IntLanes outside(IntLanes[] atFirstSample, int sample) {
        IntLanes any = IntLanes.ZERO;
        for (int edge = 0; edge < 3; edge++) {
            any = any.or(
                    atFirstSample[edge].add(sample == 0 ? IntLanes.ZERO : edges[edge][sample].sub(edges[edge][0])));
        }
        return any;
    }

    /** Returns the part of the depth that depends on the column. */
    Lanes depthOfColumn(IntLanes x) {
        return depth.add(depthPerX.mul(x.toFloat().sub(origin[0])));
    }

    /** Returns a sample's depth. Nothing is accumulated, so it is the same however the pixels are visited. */
    IntLanes depthAt(Lanes depthOfColumn, IntLanes y, int sample) {
        Lanes centre = depthOfColumn.add(depthPerY.mul(y.toFloat().sub(origin[1])));
        if (samples == Samples.ONE) {
            return IntLanes.bitsOf(centre);
        }
        double dx = samples.x(sample) / (double) View.SUBPIXELS - 0.5;
        double dy = samples.y(sample) / (double) View.SUBPIXELS - 0.5;
        return IntLanes.bitsOf(centre.add(depthPerX.mul(dx).add(depthPerY.mul(dy))));
    }

    /** Draws every sample of some pixels, given the edge functions there. */
    void draw(KernelBuilder k, IntLanes index, IntLanes[] edges, Lanes depthOfColumn, IntLanes y) {
        for (int each = 0; each < samples.count(); each++) {
            int sample = each;
            IntLanes outside = outside(edges, sample);
            if (k.lanes() == 1) {
                k.when(
                        IntLanes.bitsOf(outside.greaterThan(-1)).greaterThan(0),
                        () -> write(k, index, sample, depthAt(depthOfColumn, y, sample)));
            } else {
                // The sign of an uncovered sample makes its depth negative, which loses to every stored one.
                write(k, index, sample, depthAt(depthOfColumn, y, sample).or(outside.and(Integer.MIN_VALUE)));
            }
        }
    }

    /** Writes the depth and id where the depth is greater than the stored one. */
    void write(KernelBuilder k, IntLanes index, int sample, IntLanes depth) {
        IntLanes depthAt = index.add(Tile.depthPlane(sample));
        IntLanes idAt = index.add(Tile.idPlane(sample));
        IntLanes storedDepth = k.let(Tile.PLANES.load(depthAt));
        IntLanes storedId = k.let(Tile.PLANES.load(idAt));
        Mask nearer = depth.greaterThan(storedDepth);
        k.store(Tile.PLANES, depthAt, depth.max(storedDepth));
        k.store(Tile.PLANES, idAt, IntLanes.select(nearer, id, storedId));
    }

    /** Returns the first and last row that the triangle may reach in {@code width} columns from {@code x}. */
    IntLanes[] rowsOfColumn(IntLanes x, int width, Lanes[] rowsPerEdgeValue) {
        IntLanes first = min[1];
        IntLanes last = max[1];
        for (int edge = 0; edge < 3; edge++) {
            IntLanes best =
                    edgeAt(edge, x, IntLanes.ZERO).add(steps[edge][0].max(0).mul(width - 1));
            IntLanes bestSample = IntLanes.ZERO;
            for (int sample = 1; sample < samples.count(); sample++) {
                bestSample = bestSample.max(edges[edge][sample].sub(edges[edge][0]));
            }
            // The row at which the edge function is zero; 1/64 of a row covers the rounding.
            IntLanes crossing = IntLanes.truncate(
                    best.add(bestSample).toFloat().mul(rowsPerEdgeValue[edge]).add(1.0 / 64));
            IntLanes falls = steps[edge][1].shiftRight(31);
            IntLanes rises = IntLanes.ZERO.sub(steps[edge][1]).shiftRight(31);
            first = first.max(crossing.and(rises));
            last = last.min(crossing.sub(Tile.HEIGHT).and(falls).add(Tile.HEIGHT));
        }
        return new IntLanes[] {first, last};
    }

    /** Returns what {@link #rowsOfColumn} needs once for the triangle. */
    Lanes[] rowsPerEdgeValue(KernelBuilder k) {
        Lanes[] factors = new Lanes[3];
        for (int edge = 0; edge < 3; edge++) {
            factors[edge] = k.let(Lanes.of(-1).div(steps[edge][1].toFloat()));
        }
        return factors;
    }
}
