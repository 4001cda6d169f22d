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
import dev.halflight.storage.TextureData;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3x2fc;

/** The first stage of sampling: from coordinates and their derivatives to mipmap levels, texel indices and weights. */
final class Addressing {
    /** Two rows of the transform, then those of its linear part scaled to texels. */
    private static final Floats TRANSFORM = Floats.named("mapTransform");

    private static final int TO_TEXELS = 6;
    private static final Ints SHAPE = Ints.named("mapShape");
    private static final int SIZE = 0;
    private static final int STRIP_SIZE = 2;
    private static final int LAST_LEVEL = 3;
    private static final BoundedCache<List<Object>, Kernel> KERNELS = new BoundedCache<>(128);

    private final Kernel kernel;
    private final float[] transform;
    private final int[] shape;

    Addressing(TextureMap map) {
        TextureData texture = map.texture().data();
        Sampler sampler = map.sampler();
        Matrix3x2fc m = map.textureFromUv();
        boolean turns = m.m01() != 0 || m.m10() != 0;
        kernel = KERNELS.get(List.of(sampler, turns), _ -> new Kernel("Address", k -> address(k, sampler, turns)));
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
        shape = new int[] {width, height, Pyramid.stripSize(texture, sampler), Pyramid.lastLevel(texture, sampler)};
    }

    /** Returns whether both find the same footprints, as the maps of one material mostly do. */
    boolean matches(Addressing other) {
        return kernel == other.kernel && Arrays.equals(shape, other.shape) && Arrays.equals(transform, other.transform);
    }

    /**
     * Fills the footprints from six channels: u, v, du/dx, dv/dx, du/dy, dv/dy. Returns how many fragments have a second level.
     */
    int run(Context context, int firstChannel, int count) {
        TRANSFORM.bind(context, transform);
        SHAPE.bind(context, shape);
        return kernel.run(context, firstChannel * Channels.STRIDE, count);
    }

    private static void address(KernelBuilder k, Sampler sampler, boolean turns) {
        IntLanes input = k.first();
        Lanes[] matrix = new Lanes[TO_TEXELS + 4];
        Arrays.setAll(matrix, i -> k.let(TRANSFORM.get(i)));
        IntLanes[] shape = new IntLanes[LAST_LEVEL + 1];
        Arrays.setAll(shape, i -> k.let(SHAPE.get(i)));

        // Several short loops, since a CPU overlaps the turns of a long one poorly.
        k.eachVector(k.count(), at -> {
            IntLanes from = input.add(at);
            Lanes footprint = squaredTexels(from, 2, matrix, turns).max(squaredTexels(from, 4, matrix, turns));
            Lanes[] uv = {Channels.load(0, from), Channels.load(1, from)};
            for (int axis = 0; axis < 2; axis++) {
                Lanes coordinate =
                        transformed(uv, axis, matrix, 3 * axis, turns).add(matrix[3 * axis + 2]);
                Footprints.store(
                        k,
                        0,
                        Footprints.POSITION + axis,
                        at,
                        IntLanes.bitsOf(wrap(coordinate, axis == 0 ? sampler.wrapU() : sampler.wrapV())));
            }
            Footprints.store(k, 0, Footprints.DETAIL, at, IntLanes.bitsOf(footprint.abs()));
        });
        if (sampler.mipmaps() != Sampler.Mipmaps.NONE || sampler.minify() != sampler.magnify()) {
            IntLanes coarsest = k.let(shape[LAST_LEVEL].shiftLeft(8));
            k.eachVector(k.count(), at -> {
                Lanes footprint = Footprints.load(0, Footprints.DETAIL, at).asFloat();
                IntLanes detail = detailOf(footprint, sampler).max(0).min(coarsest);

                // Where the filters differ, the sign says that the minifying one applies.
                IntLanes minified =
                        IntLanes.select(footprint.greaterThan(1), IntLanes.of(Integer.MIN_VALUE), IntLanes.ZERO);
                Footprints.store(
                        k,
                        0,
                        Footprints.DETAIL,
                        at,
                        sampler.minify() == sampler.magnify() ? detail : detail.or(minified));
            });
        }
        k.eachVector(k.count(), at -> locate(k, at, at, 0, shape, sampler));
        if (sampler.mipmaps() == Sampler.Mipmaps.LINEAR) {
            listBetweenLevels(k);
            Footprints.eachBetweenLevels(k, k.result().get(), (at, packed) -> locate(k, at, packed, 1, shape, sampler));
        }
    }

    /** Returns the level of detail in 256ths, given the squared length of the footprint. */
    private static IntLanes detailOf(Lanes footprint, Sampler sampler) {
        if (sampler.mipmaps() != Sampler.Mipmaps.NEAREST) {
            return IntLanes.round(Approximations.roughLog2(footprint).mul(128));
        }
        // Only which side of a half it lies on matters, and the float's bits tell that exactly.
        return IntLanes.bitsOf(footprint).sub(Float.floatToRawIntBits(1)).shiftRight(16);
    }

