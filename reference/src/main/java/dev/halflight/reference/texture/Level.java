package dev.halflight.reference.texture;

import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Srgb;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Sampler.Filter;
import dev.halflight.scene.Sampler.Wrap;
import dev.halflight.scene.Texture;
import java.util.stream.IntStream;

/** One mipmap level in the working colour space. Row 0 is at the bottom. */
record Level(int width, int height, Texels texels) {
    private static final double[] PLAIN =
            IntStream.range(0, 256).mapToDouble(i -> i / 255.0).toArray();
    private static final double[] DECODED =
            IntStream.range(0, 256).mapToDouble(i -> Srgb.decode(i / 255.0)).toArray();

    interface Texels {
        Rgba at(int x, int y);
    }

    static Level of(Texture texture, boolean decode) {
        double[] color = decode ? DECODED : PLAIN;
        return new Level(texture.width(), texture.height(), (x, y) -> {
            int argb = texture.argb(x, texture.height() - 1 - y);
            return new Rgba(
                    new Vec(color[(argb >> 16) & 255], color[(argb >> 8) & 255], color[argb & 255]),
                    PLAIN[argb >>> 24]);
        });
    }

    /** Returns the next level. It is kept in floats, since a large scene's doubles would take gigabytes. */
    Level halved() {
        int halfWidth = Math.max(1, width / 2);
        int halfHeight = Math.max(1, height / 2);
        double spanX = (double) width / halfWidth;
        double spanY = (double) height / halfHeight;
        float[] values = new float[4 * halfWidth * halfHeight];
        for (int y = 0; y < halfHeight; y++) {
            for (int x = 0; x < halfWidth; x++) {
                for (int row = (int) (y * spanY); row < Math.min(height, (y + 1) * spanY); row++) {
                    for (int column = (int) (x * spanX); column < Math.min(width, (x + 1) * spanX); column++) {
                        Rgba part = texels.at(column, row).times(share(column, x, spanX) * share(row, y, spanY));
                        for (int channel = 0; channel < 4; channel++) {
                            values[4 * (y * halfWidth + x) + channel] += (float) part.get(channel);
                        }
                    }
                }
            }
        }
        return new Level(halfWidth, halfHeight, (x, y) -> {
            int i = 4 * (y * halfWidth + x);
            return new Rgba(new Vec(values[i], values[i + 1], values[i + 2]), values[i + 3]);
        });
    }

    /** Returns how much of a coarse texel, {@code span} fine ones long, a fine texel fills. */
    private static double share(int fine, int coarse, double span) {
        return (Math.min(fine + 1, (coarse + 1) * span) - Math.max(fine, coarse * span)) / span;
    }

    Rgba sample(Vec uv, Filter filter, Sampler sampler) {
        double x = uv.x() * width;
        double y = uv.y() * height;
        if (filter == Filter.NEAREST) {
            return wrapped((long) Math.floor(x), (long) Math.floor(y), sampler);
        }
        long left = (long) Math.floor(x - 0.5);
        long bottom = (long) Math.floor(y - 0.5);
        double across = x - 0.5 - Math.floor(x - 0.5);
        double up = y - 0.5 - Math.floor(y - 0.5);
        Rgba below = wrapped(left, bottom, sampler).mix(wrapped(left + 1, bottom, sampler), across);
        Rgba above = wrapped(left, bottom + 1, sampler).mix(wrapped(left + 1, bottom + 1, sampler), across);
        return below.mix(above, up);
    }

    private Rgba wrapped(long x, long y, Sampler sampler) {
        return texels.at(wrap(x, width, sampler.wrapU()), wrap(y, height, sampler.wrapV()));
    }

    private static int wrap(long index, int size, Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Math.floorMod(index, size);
            case CLAMP -> Math.clamp(index, 0, size - 1);
            case MIRROR -> Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
        };
    }
}
