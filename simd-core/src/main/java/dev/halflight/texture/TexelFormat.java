package dev.halflight.texture;

import dev.halflight.scene.ColorSpace;

/** How a texel is kept in an int. */
enum TexelFormat {
    /** Alpha, red, green and blue as stored, 8 bits each. */
    BYTES {
        @Override
        int[] convert(int[] argb) {
            return argb;
        }

        @Override
        void halveRow(int[] texels, int from, int width, int[] next, int to, int level) {
            // Halves round up and down on alternate levels, so that the levels do not drift.
            int half = (level & 1) == 0 ? 0x00010001 : 0x00020002;
            for (int at = from, target = to; at < from + width; at += 2) {
                int a = texels[at];
                int b = texels[at + 1];
                int c = texels[at + width];
                int d = texels[at + width + 1];
                int redBlue = (a & PAIR) + (b & PAIR) + (c & PAIR) + (d & PAIR) + half;
                int alphaGreen = (a >> 8 & PAIR) + (b >> 8 & PAIR) + (c >> 8 & PAIR) + (d >> 8 & PAIR) + half;
                next[target++] = (redBlue >> 2 & PAIR) | (alphaGreen << 6 & ~PAIR);
            }
        }

        @Override
        float decode(int texel, int channel) {
            return texel >> 8 * channel & 255;
        }

        @Override
        int encode(float value, int channel) {
            return (int) (value + 0.5f) << 8 * channel;
        }
    },

    /**
     * The square roots of linear red and green in 11 bits and of blue in 10, from the low bits up. One multiplication
     * decodes a channel, and every sRGB byte comes back as itself.
     */
    ROOTS {
        @Override
        int[] convert(int[] argb) {
            int[] table = RootTable.BY_CHANNEL_AND_BYTE;
            int[] texels = new int[argb.length];
            for (int i = 0; i < argb.length; i++) {
                int texel = argb[i];
                texels[i] = table[texel >> 16 & 255] | table[256 + (texel >> 8 & 255)] | table[512 + (texel & 255)];
            }
            return texels;
        }

        @Override
        void halveRow(int[] texels, int from, int width, int[] next, int to, int level) {
            for (int at = from, target = to; at < from + width; at += 2) {
                int a = texels[at];
                int b = texels[at + 1];
                int c = texels[at + width];
                int d = texels[at + width + 1];
                next[target++] = meanRoot(a, b, c, d, 0) | meanRoot(a, b, c, d, 1) | meanRoot(a, b, c, d, 2);
            }
        }

        @Override
        float decode(int texel, int channel) {
            return channel == 3 ? 0 : square(texel, channel);
        }

        @Override
        int encode(float value, int channel) {
            return channel == 3 ? 0 : root(value, channel);
        }
    };

    /** Two bytes of an int, each with room to grow to 16 bits. */
    static final int PAIR = 0x00FF00FF;

    static final int ROOT_BITS = 11;

    static int largestRoot(int channel) {
        return channel == 2 ? 1023 : 2047;
    }

    private static int meanRoot(int a, int b, int c, int d, int channel) {
        return root(
                0.25f * (square(a, channel) + square(b, channel) + square(c, channel) + square(d, channel)), channel);
    }

    private static int root(float square, int channel) {
        return (int) ((float) Math.sqrt(square) + 0.5f) << ROOT_BITS * channel;
    }

    private static int square(int texel, int channel) {
        int root = texel >>> ROOT_BITS * channel & 2047;
        return root * root;
    }

    /** Returns the texels in this format, which may be the array given. */
    abstract int[] convert(int[] argb);

    /** Fills a row of {@code level} with the means of 2x2 texels from two rows of an even {@code width}. */
    abstract void halveRow(int[] texels, int from, int width, int[] next, int to, int level);

    /** Returns one of four channels on a scale in which means may be taken. */
    abstract float decode(int texel, int channel);

    abstract int encode(float value, int channel);

    private static final class RootTable {
        static final int[] BY_CHANNEL_AND_BYTE = new int[3 * 256];

        static {
            for (int i = 0; i < BY_CHANNEL_AND_BYTE.length; i++) {
                int largest = largestRoot(i / 256);
                float linear = ColorSpace.LINEAR.fromSrgb(i % 256 / 255f);
                BY_CHANNEL_AND_BYTE[i] = ROOTS.encode(linear * largest * largest, i / 256);
            }
        }
    }
}
