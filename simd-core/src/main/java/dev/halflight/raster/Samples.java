package dev.halflight.raster;

import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Mask;
import java.util.function.BiConsumer;

/**
 * Where a pixel is sampled.
 *
 * <p>A block's coverage is one int, called its word: bit {@code 8 * sample + lane}.
 */
public enum Samples {
    ONE(new int[] {128}, new int[] {128}),
    FOUR(new int[] {96, 224, 32, 160}, new int[] {32, 96, 160, 224});

    /** The bits of a word that belong to its first lane. */
    public static final int FIRST_LANE = 0x01010101;

    @SuppressWarnings("ImmutableEnumChecker") // Private and never written.
    private final int[] xs;

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] ys;

    Samples(int[] xs, int[] ys) {
        this.xs = xs;
        this.ys = ys;
    }

    /** A kernel in a version for each sample count. */
    public record Kernels(Kernel one, Kernel four) {
        public Kernels(String name, BiConsumer<KernelBuilder, Samples> definition) {
            this(
                    new Kernel(name, k -> definition.accept(k, ONE)),
                    new Kernel(name + "Msaa", k -> definition.accept(k, FOUR)));
        }

        public Kernel of(Samples samples) {
            return samples == ONE ? one : four;
        }
    }

    public int count() {
        return xs.length;
    }

    /** Returns a sample's sub-pixels from the pixel's left side. */
    public int x(int sample) {
        return xs[sample];
    }

    /** Returns a sample's sub-pixels from the pixel's top. */
    public int y(int sample) {
        return ys[sample];
    }

    /** Returns, in a kernel, whether a word has a sample in each lane from {@code part} on. */
    public static Mask has(IntLanes word, int sample, IntLanes part) {
        IntLanes bit = IntLanes.of(1 << KernelBuilder.BLOCK * sample).shiftLeft(IntLanes.LANE.add(part));
        return word.and(bit).equalTo(bit);
    }

    /** Returns, in a kernel, a bit for each lane that has any sample. */
    static IntLanes lanesOf(IntLanes word) {
        IntLanes halves = word.or(word.shiftRightUnsigned(16));
        return halves.or(halves.shiftRightUnsigned(8)).and(255);
    }
}
