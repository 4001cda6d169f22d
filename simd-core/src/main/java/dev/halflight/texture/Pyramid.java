package dev.halflight.texture;

import dev.halflight.kernel.IntLanes;
import dev.halflight.scene.Sampler;
import dev.halflight.storage.TextureData;
import java.util.List;

/**
 * A texture's mipmap levels in one array with one row length, bottom row first: the largest level, and above it the
 * others side by side. Each has a border of one texel that holds what wrapping would find there, so a filter's 2x2
 * footprint is always contiguous.
 */
final class Pyramid {
    /** The columns that a small level may need beyond half of the one before: its border, and a width of one. */
    private static final int GAP = 3;

    final int[] texels;
    final int rowLength;

    private final TextureData source;
    private final TexelFormat format;
    private final Sampler sampler;

    private Pyramid(TextureData source, TexelFormat format, Sampler sampler) {
        this.source = source;
        this.format = format;
        this.sampler = sampler;
        int lastLevel = lastLevel(source, sampler);
        rowLength = rowLength(source, sampler);
        texels = new int[rowLength * (source.height() + 2 + (lastLevel == 0 ? 0 : height(1) + 2))];
        for (int y = 0; y < source.height(); y++) {
            format.convert(
                    source.argb(),
                    (source.height() - 1 - y) * source.width(),
                    texels,
                    indexOf(0, 0, y),
                    source.width());
        }
        addBorder(0);
        for (int level = 1; level <= lastLevel; level++) {
            boolean halves = width(level - 1) % 2 == 0 && height(level - 1) % 2 == 0;
            for (int y = 0; y < height(level); y++) {
                if (halves) {
                    halveRow(level, y);
                } else {
                    shrinkRow(level, y);
                }
            }
            addBorder(level);
        }
    }

    /** Returns the levels for a sampler, which are built on first use. */
    static Pyramid of(TextureData source, TexelFormat format, Sampler sampler) {
        List<Object> key = List.of(
                format,
                lastLevel(source, sampler),
                sampler.wrapU() == Sampler.Wrap.REPEAT,
                sampler.wrapV() == Sampler.Wrap.REPEAT);
        return source.derived().get(key, Pyramid.class, () -> new Pyramid(source, format, sampler));
    }

    static int lastLevel(TextureData source, Sampler sampler) {
        int longer = Math.max(source.width(), source.height());
        return sampler.mipmaps() == Sampler.Mipmaps.NONE ? 0 : 31 - Integer.numberOfLeadingZeros(longer);
    }

    static int rowLength(TextureData source, Sampler sampler) {
        return source.width() + 2 + GAP * lastLevel(source, sampler);
    }

    /** Returns what {@link #startOf} needs beside the width. */
    static int smallLevelsEnd(TextureData source, Sampler sampler) {
        return rowLength(source, sampler) * (source.height() + 2) + source.width() - GAP;
    }

    /** Returns, in a kernel, the index of the corner of a level's border. */
    static IntLanes startOf(IntLanes level, IntLanes width, IntLanes smallLevelsEnd) {
        IntLanes small =
                smallLevelsEnd.sub(width.shiftLeft(1).shiftRight(level)).add(level.mul(GAP));
        return IntLanes.select(level.greaterThan(0), small, IntLanes.ZERO);
    }

    private int indexOf(int level, int x, int y) {
        int start = level == 0 ? 0 : smallLevelsEnd(source, sampler) - (2 * source.width() >> level) + GAP * level;
        return start + (y + 1) * rowLength + x + 1;
    }

    private int width(int level) {
        return Math.max(1, source.width() >> level);
    }

    private int height(int level) {
        return Math.max(1, source.height() >> level);
    }

    private void halveRow(int level, int y) {
        int from = indexOf(level - 1, 0, 2 * y);
        int to = indexOf(level, 0, y);
        for (int end = to + width(level); to < end; to++, from += 2) {
            texels[to] = format.mean(
                    texels[from], texels[from + 1], texels[from + rowLength], texels[from + rowLength + 1], level);
        }
    }

    /** Where a side is odd, each texel is the mean of up to 3x3 by how much of each it covers. */
    private void shrinkRow(int level, int y) {
        int width = width(level);
        int widthBefore = width(level - 1);
        float[] sums = new float[4 * widthBefore];
        for (int tap = 0; tap < 3; tap++) {
            float weight = share(y, tap, height(level - 1));
            int from = indexOf(level - 1, 0, 2 * y + tap);
            for (int i = 0; i < sums.length && weight > 0; i++) {
                sums[i] += weight * format.decode(texels[from + (i >> 2)], i & 3);
            }
        }
        int to = indexOf(level, 0, y);
        for (int x = 0; x < width; x++) {
            for (int channel = 0; channel < 4; channel++) {
                float mean = 0;
                for (int tap = 0; tap < 3 && 2 * x + tap < widthBefore; tap++) {
                    mean += share(x, tap, widthBefore) * sums[4 * (2 * x + tap) + channel];
                }
                texels[to + x] |= format.encode(mean, channel);
            }
        }
    }

    /** Returns the part that texel {@code 2 * index + tap} of a side has in texel {@code index} of the next level. */
    private static float share(int index, int tap, int side) {
        if (side == 1) {
            return tap == 0 ? 1 : 0;
        } else if (side % 2 == 0) {
            return tap < 2 ? 0.5f : 0;
        }
        int half = side / 2;
        return (tap == 0 ? half - index : tap == 1 ? half : index + 1) / (float) side;
    }

    private void addBorder(int level) {
        int width = width(level);
        int height = height(level);
        boolean repeatsU = sampler.wrapU() == Sampler.Wrap.REPEAT;
        for (int y = 0, row = indexOf(level, 0, 0); y < height; y++, row += rowLength) {
            texels[row - 1] = texels[repeatsU ? row + width - 1 : row];
            texels[row + width] = texels[repeatsU ? row : row + width - 1];
        }
        boolean repeatsV = sampler.wrapV() == Sampler.Wrap.REPEAT;
        System.arraycopy(
                texels, indexOf(level, -1, repeatsV ? height - 1 : 0), texels, indexOf(level, -1, -1), width + 2);
        System.arraycopy(
                texels, indexOf(level, -1, repeatsV ? 0 : height - 1), texels, indexOf(level, -1, height), width + 2);
    }
}
