package dev.halflight.texture;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;

/**
 * The second stage of sampling: reading the texels. Each row of a footprint is one 64-bit move, which takes well under
 * half the work of a vector gather. The pairs of a vector's lanes are laid out so that one blend separates left from right.
 */
final class Fetch {
    private static final Ints PYRAMID = Ints.named("pyramid");
    private static final Ints PAIRS = Ints.skewed("texelPairs");
    private static final int ROW = 2 * Channels.STRIDE;

    /** A block has its even lanes' pairs and then its odd lanes': a lane's is at its number, or this much further. */
    private static final int TO_ODD = KernelBuilder.BLOCK - 1;

    private static final Kernel COPY = new Kernel("Fetch", Fetch::copy);

    private final Context context;

    Fetch(Context context) {
        this.context = context;
        PAIRS.bind(context, new int[4 * ROW]);
    }

    void run(Pyramid pyramid, int level, int count) {
        PYRAMID.bind(context, pyramid.texels);
        COPY.run(context, level, count);
    }

    /** Returns, in a kernel, the texels at one corner of the footprints: bottom left, bottom right, top left, top right. */
    static IntLanes corner(KernelBuilder k, int level, int corner, IntLanes at) {

        IntLanes even = (k.lanes() == KernelBuilder.BLOCK
                        ? at.shiftLeft(1)
                        : at.and(-KernelBuilder.BLOCK).add(at))
                .add((2 * level + corner / 2) * ROW + corner % 2);
        if (k.lanes() == 1) {
            return PAIRS.load(even.add(at.and(1).mul(TO_ODD)));
        }
        return IntLanes.select(IntLanes.LANE.and(1).greaterThan(0), PAIRS.load(even.add(TO_ODD)), PAIRS.load(even));
    }

    private static void copy(KernelBuilder k) {

        IntLanes indices = k.let(k.first().mul(Footprints.offset(1, 0)).add(Footprints.offset(0, Footprints.INDEX)));
        IntLanes rows = k.let(k.first().mul(2 * ROW));
        // Touching each block first keeps many cache misses open at once. The sum only stops C2 from dropping the
        // loads.
        k.range(indices, indices.add(k.count()), KernelBuilder.BLOCK, at -> {
            IntLanes index = Footprints.VALUES.get(at);
            k.result().add(PYRAMID.get(index).add(PYRAMID.get(index.add(Pyramid.ROW))));
        });
        k.range(IntLanes.ZERO, k.count(), KernelBuilder.BLOCK, at -> {
            IntLanes from = k.let(indices.add(at));
            IntLanes to = k.let(rows.add(at.shiftLeft(1)));
            for (int lane = 0; lane < KernelBuilder.BLOCK; lane++) {
                IntLanes index = k.let(Footprints.VALUES.get(from.add(lane)));
                int place = lane + lane % 2 * TO_ODD;
                k.copyPair(PYRAMID, index, PAIRS, to.add(place));
                k.copyPair(PYRAMID, index.add(Pyramid.ROW), PAIRS, to.add(place + ROW));
            }
        });
    }
}
