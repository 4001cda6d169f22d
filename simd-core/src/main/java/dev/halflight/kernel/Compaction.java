package dev.halflight.kernel;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Type;
import dev.halflight.shader.Mask;
import java.util.function.UnaryOperator;

/** Appends the lanes in which a mask holds to lists, in their order and without a branch. */
public final class Compaction {
    /** For each mask of up to eight lanes, the numbers of its set bits. Only 512-bit CPUs are sure to have an instruction. */
    private static final Ints ORDERS = Ints.named("compactionOrders");

    private static final int TABLE_LANES = 8;
    private static final int[] TABLE = table();

    private final KernelBuilder k;
    private final IntLanes end;
    private final UnaryOperator<IntLanes> toFront;

    /** Starts appending where {@code listEnd} is now, and advances that. Lists need room for a vector beyond it. */
    public Compaction(KernelBuilder k, Mask mask, KernelBuilder.Counter listEnd) {
        this.k = k;
        IntLanes bits = k.let(IntLanes.bitsOf(mask));
        end = listEnd.get();
        listEnd.set(end.add(k.lanes() == 1 ? bits : bits.bitCount()));
        if (k.lanes() == 1) {
            toFront = UnaryOperator.identity();
        } else if (k.lanes() > TABLE_LANES) {
            toFront = value -> new IntLanes(Node.of(Op.COMPRESS, Type.INT, value.node(), mask.node()));
        } else {
            IntLanes order = k.let(ORDERS.load(bits.mul(TABLE_LANES)));
            toFront = value -> value.permute(order);
        }
    }

    static void bind(Context context) {
        ORDERS.bind(context, TABLE);
    }

    /** Appends to the list that starts at {@code offset} in an array. */
    public void append(Ints array, int offset, IntLanes value) {
        k.store(array, end.add(offset), toFront.apply(value));
    }

    private static int[] table() {
        int[] table = new int[TABLE_LANES << TABLE_LANES];
        for (int mask = 0; mask < 1 << TABLE_LANES; mask++) {
            for (int left = mask, at = mask * TABLE_LANES; left != 0; left &= left - 1) {
                table[at++] = Integer.numberOfTrailingZeros(left);
            }
        }
        return table;
    }
}
