package dev.halflight.raster;

import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import java.util.function.BiConsumer;

/** Where a pixel is sampled. */
public enum Samples {
    ONE(new int[] {128}, new int[] {128}),
    FOUR(new int[] {96, 224, 32, 160}, new int[] {32, 96, 160, 224});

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
}
