package dev.halflight.resolve;

import dev.halflight.kernel.BoundedCache;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * How one set of varyings is kept as planes, from which a {@link PlaneEvaluator} gets its values at fragments.
 *
 * <p>A group's planes are kept in packs of a block of triangles, a field after another: the first corner's x and y, the
 * plane of {@code 1 / w}, then that of each attribute over {@code w}. Each plane is three fields.
 */
public final class Interpolation {
    /** The bits of the floats. */
    static final Ints PLANES = Ints.skewed("planes");
    /** Where each group's first pack is. */
    static final Ints PLANES_OF_GROUP = Ints.named("planesOfGroup");

    static final int FIELD = KernelBuilder.BLOCK;
    static final int INVERSE_W = 2 * FIELD;
    static final int PLANE = 3 * FIELD;

    /** The most attributes for one kernel, which C1 must be able to compile. */
    private static final int MAX_ATTRIBUTES = 10;

    private static final BoundedCache<Set<Varying>, Interpolation> CACHE = new BoundedCache<>(128);

    /** The channel of each attribute. */
    final int[] channels;

    private final Set<Varying> varyings;
    private final PlaneEvaluator[] evaluators;

    private Interpolation(Set<Varying> varyings) {
        this.varyings = varyings;
        int[] all = new int[Varying.END];
        int count = 0;
        for (Varying varying : varyings) {
            for (int i = 0; i < varying.width(); i++) {
                all[count++] = varying.channel() + i;
            }
        }
        channels = Arrays.copyOf(all, count);

        List<PlaneEvaluator> shares = new ArrayList<>();
        List<Varying> left = new ArrayList<>(varyings);
        for (int end = 0; !left.isEmpty(); ) {
            int first = end;
            List<Varying> share = new ArrayList<>();
            while (!left.isEmpty() && end + left.getFirst().width() <= first + MAX_ATTRIBUTES) {
                end += left.getFirst().width();
                share.add(left.removeFirst());
            }
            shares.add(new PlaneEvaluator(share, fieldOf(first), packSize()));
        }
        evaluators = shares.toArray(new PlaneEvaluator[0]);
    }

    public static Interpolation of(EnumSet<Varying> varyings) {
        return CACHE.get(varyings.clone(), Interpolation::new);
    }

    boolean has(Varying varying) {
        return varyings.contains(varying);
    }

    int packSize() {
        return fieldOf(channels.length);
    }

    /** Fills the channels for {@code count} fragments of the batch, in the {@link Turns} that have been planned. */
    void run(Context context, int count, int firstTurns, int laterTurns) {
        for (PlaneEvaluator evaluator : evaluators) {
            evaluator.run(context, count, firstTurns, laterTurns);
        }
    }

    private static int fieldOf(int attribute) {
        return INVERSE_W + PLANE * (1 + attribute);
    }
}
