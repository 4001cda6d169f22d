package dev.halflight.kernel;

import dev.halflight.lanes.ArrayId;
import dev.halflight.lanes.Memory;
import dev.halflight.lanes.Type;
import dev.halflight.shader.Lanes;

/** An array of floats as kernels know it. Each thread binds an array of its own to it. */
public record Floats(ArrayId id) {
    public static Floats named(String name) {
        return new Floats(ArrayId.reserve(name, Type.FLOAT));
    }

    /** Makes {@code array} the one that the memory's kernels use, and returns it. */
    public float[] bind(Memory memory, float[] array) {
        // Most calls change nothing, and storing a reference costs the collector's barrier.
        if (memory.floats[id.index()] != array) {
            memory.floats[id.index()] = array;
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
