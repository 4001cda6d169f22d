package dev.halflight.texture;

/** One mipmap level as plain rows, top row first. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or handed out.
record Level(TexelFormat format, int number, int width, int height, int[] texels) {
    /** Returns the next level, each texel of which is the mean of this one's by how much of each it covers. */
    Level next() {
        int nextWidth = Math.max(1, width / 2);
        int nextHeight = Math.max(1, height / 2);
        Level next = new Level(format, number + 1, nextWidth, nextHeight, new int[nextWidth * nextHeight]);
        for (int y = 0; y < nextHeight; y++) {
            if (width % 2 == 0 && height % 2 == 0) {
                format.halveRow(texels, 2 * y * width, width, next.texels, y * nextWidth, next.number);
            } else {
                shrinkRow(next, y);
            }
        }
        return next;
    }

    /** Where a side is odd, a texel covers parts of three along it. */
    private void shrinkRow(Level next, int y) {
        float[] sums = new float[4 * width];
        for (int tap = 0; tap < 3 && 2 * y + tap < height; tap++) {
            float weight = share(y, tap, height);
            for (int i = 0, from = (2 * y + tap) * width; i < sums.length; i++) {
                sums[i] += weight * format.decode(texels[from + (i >> 2)], i & 3);
            }
        }
        for (int x = 0; x < next.width; x++) {
            for (int channel = 0; channel < 4; channel++) {
                float mean = 0;
                for (int tap = 0; tap < 3 && 2 * x + tap < width; tap++) {
                    mean += share(x, tap, width) * sums[4 * (2 * x + tap) + channel];
                }
                next.texels[y * next.width + x] |= format.encode(mean, channel);
            }
        }
    }

    /** Returns the part that texel {@code 2 * index + tap} of a side has in texel {@code index} of the next level. */
    private static float share(int index, int tap, int side) {
        if (side == 1) {
            return 1;
        } else if (side % 2 == 0) {
            return tap < 2 ? 0.5f : 0;
        }
        int half = side / 2;
        return (tap == 0 ? half - index : tap == 1 ? half : index + 1) / (float) side;
    }
}
