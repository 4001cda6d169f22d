package dev.halflight.composite;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Samples;
import dev.halflight.raster.Tags;
import dev.halflight.raster.Tile;
import dev.halflight.resolve.Batch;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import dev.halflight.shading.Program;
import java.util.Arrays;

/**
 * Sums the fragments of pixels that have several, from front to back: blended layers, opaque surfaces, background. It
 * keeps each pixel's premultiplied colour, and how much light still reaches each sample, so samples need no colours.
 */
public final class Accumulator {
    /** Planes of red, green, blue and alpha, then one of transmittance for each sample; then the background. */
    private static final Floats SUMS = Floats.named("sums");

    private static final int TRANSMITTANCE = 4;
    private static final int BACKGROUND = 8 * Tile.PLANE;
    private static final Ints BACKGROUND_PIXEL = Ints.named("backgroundPixel");
    private static final Kernel ADD = new Kernel("Accumulate", Accumulator::addUncovered);
    private static final Samples.Kernels ADD_BEHIND_LAYERS =
            new Samples.Kernels("AccumulateBehind", Accumulator::addBehindLayers);
    private static final Kernel FINISH_LINEAR = new Kernel("FinishLinear", k -> finish(k, ColorSpace.LINEAR));
    private static final Kernel FINISH_GAMMA = new Kernel("FinishGamma", k -> finish(k, ColorSpace.GAMMA));

    private final Context context;
    private final Tile tile;
    private final float[] sums;
    private final int[] backgroundPixel;
    private boolean hasLayers;

    public Accumulator(Context context, Tile tile) {
        this.context = context;
        this.tile = tile;
        sums = SUMS.bind(context, new float[BACKGROUND + 4]);
        backgroundPixel = BACKGROUND_PIXEL.bind(context, new int[1]);
    }

    /** Empties the active rectangle, ready for blended layers or not. */
    public void clear(boolean forLayers) {
        hasLayers = forLayers;
        int from = Tile.indexOf(tile.left(), tile.top());
        int to = Tile.indexOf(tile.right(), tile.bottom() - Tile.BAND_HEIGHT);
        for (int plane = 0; plane < TRANSMITTANCE + (forLayers ? tile.samples().count() : 0); plane++) {
            Arrays.fill(sums, plane * Tile.PLANE + from, plane * Tile.PLANE + to, plane < TRANSMITTANCE ? 0 : 1);
        }
    }

    /** Adds a shaded batch of opaque fragments. */
    public void add(Batch batch, Channels shaded) {
        float[] channels = shaded.values();
        (hasLayers ? ADD_BEHIND_LAYERS.of(tile.samples()) : ADD).run(context, 0, batch.blockSlots());
        int firstExtra = batch.blockSlots() * KernelBuilder.BLOCK;
        int color = shaded.startOf(Program.COLOR) + firstExtra;
        for (int extra = 0; extra < batch.extras(); extra++) {
            int pixel = batch.extraPixel(extra);
            int samples = batch.samplesOf(firstExtra + extra);
            float weight = 0.25f * (hasLayers ? transmittance(pixel, samples) : Integer.bitCount(samples));
            sums[pixel] += weight * channels[color + extra];
            sums[pixel + Tile.PLANE] += weight * channels[color + extra + Channels.STRIDE];
            sums[pixel + 2 * Tile.PLANE] += weight * channels[color + extra + 2 * Channels.STRIDE];
            sums[pixel + 3 * Tile.PLANE] += weight;
        }
    }

    /**
     * Adds the background, and puts the pixels in the tile.
     *
     * @param background in the working colour space
     * @param pixel what shows where there is nothing else
     */
    public void finish(Color background, int pixel, ColorSpace space) {
        sums[BACKGROUND] = Math.min(1, background.red());
        sums[BACKGROUND + 1] = Math.min(1, background.green());
        sums[BACKGROUND + 2] = Math.min(1, background.blue());
        sums[BACKGROUND + 3] = background.alpha();
        backgroundPixel[0] = pixel;
        (space == ColorSpace.LINEAR ? FINISH_LINEAR : FINISH_GAMMA)
                .run(context, tile.top(), tile.bottom() - tile.top());
    }

