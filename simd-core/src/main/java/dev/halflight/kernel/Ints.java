package dev.halflight.kernel;

import dev.halflight.lanes.ArrayId;
import dev.halflight.lanes.Type;

/** An array of ints as kernels know it. Each thread binds an array of its own to it. */
public record Ints(ArrayId id) {
    public static Ints named(String name) {
        return new Ints(ArrayId.reserve(name, Type.INT, false));
    }

    /** Names an array whose vectors {@link Alignment} keeps on cache lines. It needs room for the skew. */
    public static Ints skewed(String name) {
        return new Ints(ArrayId.reserve(name, Type.INT, true));
    }

    /** Makes {@code array} the one that the context's kernels use, and returns it. */
    public int[] bind(Context context, int[] array) {
        // Most calls change nothing, and storing a reference costs the collector's barrier.
        if (context.ints[id.index()] != array) {
            context.noteBound(id);
            context.ints[id.index()] = array;
        }
        return array;
    }

    /** Reads an element for each lane. */
    public IntLanes load(IntLanes index) {
        return new IntLanes(id.load(index.node(), true));
    }

    /** Reads one element, which all lanes share. */
    public IntLanes get(IntLanes index) {
        return new IntLanes(id.load(index.node(), false));
    }

    public IntLanes get(int index) {
        return get(IntLanes.of(index));
    }
}
