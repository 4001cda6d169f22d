package dev.halflight.reference.raster;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A rectangle of pixels; {@code right} and {@code bottom} lie outside it. */
public record Region(int left, int top, int right, int bottom) {
    private static final int BAND_HEIGHT = 32;

    /** Cuts a picture into bands and works on them in parallel, until the calling thread is interrupted. */
    public static void forEachBand(int width, int height, Consumer<Region> work) {
        Thread caller = Thread.currentThread();
        IntStream.range(0, Math.ceilDiv(height, BAND_HEIGHT)).parallel().forEach(band -> {
            if (!caller.isInterrupted()) {
                work.accept(new Region(0, band * BAND_HEIGHT, width, Math.min(height, (band + 1) * BAND_HEIGHT)));
            }
        });
        if (caller.isInterrupted()) {
            throw new CancellationException("the render was interrupted");
        }
    }

    Region intersect(Region other) {
        return new Region(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    int area() {
        return (right - left) * (bottom - top);
    }

    int indexOf(int x, int y) {
        return (y - top) * (right - left) + x - left;
    }
}
