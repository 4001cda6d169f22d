package dev.halflight.verify.generate;

import dev.halflight.reference.math.Vec;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A triangle in a picture of any size. */
public record Sketch(Kind kind, Place a, Place b, Place c) {
    /** How the second and third places are used. */
    public enum Kind {
        ANY,
        /** A few pixels across. */
        SMALL,
        /** A few 1/256 of a pixel wide, or with no width at all. */
        SLIVER,
        /** With a horizontal and a vertical edge. */
        SQUARE_CORNER
    }

    public static Arbitrary<Sketch> sketches() {
        return Combinators.combine(Arbitraries.of(Kind.class), Place.places(), Place.places(), Place.places())
                .as(Sketch::new);
    }

    /** Returns each corner as (column, row, 0), in whole 1/256 of a pixel. */
    public List<Vec> corners(int width, int height) {
        Vec first = a.in(width, height);
        Vec second = b.in(width, height);
        return switch (kind) {
            case ANY -> List.of(first, second, c.in(width, height));
            case SMALL -> {
                Vec corner = first.map(Math::floor);
                yield List.of(first, corner.plus(b.in(4, 4)), corner.plus(c.in(4, 4)));
            }
            case SLIVER -> {
                Vec middle = first.mix(second, 0.5).plus(new Vec(c.across(), c.down(), 0).times(4.0 / 256));
                yield List.of(first, second, middle.map(pixels -> Math.floor(pixels * 256) / 256));
            }
            case SQUARE_CORNER -> List.of(first, second, new Vec(first.x(), second.y(), 0));
        };
    }
}
