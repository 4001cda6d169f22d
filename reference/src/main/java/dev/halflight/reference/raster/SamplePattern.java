package dev.halflight.reference.raster;

import java.util.List;

/** Where a pixel is tested for coverage and depth. A set of samples is an int with one bit for each. */
public record SamplePattern(List<Subpixel> offsets) {
    public static final SamplePattern CENTRE = new SamplePattern(List.of(Subpixel.nearest(0.5, 0.5)));
    public static final SamplePattern FOUR = new SamplePattern(List.of(
            Subpixel.nearest(0.375, 0.125),
            Subpixel.nearest(0.875, 0.375),
            Subpixel.nearest(0.125, 0.625),
            Subpixel.nearest(0.625, 0.875)));

    public static boolean holds(int samples, int sample) {
        return (samples & (1 << sample)) != 0;
    }

    public int count() {
        return offsets.size();
    }

    public Subpixel sample(int x, int y, int sample) {
        Subpixel offset = offsets.get(sample);
        return new Subpixel((long) x * Subpixel.PER_PIXEL + offset.x(), (long) y * Subpixel.PER_PIXEL + offset.y());
    }

    /** Returns the centre if {@code samples} are all of the pixel's, and otherwise the first of them. */
    public Subpixel shadingPoint(int x, int y, int samples) {
        return Integer.bitCount(samples) == count()
                ? CENTRE.sample(x, y, 0)
                : sample(x, y, Integer.numberOfTrailingZeros(samples));
    }
}
