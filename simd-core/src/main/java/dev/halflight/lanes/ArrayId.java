package dev.halflight.lanes;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The name by which kernels know one of the arrays in a {@link Memory}.
 *
 * @param isSkewed whether kernels add the memory's skew for it to every index
 */
public record ArrayId(String name, Type type, int index, boolean isSkewed) {
    private static final AtomicInteger NEXT_INDEX = new AtomicInteger();

    /** Reserves a place in every memory; for static fields only. */
    public static ArrayId reserve(String name, Type type, boolean isSkewed) {
        return new ArrayId(name, type, NEXT_INDEX.getAndIncrement(), isSkewed);
    }

    public Node load(Node index, boolean varying) {
        return new Node(Op.LOAD, type, List.of(index), this, varying);
    }

    @Override
    public String toString() {
        return name;
    }
}
