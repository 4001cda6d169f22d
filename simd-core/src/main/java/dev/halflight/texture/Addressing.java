package dev.halflight.texture;

import dev.halflight.kernel.Approximations;
import dev.halflight.kernel.BoundedCache;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.TextureMap;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import dev.halflight.storage.TextureData;
import java.util.Arrays;
import org.joml.Matrix3x2fc;

/** The first stage of sampling: from coordinates and their derivatives to mipmap levels, texel indices and weights. */
final class Addressing {
    /** Two rows of the transform, then those of its linear part scaled to texels. */
    private static final Floats TRANSFORM = Floats.named("mapTransform");

    private static final int TO_TEXELS = 6;
    private static final Ints SHAPE = Ints.named("mapShape");
    private static final int SIZE = 0;
    private static final int ROW_LENGTH = 2;
    private static final int SMALL_LEVELS_END = 3;
    private static final int LAST_LEVEL = 4;
    private static final BoundedCache<Sampler, Kernel> KERNELS = new BoundedCache<>(128);

    private final Kernel kernel;
    private final float[] transform;
    private final int[] shape;

    Addressing(TextureMap map) {
        TextureData texture = map.texture().data();
        Sampler sampler = map.sampler();
        kernel = KERNELS.get(sampler, _ -> new Kernel("Address", k -> address(k, sampler)));
        Matrix3x2fc m = map.textureFromUv();
        int width = texture.width();
        int height = texture.height();
        transform = new float[] {
            m.m00(),
            m.m10(),
            m.m20(),
            m.m01(),
            m.m11(),
            m.m21(),
            m.m00() * width,
            m.m10() * width,
            m.m01() * height,
            m.m11() * height
        };
        shape = new int[] {
            width,
            height,
            Pyramid.rowLength(texture, sampler),
            Pyramid.smallLevelsEnd(texture, sampler),
            Pyramid.lastLevel(texture, sampler)
        };
    }

    /** Returns whether both find the same footprints, as the maps of one material mostly do. */
    boolean matches(Addressing other) {
        return kernel == other.kernel && Arrays.equals(shape, other.shape) && Arrays.equals(transform, other.transform);
    }

    /**
     * Fills the footprints from six channels: u, v, du/dx, dv/dx, du/dy, dv/dy. Returns how many levels count.
     */
    int run(Context context, int firstChannel, int count) {
        TRANSFORM.bind(context, transform);
        SHAPE.bind(context, shape);
        return kernel.run(context, firstChannel * Channels.STRIDE, count) == 0 ? 1 : 2;
    }

    private static void address(KernelBuilder k, Sampler sampler) {
        IntLanes input = k.first();
        Lanes[] matrix = new Lanes[TO_TEXELS + 4];
        Arrays.setAll(matrix, i -> k.let(TRANSFORM.get(i)));
        IntLanes[] shape = new IntLanes[LAST_LEVEL + 1];
        Arrays.setAll(shape, i -> k.let(SHAPE.get(i)));
        KernelBuilder.Counter anyBetweenLevels = k.variable(IntLanes.LANE.and(0));
        k.eachVector(k.count(), at -> {
            IntLanes from = input.add(at);
            Lanes u = Channels.load(0, from);
            Lanes v = Channels.load(1, from);
            Lanes[] position = {
                wrap(u.mul(matrix[0]).add(v.mul(matrix[1])).add(matrix[2]), sampler.wrapU()),
                wrap(u.mul(matrix[3]).add(v.mul(matrix[4])).add(matrix[5]), sampler.wrapV())
            };
            Lanes footprint = squaredTexels(from, 2, matrix).max(squaredTexels(from, 4, matrix));
            // In 256ths of a level. The limit also replaces NaN, whose bits differ between CPUs.
            IntLanes detail = IntLanes.round(
                            Approximations.roughLog2(footprint.min(0x1p60)).mul(128))
                    .max(0)
                    .min(shape[LAST_LEVEL].shiftLeft(8));
            Mask minified = footprint.greaterThan(1);
            IntLanes level = switch (sampler.mipmaps()) {
                case NONE -> IntLanes.ZERO;
                case NEAREST -> detail.add(127).shiftRight(8);
                case LINEAR -> detail.shiftRight(8);
            };
            locate(k, at, 0, level, position, shape, sampler, minified);
            if (sampler.mipmaps() == Sampler.Mipmaps.LINEAR) {
                locate(k, at, 1, level.add(1).min(shape[LAST_LEVEL]), position, shape, sampler, minified);
                k.store(Footprints.VALUES, at.add(Footprints.offset(0, Footprints.LEVEL_FRACTION)), detail.and(255));
                anyBetweenLevels.set(anyBetweenLevels.get().or(detail.and(255)));
            }
        });
        k.result().set(IntLanes.bitsOf(anyBetweenLevels.get().greaterThan(0)));
    }

