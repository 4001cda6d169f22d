package dev.halflight.raster;

import static dev.halflight.raster.TriangleSetup.FLOATS;
import static dev.halflight.raster.TriangleSetup.INTS;

import dev.halflight.geometry.View;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import java.util.function.IntFunction;

/** A kernel's view of triangles that have been set up, with a pixel in each lane. Fields are read when it is made. */
final class Coverage {
    private final Samples samples;
    private final IntLanes tag;
    private final IntLanes[][] steps = new IntLanes[3][2];
    private final IntLanes[][] edges;
    private final IntLanes[] min = new IntLanes[2];
    private final IntLanes[] max = new IntLanes[2];
    private final Lanes[] origin = new Lanes[2];
    private final Lanes depth;
    private final Lanes depthPerX;
    private final Lanes depthPerY;

    private Coverage(Samples samples, IntFunction<IntLanes> ints, IntFunction<Lanes> floats) {
        this.samples = samples;
        // Reading the first field and then the last lets C2 drop the bounds checks of those between.
        min[0] = ints.apply(TriangleSetup.MIN);
        tag = ints.apply(TriangleSetup.TAG);
        min[1] = ints.apply(TriangleSetup.along(TriangleSetup.MIN, 1));
        depth = floats.apply(TriangleSetup.DEPTH);
        for (int axis = 1; axis >= 0; axis--) {
            max[axis] = ints.apply(TriangleSetup.along(TriangleSetup.MAX, axis));
            origin[axis] = floats.apply(TriangleSetup.along(TriangleSetup.ORIGIN, axis));
        }
        edges = new IntLanes[3][samples.count()];
        for (int edge = 0; edge < 3; edge++) {
            for (int axis = 0; axis < 2; axis++) {
                steps[edge][axis] = ints.apply(TriangleSetup.step(edge, axis));
            }
            for (int sample = 0; sample < samples.count(); sample++) {
                edges[edge][sample] = ints.apply(TriangleSetup.edge(edge, sample));
            }
        }
        depthPerX = floats.apply(TriangleSetup.DEPTH_PER_X);
        depthPerY = floats.apply(TriangleSetup.DEPTH_PER_Y);
    }

    /** Returns one triangle, which all lanes share. */
    static Coverage of(KernelBuilder k, Samples samples, IntLanes triangle) {
        return new Coverage(
                samples,
                field -> k.let(INTS.get(triangle.add(field))),
                field -> k.let(FLOATS.get(triangle.add(field))));
    }

    /** Returns a triangle for each lane, from {@code first} on. */
    static Coverage inEachLane(KernelBuilder k, Samples samples, IntLanes first) {
        return new Coverage(
                samples, field -> k.let(INTS.load(first.add(field))), field -> k.let(FLOATS.load(first.add(field))));
    }

    /** Returns the column of each lane of a block, from lane {@code part} on, given the block's. */
    static IntLanes columns(IntLanes x, IntLanes part) {
        return IntLanes.LANE.add(part).shiftRight(Tile.BAND_BITS).add(x);
    }

    /** Returns the row of each lane of a block, from lane {@code part} on, given the block's. */
    static IntLanes rows(IntLanes y, IntLanes part) {
        return IntLanes.LANE.add(part).and(Tile.BAND_HEIGHT - 1).add(y);
    }

    IntLanes tag() {
        return tag;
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

    /** Returns the part of the depth that depends on the row. */
    Lanes depthOfRow(IntLanes y) {
        return depth.add(depthPerY.mul(y.toFloat().sub(origin[1])));
    }

    /** Returns a sample's depth. Nothing is accumulated, so it is the same however the pixels are visited. */
    IntLanes depthAt(Lanes depthOfRow, IntLanes x, int sample) {
        Lanes centre = depthOfRow.add(depthPerX.mul(x.toFloat().sub(origin[0])));
        if (samples == Samples.ONE) {
            return IntLanes.bitsOf(centre);
        }
        double dx = samples.x(sample) / (double) View.SUBPIXELS - 0.5;
        double dy = samples.y(sample) / (double) View.SUBPIXELS - 0.5;
        return IntLanes.bitsOf(centre.add(depthPerX.mul(dx).add(depthPerY.mul(dy))));
    }

    /** Draws every sample of some pixels, given the edge functions there. */
    void draw(KernelBuilder k, IntLanes index, IntLanes[] edges, Lanes depthOfRow, IntLanes x) {
        for (int each = 0; each < samples.count(); each++) {
            int sample = each;
            IntLanes outside = outside(edges, sample);
            if (k.lanes() == 1) {
                k.when(
                        IntLanes.bitsOf(outside.greaterThan(-1)).greaterThan(0),
                        () -> write(k, index, sample, depthAt(depthOfRow, x, sample)));
            } else {
                // The sign of an uncovered sample makes its depth negative, which loses to every stored one.
                write(k, index, sample, depthAt(depthOfRow, x, sample).or(outside.and(Integer.MIN_VALUE)));
            }
        }
    }

    /** Writes the depth and tag where the depth is greater than the stored one. */
    void write(KernelBuilder k, IntLanes index, int sample, IntLanes depth) {
        IntLanes depthAt = index.add(Tile.depthPlane(sample));
        IntLanes tagAt = index.add(Tile.tagPlane(sample));
        IntLanes storedDepth = k.let(Tile.PLANES.load(depthAt));
        IntLanes storedTag = k.let(Tile.PLANES.load(tagAt));
        Mask nearer = depth.greaterThan(storedDepth);
        k.store(Tile.PLANES, depthAt, depth.max(storedDepth));
        k.store(Tile.PLANES, tagAt, IntLanes.select(nearer, tag, storedTag));
    }

    /** Returns the first and last column that the triangle may reach in {@code height} rows from {@code y}. */
    IntLanes[] columnsOfRows(IntLanes y, int height, Lanes[] columnsPerEdgeValue) {
        IntLanes first = min[0];
        IntLanes last = max[0];
        for (int edge = 0; edge < 3; edge++) {
            IntLanes best =
                    edgeAt(edge, IntLanes.ZERO, y).add(steps[edge][1].max(0).mul(height - 1));
            IntLanes bestSample = IntLanes.ZERO;
            for (int sample = 1; sample < samples.count(); sample++) {
                bestSample = bestSample.max(edges[edge][sample].sub(edges[edge][0]));
            }
            // The column at which the edge function is zero; 1/64 of a column covers the rounding.
            IntLanes crossing = IntLanes.truncate(best.add(bestSample)
                    .toFloat()
                    .mul(columnsPerEdgeValue[edge])
                    .add(1.0 / 64));
            IntLanes falls = steps[edge][0].shiftRight(31);
            IntLanes rises = IntLanes.ZERO.sub(steps[edge][0]).shiftRight(31);
            first = first.max(crossing.and(rises));
            last = last.min(crossing.sub(Tile.WIDTH).and(falls).add(Tile.WIDTH));
        }
        return new IntLanes[] {first.min(Tile.WIDTH), last.max(-1)};
    }

    /** Returns what {@link #columnsOfRows} needs once for the triangle. */
    Lanes[] columnsPerEdgeValue(KernelBuilder k) {
        Lanes[] factors = new Lanes[3];
        for (int edge = 0; edge < 3; edge++) {
            factors[edge] = k.let(Lanes.of(-1).div(steps[edge][0].toFloat()));
        }
        return factors;
    }
}
