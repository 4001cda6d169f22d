package dev.halflight.texture;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;
import java.util.function.BiConsumer;

/**
 * Where each fragment's 2x2 texels lie in each of two levels, and their weights. Only the blocks that lie between levels
 * have a second, and its fields hold those blocks one after another.
 */
final class Footprints {
    static final Ints VALUES = Ints.skewed("footprints");

    /** The index of the bottom-left texel. */
    static final int INDEX = 0;
    /** The weight of the right column in 256ths; that of the top row follows. */
    static final int FRACTION = 1;

    private static final int PER_LEVEL = 3;
    /** The level of detail in 256ths: its low byte is the weight of the second level. */
    static final int DETAIL = 2 * PER_LEVEL;
    /** The bits of u in [0, 1]; those of v follow. */
    static final int POSITION = DETAIL + 1;

    /** The first fragment of each block that has a second level. */
    static final int BETWEEN_LEVELS = POSITION + 2;

    static final int LENGTH = (BETWEEN_LEVELS + 1) * Channels.STRIDE;

    private Footprints() {}

    static int offset(int level, int field) {
        return (level * PER_LEVEL + field) * Channels.STRIDE;
    }

    static IntLanes load(int level, int field, IntLanes at) {
        return VALUES.load(at.add(offset(level, field)));
    }

    /** Runs, in a kernel, {@code body} on each vector that has a second level: its place in the batch, and in that level. */
    static void eachBetweenLevels(KernelBuilder k, IntLanes count, BiConsumer<IntLanes, IntLanes> body) {
        k.range(IntLanes.ZERO, count, KernelBuilder.BLOCK, packed -> {
            IntLanes block = k.let(VALUES.get(packed.add(offset(0, BETWEEN_LEVELS))));
            k.eachPartOfBlock(part -> body.accept(block.add(part), packed.add(part)));
        });
    }

    static void store(KernelBuilder k, int level, int field, IntLanes at, IntLanes value) {
        k.store(VALUES, at.add(offset(level, field)), value);
    }
}
