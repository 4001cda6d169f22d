package dev.halflight.kernel;

import dev.halflight.lanes.ArrayId;
import dev.halflight.lanes.Type;
import dev.halflight.shader.Lanes;

/** An array of floats as kernels know it. Each thread binds an array of its own to it. */
public record Floats(ArrayId id) {
    public static Floats named(String name) {
        return new Floats(ArrayId.reserve(name, Type.FLOAT, false));
    }

    /** Names an array whose vectors {@link Alignment} keeps on cache lines. It needs room for the skew. */
    public static Floats skewed(String name) {
        return new Floats(ArrayId.reserve(name, Type.FLOAT, true));
    }

    /** Makes {@code array} the one that the context's kernels use, and returns it. */
    public float[] bind(Context context, float[] array) {
        // Most calls change nothing, and storing a reference costs the collector's barrier.
        if (context.floats[id.index()] != array) {
            context.noteBound(id);
            context.floats[id.index()] = array;
        }
        return array;
    }

    /** Reads an element for each lane. */
    public Lanes load(IntLanes index) {
        return new Lanes(id.load(index.node(), true));
    }

    /** Reads one element, which all lanes share. */
    public Lanes get(IntLanes index) {
        return new Lanes(id.load(index.node(), false));
    }

    public Lanes get(int index) {
        return get(IntLanes.of(index));
    }
}
