package dev.halflight.raster;

import dev.halflight.geometry.Corners;
import dev.halflight.geometry.Vertices;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;

/** Drops the loaded triangles that face away, have no area, or miss every sample of the tile, before any is set up. */
public final class TriangleCulling {
    /** Two ints of bits for the kept triangles, and two for those to clip. */
    private static final Ints BITS = Ints.named("cullingBits");

    private static final int KEPT = 0;
    private static final int TO_CLIP = 2;
    private static final Samples.Kernels CULL = new Samples.Kernels("Cull", TriangleCulling::cull);

    private final Context context;
    private final Corners corners;
    private final int[] bits;
    private long present;

    public TriangleCulling(Context context, Corners corners) {
        this.context = context;
        this.corners = corners;
        bits = BITS.bind(context, new int[TO_CLIP + 2]);
    }

    /**
     * Returns a bit for each of the first {@code count} triangles that is kept.
     *
     * @param cullSign 1 to drop clockwise triangles, -1 to drop the others, 0 to keep both
     */
    public long run(Samples samples, int count, int cullSign) {
        corners.assembleAll(count);
        for (int i = 0; i < bits.length; i++) {
            bits[i] = 0;
        }
        CULL.of(samples).run(context, cullSign, count);
        present = -1L >>> (Long.SIZE - count);
        return bitsAt(KEPT);
    }

    /** Returns a bit for each triangle of the last run that crosses the near plane or may cross the guard band. */
    public long toClip() {
        return bitsAt(TO_CLIP);
    }

    private long bitsAt(int at) {
        return (Integer.toUnsignedLong(bits[at]) | (long) bits[at + 1] << 32) & present;
    }

    private static void cull(KernelBuilder k, Samples samples) {
        Lanes cullSign = k.let(k.first().toFloat());
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), lane -> {
            ScreenTriangle triangle = new ScreenTriangle(lane);
            Mask reachesNear = triangle.greatest(0).greaterThan(-Vertices.OUTSIDE);
            Mask inside = triangle.least(0)
                    .greaterThan(-Vertices.OUTSIDE)
                    .and(triangle.greatest(0).lessThan(Vertices.OUTSIDE));
            IntLanes spare = triangle.lastPixel(samples, 0)
                    .sub(triangle.firstPixel(samples, 0))
                    .or(triangle.lastPixel(samples, 1).sub(triangle.firstPixel(samples, 1)));
            Mask kept = inside.and(spare.greaterThan(-1))
                    .and(triangle.area().mul(cullSign).lessThan(triangle.area().abs()));
            IntLanes keptBits = k.let(IntLanes.bitsOf(kept));
            addBits(k, TO_CLIP, lane, IntLanes.bitsOf(reachesNear).sub(IntLanes.bitsOf(inside)));
            addBits(k, KEPT, lane, keptBits);
        });
    }

    private static void addBits(KernelBuilder k, int field, IntLanes lane, IntLanes bits) {
        IntLanes at = lane.shiftRight(5).add(field);
        k.set(BITS, at, BITS.get(at).or(bits.shiftLeft(lane)));
    }
}
