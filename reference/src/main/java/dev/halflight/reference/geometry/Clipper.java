package dev.halflight.reference.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Clips convex polygons one plane at a time (Sutherland and Hodgman, "Reentrant polygon clipping", 1974). */
final class Clipper {
    private static final double GUARD_BAND_PIXELS = 16_000;

    private Clipper() {}

    static List<Corner> toNearPlane(List<Corner> polygon, double near) {
        return clip(polygon, corner -> corner.depth() - near);
    }

    static List<Corner> toGuardBand(List<Corner> polygon) {
        List<Corner> clipped = polygon;
        for (int side = 0; side < 4; side++) {
            int axis = side / 2;
            int sign = side % 2 == 0 ? 1 : -1;
            clipped = clip(
                    clipped,
                    corner -> GUARD_BAND_PIXELS * corner.projected().z()
                            + sign * corner.projected().get(axis));
        }
        return clipped;
    }

    /** Keeps the part where {@code distance} is not negative. */
    private static List<Corner> clip(List<Corner> polygon, ToDoubleFunction<Corner> distance) {
        List<Corner> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Corner from = polygon.get(i);
            Corner to = polygon.get((i + 1) % polygon.size());
            double fromDistance = distance.applyAsDouble(from);
            double toDistance = distance.applyAsDouble(to);
            if (fromDistance >= 0) {
                kept.add(from);
            }
            // Always from the inside out, so that two triangles cut their shared edge at the very same point.
            if (fromDistance >= 0 && toDistance < 0) {
                kept.add(from.mix(to, fromDistance / (fromDistance - toDistance)));
            } else if (fromDistance < 0 && toDistance >= 0) {
                kept.add(to.mix(from, toDistance / (toDistance - fromDistance)));
            }
        }
        return kept;
    }
}
