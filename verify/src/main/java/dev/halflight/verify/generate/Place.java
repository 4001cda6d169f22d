package dev.halflight.verify.generate;

import dev.halflight.reference.math.Vec;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A place in or around a picture of any size, on one of the grids where rasterizers go wrong.
 *
 * @param across from 0 at the left to 1 at the right
 * @param down from 0 at the top to 1 at the bottom
 */
public record Place(double across, double down, Grid grid) {
    /** What a place is rounded to, in pixels. */
    public enum Grid {
        PIXEL_CENTRES(1, 0.5),
        PIXEL_CORNERS(1, 0),
        SAMPLES(0.25, 0.125),
        SUBPIXELS(1.0 / 256, 0),
        TILE_BORDERS(32, 0),
        /** Thousands of pixels away, but near enough that a float still holds each subpixel with room to spare. */
        OFF_SCREEN(1.0 / 256, 0);

        private final double step;
        private final double offset;

        Grid(double step, double offset) {
            this.step = step;
            this.offset = offset;
        }

        double round(double fraction, int size) {
            double pixels = this == OFF_SCREEN ? (fraction - 0.5) * 4000 : fraction * size;
            return Math.rint((pixels - offset) / step) * step + offset;
        }
    }

    public static Arbitrary<Place> places() {
        Arbitrary<Double> fractions = Numbers.between(-0.2, 1.2);
        return Combinators.combine(fractions, fractions, Arbitraries.of(Grid.class))
                .as(Place::new);
    }

    /** Returns (column, row, 0), in whole 1/256 of a pixel. */
    public Vec in(int width, int height) {
        return new Vec(grid.round(across, width), grid.round(down, height), 0);
    }
}
