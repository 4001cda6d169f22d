package dev.halflight.texture;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shader.Lanes;
import java.util.Arrays;

/** What is wanted of a texture, with the last stage of sampling: weighting the fetched texels. */
@SuppressWarnings("ImmutableEnumChecker") // A kernel changes only in how fast it runs.
public enum Reading {
    /** Red, green and blue as stored. */
    STORED(TexelFormat.BYTES, 3),
    /** Red, green and blue decoded from sRGB. */
    DECODED(TexelFormat.ROOTS, 3),
    ALPHA(TexelFormat.BYTES, 1);

    final TexelFormat format;

    private final int width;
    private final Kernel firstLevel = new Kernel("Filter" + name(), this::filter);
    private final Kernel secondLevel = new Kernel("MixLevel" + name(), this::mixSecondLevel);

    Reading(TexelFormat format, int width) {
        this.format = format;
        this.width = width;
    }

    /** Returns how an sRGB texture's colour is read in a working space. */
    public static Reading ofColor(ColorSpace space) {
        return space == ColorSpace.LINEAR ? DECODED : STORED;
    }

    /** Returns how many channels it fills. */
    public int width() {
        return width;
    }

    Kernel kernel(int level) {
        return level == 0 ? firstLevel : secondLevel;
    }

    private void filter(KernelBuilder k) {
        IntLanes output = k.first();
        k.eachVector(k.count(), at -> {
            Lanes[] values = bilinear(k, 0, at);
            for (int channel = 0; channel < width; channel++) {
                Channels.store(k, channel, output.add(at), values[channel]);
            }
        });
    }

    /** A fragment in which the second level has no weight keeps its bits, so its neighbours cannot change it. */
    private void mixSecondLevel(KernelBuilder k) {
        IntLanes output = k.first();
        Footprints.eachBetweenLevels(k, k.count(), (at, packed) -> {
            Lanes[] values = bilinear(k, 1, packed);
            Lanes amount =
                    Footprints.load(0, Footprints.DETAIL, at).and(255).toFloat().mul(1.0 / 256);
            for (int channel = 0; channel < width; channel++) {
                values[channel] = k.let(Channels.load(channel, output.add(at)).mix(values[channel], amount));
            }
            for (int channel = 0; channel < width; channel++) {
                Channels.store(k, channel, output.add(at), values[channel]);
            }
        });
    }

    private double fullScale(int channel) {
        double root = TexelFormat.largestRoot(channel);
        return 256 * (this == DECODED ? root * root : this == STORED && channel == 1 ? 255 * 256 : 255);
    }

    /** The four weights are whole and sum to 256, so each sum is exact and a constant texture stays constant. */
    private Lanes[] bilinear(KernelBuilder k, int level, IntLanes at) {
        IntLanes right = Footprints.load(level, Footprints.FRACTION, at);
        IntLanes top = Footprints.load(level, Footprints.FRACTION + 1, at);
        IntLanes topRight = right.mul(top).add(128).shiftRight(8);
        IntLanes topLeft = top.sub(topRight);
        IntLanes[] weights = {IntLanes.of(256).sub(right).sub(topLeft), right.sub(topRight), topLeft, topRight};
        IntLanes[] sums = {IntLanes.ZERO, IntLanes.ZERO, IntLanes.ZERO};
        for (int corner = 0; corner < 4; corner++) {
            IntLanes[] parts = parts(Fetch.corner(k, level, corner, at));
            for (int part = 0; part < parts.length; part++) {
                sums[part] = sums[part].add(parts[part].mul(weights[corner]));
            }
        }
        IntLanes[] channels =
                this == STORED ? new IntLanes[] {sums[0].shiftRightUnsigned(16), sums[1], sums[0].and(0xFFFF)} : sums;
        Lanes[] values = new Lanes[width];
        Arrays.setAll(values, channel -> channels[channel].toFloat().mul(1 / fullScale(channel)));
        return values;
    }

    /** Splits a texel into ints with room for a weight. Stored red and blue share one. */
    private IntLanes[] parts(IntLanes texel) {
        return switch (this) {
            case STORED -> new IntLanes[] {texel.and(TexelFormat.PAIR), texel.and(0xFF00)};
            case ALPHA -> new IntLanes[] {texel.shiftRightUnsigned(24)};
            case DECODED -> {
                IntLanes red = texel.and(TexelFormat.largestRoot(0));
                IntLanes green = texel.shiftRight(TexelFormat.ROOT_BITS).and(TexelFormat.largestRoot(1));
                IntLanes blue = texel.shiftRightUnsigned(2 * TexelFormat.ROOT_BITS);
                yield new IntLanes[] {red.mul(red), green.mul(green), blue.mul(blue)};
            }
        };
    }
}
