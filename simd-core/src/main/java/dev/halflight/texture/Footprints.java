package dev.halflight.texture;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.KernelBuilder;

/** Where the sampling stages keep, for each fragment, its 2x2 texels in each of two levels and their weights. */
final class Footprints {
    static final Ints VALUES = Ints.named("footprints");

    /** The index of the bottom-left texel. */
    static final int INDEX = 0;
    /** The weight of the right column in 256ths; that of the top row follows. */
    static final int FRACTION = 1;
    /** Bottom left, bottom right, top left, top right. */
    static final int TEXELS = 3;

    private static final int PER_LEVEL = 7;
    /** The level of detail in 256ths: its low byte is the weight of the second level. */
    static final int DETAIL = 2 * PER_LEVEL;
    /** The bits of u in [0, 1]; those of v follow. */
    static final int POSITION = DETAIL + 1;

    static final int LENGTH = (POSITION + 2) * Channels.STRIDE;

    private Footprints() {}

    static int offset(int level, int field) {
        return (level * PER_LEVEL + field) * Channels.STRIDE;
    }

    static IntLanes load(int level, int field, IntLanes at) {
        return VALUES.load(at.add(offset(level, field)));
    }

    static void store(KernelBuilder k, int level, int field, IntLanes at, IntLanes value) {
        k.store(VALUES, at.add(offset(level, field)), value);
    }

    /** Reads the texels. Scalar loads are as quick as vector gathers, and a tight loop keeps many cache misses open. */
    static void fetch(int[] values, int level, int[] texels, int rowLength, int count) {
        int indices = offset(level, INDEX);
        for (int i = indices; i < indices + count; i++) {
            int index = values[i];
            int bottomLeft = texels[index];
            int bottomRight = texels[index + 1];
            int topLeft = texels[index + rowLength];
            int topRight = texels[index + rowLength + 1];
            values[i + TEXELS * Channels.STRIDE] = bottomLeft;
            values[i + (TEXELS + 1) * Channels.STRIDE] = bottomRight;
            values[i + (TEXELS + 2) * Channels.STRIDE] = topLeft;
            values[i + (TEXELS + 3) * Channels.STRIDE] = topRight;
        }
    }
}