    private static Lanes squaredTexels(IntLanes from, int channel, Lanes[] matrix) {
        Lanes du = Channels.load(channel, from);
        Lanes dv = Channels.load(channel + 1, from);
        Lanes across = du.mul(matrix[TO_TEXELS]).add(dv.mul(matrix[TO_TEXELS + 1]));
        Lanes up = du.mul(matrix[TO_TEXELS + 2]).add(dv.mul(matrix[TO_TEXELS + 3]));
        return across.squared().add(up.squared());
    }

    /** Brings any value, even NaN, into [0, 1], so that every index is in bounds. */
    private static Lanes wrap(Lanes coordinate, Sampler.Wrap wrap) {
        return switch (wrap) {
            case CLAMP -> coordinate.saturate();
            case MIRROR -> {
                Lanes periods = coordinate.mul(0.5);
                yield periods.sub(Approximations.nearest(periods)).abs().mul(2).min(1);
            }
            case REPEAT -> {
                Lanes offset = coordinate.sub(Approximations.nearest(coordinate));
                yield offset.lessThan(0).select(offset.add(1), offset).abs().min(1);
            }
        };
    }

    private static void locate(
            KernelBuilder k,
            IntLanes at,
            int slot,
            IntLanes level,
            Lanes[] position,
            IntLanes[] shape,
            Sampler sampler,
            Mask minified) {
        IntLanes[] texel = new IntLanes[2];
        for (int axis = 0; axis < 2; axis++) {
            Lanes size = shape[SIZE + axis].shiftRight(level).max(1).toFloat();
            // 256ths of a texel from the middle of the border's. Adding 2^23 leaves them, rounded, in the mantissa.
            Lanes scaled = position[axis].mul(256).mul(size);
            IntLanes linear = IntLanes.bitsOf(scaled.add(0x1p23 + 128)).and((1 << 23) - 1);
            IntLanes nearest = IntLanes.round(position[axis].mul(size).floor().min(size.sub(1)))
                    .add(1)
                    .shiftLeft(8);
            IntLanes magnified = sampler.magnify() == Sampler.Filter.LINEAR ? linear : nearest;
            IntLanes fixed = sampler.minify() == sampler.magnify()
                    ? magnified
                    : IntLanes.select(
                            minified, sampler.minify() == Sampler.Filter.LINEAR ? linear : nearest, magnified);
            texel[axis] = fixed.shiftRight(8);
            k.store(Footprints.VALUES, at.add(Footprints.offset(slot, Footprints.FRACTION + axis)), fixed.and(255));
        }
        IntLanes start = Pyramid.startOf(level, shape[SIZE], shape[SMALL_LEVELS_END]);
        k.store(
                Footprints.VALUES,
                at.add(Footprints.offset(slot, Footprints.INDEX)),
                texel[1].mul(shape[ROW_LENGTH]).add(texel[0]).add(start));
    }
}