    private static void listBetweenLevels(KernelBuilder k) {
        k.range(IntLanes.ZERO, k.count(), KernelBuilder.BLOCK, block -> {
            IntLanes lanes = k.bitsOfBlock(
                    block,
                    at -> Footprints.load(0, Footprints.DETAIL, at).and(255).greaterThan(0));
            IntLanes end = k.result().get();
            k.set(Footprints.VALUES, end.add(Footprints.offset(0, Footprints.BETWEEN_LEVELS)), block);
            k.result().set(end.add(KernelBuilder.oneIfAny(lanes).mul(KernelBuilder.BLOCK)));
        });
    }

    private static Lanes squaredTexels(IntLanes from, int channel, Lanes[] matrix, boolean turns) {
        Lanes[] change = {Channels.load(channel, from), Channels.load(channel + 1, from)};
        return transformed(change, 0, matrix, TO_TEXELS, turns)
                .squared()
                .add(transformed(change, 1, matrix, TO_TEXELS + 2, turns).squared());
    }

    /** Applies a row of a matrix. One that neither turns nor shears needs only its diagonal. */
    private static Lanes transformed(Lanes[] uv, int axis, Lanes[] matrix, int row, boolean turns) {
        Lanes diagonal = uv[axis].mul(matrix[row + axis]);
        return turns ? diagonal.add(uv[1 - axis].mul(matrix[row + 1 - axis])) : diagonal;
    }

    /** Brings any value, even NaN, into [0, 1], so that every index is in bounds. */
    private static Lanes wrap(Lanes coordinate, Sampler.Wrap wrap) {
        return switch (wrap) {
            case CLAMP -> coordinate.saturate();
            case MIRROR -> {
                Lanes periods = coordinate.mul(0.5);
                yield Approximations.capped(
                        periods.sub(Approximations.nearest(periods)).mul(2).abs(), 1);
            }
            case REPEAT -> {
                Lanes offset = coordinate.sub(Approximations.nearest(coordinate));
                yield Approximations.capped(
                        offset.lessThan(0).select(offset.add(1), offset).abs(), 1);
            }
        };
    }

    /** Finds the texels in the first level (slot 0) or in the coarser one (slot 1). */
    private static void locate(KernelBuilder k, IntLanes at, IntLanes to, int slot, IntLanes[] shape, Sampler sampler) {
        IntLanes signedDetail = Footprints.load(0, Footprints.DETAIL, at);
        IntLanes detail = sampler.minify() == sampler.magnify() ? signedDetail : signedDetail.and(Integer.MAX_VALUE);
        IntLanes level = switch (sampler.mipmaps()) {
            case NONE -> IntLanes.ZERO;
            case NEAREST -> detail.add(128).shiftRight(8);
            // The coarser level is the same one where it has no weight, so it never passes the last.
            case LINEAR -> detail.add(255 * slot).shiftRight(8);
        };
        IntLanes[] fixed = new IntLanes[2];
        for (int axis = 0; axis < 2; axis++) {
            Lanes position = Footprints.load(0, Footprints.POSITION + axis, at).asFloat();
            IntLanes size = shape[SIZE + axis].shiftRight(level).max(1);
            fixed[axis] = fixedPoint(position, size, sampler.magnify());
            if (sampler.minify() != sampler.magnify()) {
                fixed[axis] = IntLanes.select(
                        signedDetail.lessThan(0), fixedPoint(position, size, sampler.minify()), fixed[axis]);
            }
        }
        IntLanes index = Pyramid.indexOf(
                level, fixed[0].shiftRight(8), fixed[1].shiftRight(8), shape[SIZE], shape[SIZE + 1], shape[STRIP_SIZE]);
        Footprints.store(k, slot, Footprints.INDEX, to, index);
        Footprints.store(k, slot, Footprints.FRACTION, to, fixed[0].and(255));
        Footprints.store(k, slot, Footprints.FRACTION + 1, to, fixed[1].and(255));
    }

    /** Returns 256ths of a texel from the middle of the border's texel. */
    private static IntLanes fixedPoint(Lanes position, IntLanes size, Sampler.Filter filter) {
        Lanes texels = position.mul(size.toFloat());
        if (filter == Sampler.Filter.NEAREST) {
            return IntLanes.round(texels.floor()).add(1).min(size).shiftLeft(8);
        }
        // Adding 2^15 leaves the 256ths, rounded, in the mantissa.
        return IntLanes.bitsOf(texels.add(0x1p15 + 0.5)).and((1 << 23) - 1);
    }
}
