package dev.halflight.raster;

import dev.halflight.geometry.Corners;
import dev.halflight.geometry.Vertices;
import dev.halflight.kernel.Compaction;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/** Drops the loaded triangles that face away, have no area, or miss every sample of the tile, before any is set up. */
public final class TriangleCulling {
    /** Two ints of bits for the triangles to clip. */
    private static final Ints BITS = Ints.named("trianglesToClip");

    private static final Samples.Kernels CULL = new Samples.Kernels("Cull", TriangleCulling::cull);

    private final Context context;
    private final Corners corners;
    private final int[] bits;

    public TriangleCulling(Context context, Corners corners) {
        this.context = context;
        this.corners = corners;
        bits = BITS.bind(context, new int[2]);
    }

    /**
     * Leaves in the list the triangles that are kept, assembled with their depths.
     *
     * @param cullSign 1 to drop clockwise triangles, -1 to drop the others, 0 to keep both
     * @return a bit for each triangle, as they were listed, that crosses the near plane or may cross the guard band
     */
    public long run(Samples samples, int cullSign) {
        int count = corners.count();
        corners.assembleWithDepth();
        bits[0] = 0;
        bits[1] = 0;
        corners.keepFirst(CULL.of(samples).run(context, cullSign, count));
        return (Integer.toUnsignedLong(bits[0]) | (long) bits[1] << 32) & -1L >>> (Long.SIZE - count);
    }

    private static void cull(KernelBuilder k, Samples samples) {
        IntLanes count = k.count();
        Lanes cullSign = k.let(k.first().toFloat());
        k.shortRange(IntLanes.ZERO, count, k.lanes(), lane -> {
            ScreenTriangle triangle = new ScreenTriangle(lane);
            Mask reachesNear = triangle.greatest(0).greaterThan(-Vertices.OUTSIDE);
            Mask inside = triangle.least(0)
                    .greaterThan(-Vertices.OUTSIDE)
                    .and(triangle.greatest(0).lessThan(Vertices.OUTSIDE));
            IntLanes spare = triangle.lastPixel(samples, 0)
                    .sub(triangle.firstPixel(samples, 0))
                    .or(triangle.lastPixel(samples, 1).sub(triangle.firstPixel(samples, 1)));
            Mask kept = inside.and(spare.greaterThan(-1))
                    .and(IntLanes.LANE.add(lane).lessThan(count))
                    .and(triangle.area().mul(cullSign).lessThan(triangle.area().abs()));
            IntLanes toClip = IntLanes.bitsOf(reachesNear).sub(IntLanes.bitsOf(inside));
            IntLanes word = lane.shiftRight(5);
            k.set(BITS, word, BITS.get(word).or(toClip.shiftLeft(lane)));
            if (k.lanes() == 1) {
                k.when(
                        IntLanes.bitsOf(kept).greaterThan(0),
                        () -> Corners.compact(new Compaction(k, kept, k.result()), lane));
            } else {
                Corners.compact(new Compaction(k, kept, k.result()), lane);
            }
        });
    }
}