    /** Adds, in a kernel, a fragment that lies behind all so far, and dims the samples that it covers. */
    static void addLayer(
            KernelBuilder k, Samples samples, IntLanes pixel, IntLanes covered, Vec3 color, Lanes alpha, boolean dims) {
        Lanes weight = Lanes.ZERO;
        for (int sample = 0; sample < samples.count(); sample++) {
            IntLanes at = pixel.add((TRANSMITTANCE + sample) * Tile.PLANE);
            Lanes before = SUMS.load(at);
            Lanes taken = k.let(Tags.hasSample(covered, sample).select(before.mul(alpha), Lanes.ZERO));
            weight = weight.add(taken);
            if (dims) {
                // Under deep stacks the rest would become subnormal, which is slow and shows nowhere.
                Lanes after = before.sub(taken);
                k.store(SUMS, at, after.greaterThan(1e-9).select(after, Lanes.ZERO));
            }
        }
        add(k, pixel, color, weight.mul(1.0 / samples.count()));
    }

    private float transmittance(int pixel, int samples) {
        float sum = 0;
        for (int left = samples; left != 0; left &= left - 1) {
            sum += sums[(TRANSMITTANCE + Integer.numberOfTrailingZeros(left)) * Tile.PLANE + pixel];
        }
        return sum;
    }

    private static void addUncovered(KernelBuilder k) {
        Batch.eachBlock(k, k.count(), (fragment, pixel, samples) -> {
            // A number less all its right shifts is the count of its set bits.
            IntLanes sampleCount = samples.sub(samples.shiftRight(1))
                    .sub(samples.shiftRight(2))
                    .sub(samples.shiftRight(3));
            add(
                    k,
                    pixel,
                    Channels.load3(Program.COLOR, fragment),
                    sampleCount.toFloat().mul(0.25));
        });
    }

    private static void addBehindLayers(KernelBuilder k, Samples samples) {
        Batch.eachBlock(
                k,
                k.count(),
                (fragment, pixel, covered) -> addLayer(
                        k, samples, pixel, covered, Channels.load3(Program.COLOR, fragment), Lanes.ONE, false));
    }

    private static void add(KernelBuilder k, IntLanes pixel, Vec3 color, Lanes weight) {
        for (int plane = 0; plane < 4; plane++) {
            IntLanes at = pixel.add(plane * Tile.PLANE);
            k.store(SUMS, at, SUMS.load(at).add(plane < 3 ? color.get(plane).mul(weight) : weight));
        }
    }

    private static void finish(KernelBuilder k, ColorSpace space) {
        Vec3 background = Vec3.of(i -> k.let(SUMS.get(BACKGROUND + i)));
        Lanes backgroundAlpha = k.let(SUMS.get(BACKGROUND + 3));
        IntLanes plain = k.let(BACKGROUND_PIXEL.get(0));
        Tile.eachActive(k, k.first(), k.count(), k.lanes(), pixel -> {
            Lanes covered = SUMS.load(pixel.add(3 * Tile.PLANE));
            IntLanes at = pixel.add(TileOutput.PIXELS);
            k.store(Tile.PLANES, at, plain);
            k.when(IntLanes.bitsOf(covered.greaterThan(0)).greaterThan(0), () -> {
                Lanes behind = covered.oneMinus().max(0).mul(backgroundAlpha);
                Lanes alpha = covered.add(behind);
                Vec3 color = Vec3.of(i -> SUMS.load(pixel.add(i * Tile.PLANE)))
                        .add(background.mul(behind))
                        .mul(Lanes.ONE.div(alpha));
                k.store(
                        Tile.PLANES,
                        at,
                        IntLanes.select(
                                covered.greaterThan(1e-9),
                                Encoding.rgb(color, space).or(Encoding.toByte(alpha.mul(255), 24)),
                                plain));
            });
        });
    }
}
