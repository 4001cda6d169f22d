package dev.halflight.kernel;

import dev.halflight.shader.Mask;
import java.util.Arrays;
import java.util.function.BiFunction;

/** Reads elements that are not adjacent, by whole vectors and permutes, which are faster than gather instructions. */
public final class Shuffles {
    private Shuffles() {}

    /** Reads every fourth element. */
    public static IntLanes loadFourths(KernelBuilder k, Ints array, IntLanes index) {
        IntLanes mixed = array.load(index);
        if (k.lanes() == 1) {
            return mixed;
        }
        // Each vector is read so far back that its wanted elements fall between those of the others.
        for (int vector = 1; vector < 4; vector++) {
            Mask isItsLane = IntLanes.LANE.and(3).equalTo(IntLanes.of(vector));
            mixed = IntLanes.select(isItsLane, array.load(index.add(vector * (k.lanes() - 1))), mixed);
        }
        IntLanes fourfold = IntLanes.LANE.shiftLeft(2);
        return mixed.permute(fourfold.or(fourfold.shiftRight(Integer.numberOfTrailingZeros(k.lanes()))));
    }

    /** Returns what each of some indices finds in each of some tables, which have {@code length} elements. */
    public static IntLanes[][] lookUp(
            KernelBuilder k, Ints array, IntLanes[] tables, IntLanes length, IntLanes[] indices) {
        if (k.lanes() == 1) {
            return byIndexAndTable(indices, tables, (i, table) -> array.load(tables[table].add(indices[i])));
        }
        KernelBuilder.Counter[][] found = new KernelBuilder.Counter[indices.length][tables.length];
        for (int i = 0; i < indices.length; i++) {
            IntLanes placeholder = k.let(indices[i]);
            Arrays.setAll(found[i], _ -> k.variable(placeholder));
        }
        k.shortRange(IntLanes.ZERO, length, 2 * k.lanes(), first -> {
            for (int table = 0; table < tables.length; table++) {
                IntLanes low = array.load(tables[table].add(first));
                IntLanes high = array.load(tables[table].add(first).add(k.lanes()));
                for (int i = 0; i < indices.length; i++) {
                    Mask isFound = indices[i].lessThan(first);
                    found[i][table].set(IntLanes.select(isFound, found[i][table].get(), low.permute(high, indices[i])));
                }
            }
        });
        return byIndexAndTable(indices, tables, (i, table) -> found[i][table].get());
    }

    private static IntLanes[][] byIndexAndTable(
            IntLanes[] indices, IntLanes[] tables, BiFunction<Integer, Integer, IntLanes> value) {
        IntLanes[][] values = new IntLanes[indices.length][tables.length];
        for (int i = 0; i < indices.length; i++) {
            for (int table = 0; table < tables.length; table++) {
                values[i][table] = value.apply(i, table);
            }
        }
        return values;
    }
}
