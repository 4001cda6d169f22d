package dev.halflight.scene;

import dev.halflight.storage.Require;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A light in world space. Its colour times its intensity and attenuation is the {@code C} of the lighting equations, so
 * a white directional light of intensity 1 makes a white Lambert surface that faces it white. Vectors are copied.
 */
public sealed interface Light {
    Color color();

    double intensity();

    /** Returns a white light of intensity 1 that lies infinitely far away in the direction (x, y, z). */
    static Directional from(double x, double y, double z) {
        return new Directional(new Vector3d(x, y, z), Color.WHITE, 1);
    }

    /** A light infinitely far away in the direction {@code toLight}. */
    record Directional(Vector3dc toLight, Color color, double intensity) implements Light {
        public Directional {
            toLight = Vectors.direction("toLight", toLight);
            check(color, intensity, 1);
        }
    }

    /** A light that falls off with the square of the distance and ends at {@code range}, which may be infinite. */
    record Point(Vector3dc position, Color color, double intensity, double range) implements Light {
        public Point {
            position = Vectors.point("position", position);
            check(color, intensity, range);
        }

        /** Creates a light of unlimited range. */
        public Point(Vector3dc position, Color color, double intensity) {
            this(position, color, intensity, Double.POSITIVE_INFINITY);
        }
    }

    /** A point light that shines along {@code direction} and fades out between two angles from that axis. */
    record Spot(
            Vector3dc position,
            Vector3dc direction,
            Color color,
            double intensity,
            double range,
            double innerDegrees,
            double outerDegrees)
            implements Light {
        public Spot {
            position = Vectors.point("position", position);
            direction = Vectors.direction("direction", direction);
            check(color, intensity, range);
            if (!(0 <= innerDegrees && innerDegrees <= outerDegrees && outerDegrees > 0 && outerDegrees <= 90)) {
                throw new IllegalArgumentException(
                        "a spot needs 0 <= inner <= outer and 0 < outer <= 90 degrees, but has " + innerDegrees
                                + " and " + outerDegrees);
            }
        }
    }

    private static void check(Color color, double intensity, double range) {
        Objects.requireNonNull(color, "color");
        Require.notNegative("intensity", intensity);
        Require.that(range > 0, "range must be positive");
    }
}
