package dev.halflight.resolve;

import dev.halflight.geometry.View;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Records;
import dev.halflight.raster.Samples;
import dev.halflight.raster.Tags;
import dev.halflight.raster.Tile;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** The first step for a {@link Batch}: it gives each fragment its tag and place, and plans the {@link Turns}. */
final class Admission {
    private static final int BLOCK = KernelBuilder.BLOCK;
    private static final Admission FOUR = new Admission(4);
    private static final Admission EIGHT = new Admission(8);
    private static final Admission SIXTEEN = new Admission(16);

    /** The lanes of the vectors that will interpolate. This class's kernels may still be scalar when those are not. */
    final int width;

    private final Samples.Kernels blocks = new Samples.Kernels("AdmitBlocks", this::admitBlocks);
    private final Kernel extras = new Kernel("AdmitExtras", this::admitExtras);
    private final Kernel laterTurns;

    private Admission(int width) {
        this.width = width;
        laterTurns = new Kernel("PlanTurns", k -> Turns.planLater(k, width));
    }

    /** Returns the one for a context. One lane needs no plan, but learns from it which groups show. */
    static Admission of(Context context) {
        return context.lanes() == 4 ? FOUR : context.lanes() == 8 ? EIGHT : SIXTEEN;
    }

    /** Returns the number of turns for {@code size} fragments, of which the first {@code inBlocks} are not extras. */
    int run(Context context, Samples samples, int inBlocks, int size) {
        int firstTurns = size / width;
        int turns = blocks.of(samples).run(context, firstTurns, inBlocks);
        if (size > inBlocks) {
            turns = extras.run(context, turns << 16 | inBlocks, size - inBlocks);
        }
        return turns == firstTurns ? turns : laterTurns.run(context, firstTurns, turns - firstTurns);
    }

    private void admitBlocks(KernelBuilder k, Samples samples) {
        k.result().set(k.first());
        IntLanes[] inBlock = new IntLanes[2];
        for (int axis = 0; axis < 2; axis++) {
            inBlock[axis] = k.let(subpixelsOf(IntLanes.LANE, axis).add(Tile.cornerOf(axis)));
        }
        k.range(IntLanes.ZERO, k.count(), BLOCK, first -> {
            IntLanes block = k.let(Batch.fieldOf(first, Records.BLOCK));
            IntLanes source = k.let(Batch.fieldOf(first, Records.SOURCE));
            IntLanes lanes = k.let(Batch.fieldOf(first, Records.LANES));
            IntLanes idle = k.let(Tags.withSamples(Batch.fieldOf(first, Records.TAG), IntLanes.ZERO));
            UnaryOperator<IntLanes> tagsOf =
                    part -> k.let(IntLanes.select(lanes.hasBitOfLane(part), Batch.SOURCE.load(source.add(part)), idle));
            BiConsumer<IntLanes, IntLanes> admit = (part, tags) -> {
                k.store(Batch.TAGS, first.add(part), tags);
                locate(
                        k,
                        samples,
                        first.add(part),
                        tags,
                        axis -> inBlock[axis].add(subpixelsOf(block.add(part), axis)));
            };
            if (k.lanes() == BLOCK) {
                // The record names a triangle of this vector already, and the tags are still in a register.
                IntLanes tags = tagsOf.apply(IntLanes.ZERO);
                admit.accept(IntLanes.ZERO, tags);
                Turns.plan(k, width, Turns.firstOf(first, width), first, lanes, idle, _ -> tags);
                return;
            }
            k.eachPartOfBlock(part -> admit.accept(part, tagsOf.apply(part)));
            k.range(IntLanes.ZERO, IntLanes.of(BLOCK), width, part -> {
                IntLanes fragment = first.add(part);
                IntLanes waiting = lanes.shiftRight(part).and((1 << width) - 1);
                Turns.planFromBatch(k, width, Turns.firstOf(fragment, width), fragment, waiting);
            });
        });
    }

    /** Takes in {@code first} the number of turns so far, above the place of the first extra. */
    private void admitExtras(KernelBuilder k) {
        IntLanes first = k.let(k.first().and(0xFFFF));
        k.result().set(k.first().shiftRight(16));
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), extra -> {
            IntLanes pixel = Batch.pixelsOfExtras(extra);
            IntLanes at = first.add(extra);
            locate(
                    k,
                    Samples.FOUR,
                    at,
                    Batch.TAGS.load(at),
                    axis -> subpixelsOf(pixel, axis).add(Tile.cornerOf(axis)));
        });
        k.shortRange(first, first.add(k.count()), width, fragment -> {
            IntLanes active = k.bitsOf(width, fragment, at -> Tags.hasAnySample(Batch.TAGS.load(at)));
            Turns.planFromBatch(k, width, Turns.firstOf(fragment, width), fragment, active);
        });
    }

    private static IntLanes subpixelsOf(IntLanes index, int axis) {
        return Tile.coordinateOf(index, axis).shiftLeft(View.SUBPIXEL_BITS);
    }

    /** A fragment is shaded at its pixel's centre if it has every sample, and otherwise at the first that it has. */
    private static void locate(
            KernelBuilder k, Samples samples, IntLanes fragment, IntLanes tag, IntFunction<IntLanes> pixelCorner) {
        for (int axis = 0; axis < 2; axis++) {
            IntLanes offset = IntLanes.of(View.SUBPIXELS / 2);
            if (samples != Samples.ONE) {
                IntLanes partial = offset;
                for (int sample = samples.count() - 1; sample >= 0; sample--) {
                    partial = IntLanes.select(
                            Tags.hasSample(tag, sample),
                            IntLanes.of(axis == 0 ? samples.x(sample) : samples.y(sample)),
                            partial);
                }
                offset = IntLanes.select(Tags.samplesOf(tag).lessThan(Tags.ALL_SAMPLES), partial, offset);
            }
            IntLanes subpixels = pixelCorner.apply(axis).add(offset);
            Channels.store(k, Varying.X + axis, fragment, subpixels.toFloat().mul(1.0 / View.SUBPIXELS));
        }
    }
}
