package dev.halflight.raster;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;

/** A list of what is to be shaded. Each record is some lanes of one block of the tile. */
public final class Records {
    /** A record's place is its number times this. */
    public static final int SIZE = 4;
    /** The block's index in a plane of the tile. */
    public static final int BLOCK = 0;
    /** A bit for each lane that the record has. */
    public static final int LANES = 1;
    /** The tag of one of those lanes. */
    public static final int TAG = 2;
    /** Where the tags of all lanes are, in an array that whoever made the records has. */
    public static final int SOURCE = 3;

    static final Ints VALUES = Ints.named("records");

    private final Context context;
    private int[] values = new int[0];
    private int end;

    public Records(Context context) {
        this.context = context;
    }

    public void clear() {
        end = 0;
    }

    public int[] values() {
        return values;
    }

    /** Returns the place after the last record. */
    public int end() {
        return end;
    }

    /** Copies the record at a place of one array to a place of another. */
    public static void copy(int[] source, int from, int[] target, int to) {
        for (int field = 0; field < SIZE; field++) {
            target[to + field] = source[from + field];
        }
    }

    void setEnd(int end) {
        this.end = end;
    }

    /** Makes room for more records, and for the one past them that kernels write and discard. */
    void reserve(int more) {
        if (values.length < end + (more + 1) * SIZE) {
            values = VALUES.bind(context, Grow.toFit(values, end + (more + 1) * SIZE));
        }
    }

    /** Appends, in a kernel whose result is the end, a record that is kept if it has lanes. No branch can mispredict. */
    static void appendIfAny(KernelBuilder k, IntLanes block, IntLanes lanes, IntLanes tag, IntLanes source) {
        IntLanes record = k.result().get();
        k.set(VALUES, record.add(BLOCK), block);
        k.set(VALUES, record.add(SOURCE), source);
        k.set(VALUES, record.add(LANES), lanes);
        k.set(VALUES, record.add(TAG), tag);
        k.result().set(record.add(KernelBuilder.oneIfAny(lanes).mul(SIZE)));
    }
}
