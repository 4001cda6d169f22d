package dev.halflight.raster;

import dev.halflight.kernel.IntLanes;
import dev.halflight.shader.Mask;

/**
 * A tag says which triangle a fragment belongs to, and which samples of its pixel it has. From the low end it is four
 * bits of samples, six for the triangle's number in its group, and the group's number in the tile.
 */
public final class Tags {
    /** The tag where no triangle is. */
    public static final int EMPTY = 0;

    public static final int SAMPLE_BITS = 4;
    public static final int ALL_SAMPLES = (1 << SAMPLE_BITS) - 1;

    private static final int NUMBER_BITS = 6;
    private static final int GROUP_SHIFT = SAMPLE_BITS + NUMBER_BITS;

    public static final int MAX_GROUPS = 1 << Integer.SIZE - GROUP_SHIFT;

    private Tags() {}

    /** Returns the tag of a group's first triangle. It has only the first sample, as every tag has when it is drawn. */
    public static int firstOf(int group) {
        return group << GROUP_SHIFT | 1;
    }

    public static int groupOf(int tag) {
        return tag >>> GROUP_SHIFT;
    }

    public static IntLanes groupOf(IntLanes tag) {
        return tag.shiftRightUnsigned(GROUP_SHIFT);
    }

    public static IntLanes numberOf(IntLanes tag) {
        return tag.shiftRightUnsigned(SAMPLE_BITS).and((1 << NUMBER_BITS) - 1);
    }

    public static IntLanes samplesOf(IntLanes tag) {
        return tag.and(ALL_SAMPLES);
    }

    public static Mask hasAnySample(IntLanes tag) {
        return samplesOf(tag).greaterThan(0);
    }

    public static Mask hasSample(IntLanes tag, int sample) {
        return tag.and(1 << sample).greaterThan(0);
    }

    /** Returns a tag with other samples. */
    public static IntLanes withSamples(IntLanes tag, IntLanes samples) {
        return tag.and(~ALL_SAMPLES).or(samples);
    }

    /** Returns a sample's bit where a mask holds, and otherwise zero. */
    static IntLanes sampleIf(Mask mask, int sample) {
        return IntLanes.select(mask, IntLanes.of(1 << sample), IntLanes.ZERO);
    }
}
