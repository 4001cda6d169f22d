package dev.halflight.texture;

import dev.halflight.kernel.IntLanes;
import dev.halflight.scene.Sampler;
import dev.halflight.storage.TextureData;
import java.util.List;

/**
 * A texture's mipmap levels on one sheet, bottom row first: the largest level, and above it the others side by side.
 * Each has a border of one texel that holds what wrapping would find there.
 *
 * <p>The sheet is stored in narrow upright strips, so that neighbours in any direction are near in memory. Each strip
 * repeats the first column of the next, so a filter's 2x2 footprint always lies in one.
 */
final class Pyramid {
    private static final int STRIP_BITS = 4;
    private static final int STRIP = 1 << STRIP_BITS;

    /** The distance from a texel to the one above it. */
    static final int ROW = STRIP + 1;

    /** The columns that a small level may need beyond half of the one before: its border, and a width of one. */
    private static final int GAP = 3;

    final int[] texels;

    private final int stripSize;

    private Pyramid(TextureData source, TexelFormat format, Sampler sampler) {
        int lastLevel = lastLevel(source, sampler);
        stripSize = stripSize(source, sampler);
        texels = new int[Math.ceilDiv(source.width() + 2 + GAP * lastLevel, STRIP) * stripSize];
        Level level = new Level(format, 0, source.width(), source.height(), format.convert(source.argb()));
        place(level, 0, 0, sampler);
        while (level.number() < lastLevel) {
            level = level.next();
            place(
                    level,
                    source.width() - (2 * source.width() >> level.number()) + GAP * (level.number() - 1),
                    source.height() + 2,
                    sampler);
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

    static int stripSize(TextureData source, Sampler sampler) {
        return ROW * (source.height() + 2 + (lastLevel(source, sampler) == 0 ? 0 : source.height() / 2 + GAP));
    }

    /** Returns, in a kernel, the index of a level's texel, counted from the corner of its border. */
    static IntLanes indexOf(
            IntLanes level, IntLanes x, IntLanes y, IntLanes width, IntLanes height, IntLanes stripSize) {
        IntLanes isSmall = IntLanes.ZERO.sub(level).shiftRight(31);
        IntLanes left = width.sub(GAP).sub(width.shiftLeft(1).shiftRight(level)).add(level.mul(GAP));
        IntLanes column = x.add(left.and(isSmall));
        IntLanes row = y.add(height.add(2).and(isSmall));
        return column.shiftRight(STRIP_BITS)
                .mul(stripSize.sub(STRIP))
                .add(column)
                .add(row.mul(ROW));
    }

    /** Puts a level on the sheet with the corner of its border at a place. */
    private void place(Level level, int left, int bottom, Sampler sampler) {
        int width = level.width();
        int height = level.height();
        int[] row = new int[width + 2];
        for (int y = -1; y <= height; y++) {
            int from = (height - 1 - wrapped(y, height, sampler.wrapV())) * width;
            System.arraycopy(level.texels(), from, row, 1, width);
            row[0] = row[1 + wrapped(-1, width, sampler.wrapU())];
            row[width + 1] = row[1 + wrapped(width, width, sampler.wrapU())];
            placeRow(row, left, bottom + 1 + y);
        }
    }

    private void placeRow(int[] row, int left, int y) {
        int right = left + row.length;
        for (int strip = left / STRIP; strip * STRIP < right; strip++) {
            int start = Math.max(left, strip * STRIP);
            int end = Math.min(right, strip * STRIP + ROW);
            System.arraycopy(row, start - left, texels, strip * stripSize + y * ROW + start % STRIP, end - start);
        }
    }

    /** One texel beyond an edge, mirroring and clamping find the same. */
    private static int wrapped(int texel, int size, Sampler.Wrap wrap) {
        return wrap == Sampler.Wrap.REPEAT ? Math.floorMod(texel, size) : Math.clamp(texel, 0, size - 1);
    }
}
