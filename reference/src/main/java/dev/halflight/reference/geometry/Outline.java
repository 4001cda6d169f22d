package dev.halflight.reference.geometry;

import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import java.util.List;

/** The convex polygon that a primitive leaves on the screen, clipped. */
public final class Outline {
    private Outline() {}

    public static List<Corner> of(Primitive primitive, Lens lens, RenderSettings settings) {
        Corner a = corner(primitive.owner().position(primitive.a()), Vec.X, lens);
        Corner b = corner(primitive.owner().position(primitive.b()), Vec.Y, lens);
        Corner c = corner(primitive.owner().position(primitive.c()), Vec.Z, lens);
        return Clipper.toGuardBand(
                switch (primitive.owner().mesh().topology()) {
                    case TRIANGLES -> Clipper.toNearPlane(List.of(a, b, c), lens.near());
                    case LINES -> rectangle(a, b, lens, settings.lineWidth() / 2.0);
                    case POINTS -> a.depth() < lens.near() ? List.of() : square(a, settings.pointSize() / 2.0);
                });
    }

    /** Returns the distance in pixels from a point inside a triangle to the nearest of its unclipped edges. */
    public static double distanceToEdge(Primitive triangle, Lens lens, double column, double row) {
        Vec point = new Vec(column - lens.width() / 2.0, row - lens.height() / 2.0, 1);
        Vec a = lens.project(triangle.owner().position(triangle.a()));
        Vec b = lens.project(triangle.owner().position(triangle.b()));
        Vec c = lens.project(triangle.owner().position(triangle.c()));
        double nearest = Double.POSITIVE_INFINITY;
        // The cross product of two homogeneous points is the line through them, even if one is behind the eye.
        for (Vec line : List.of(a.cross(b), b.cross(c), c.cross(a))) {
            nearest = Math.min(nearest, Math.abs(line.dot(point)) / Math.hypot(line.x(), line.y()));
        }
        return nearest;
    }

    private static Corner corner(Vec position, Vec weights, Lens lens) {
        return new Corner(lens.project(position), -position.z(), weights);
    }

    private static List<Corner> square(Corner centre, double half) {
        return List.of(
                centre.movedByPixels(-half, -half),
                centre.movedByPixels(-half, half),
                centre.movedByPixels(half, half),
                centre.movedByPixels(half, -half));
    }

    private static List<Corner> rectangle(Corner a, Corner b, Lens lens, double half) {
        // A segment is a polygon that goes there and back: clipping repeats the cut end, and the first two are its
        // ends.
        List<Corner> ends = Clipper.toNearPlane(List.of(a, b), lens.near()).stream()
                .distinct()
                .toList();
        if (ends.size() < 2) {
            return List.of();
        }
        Corner from = ends.get(0);
        Corner to = ends.get(1);
        Vec along = new Vec(
                lens.column(to.projected()) - lens.column(from.projected()),
                lens.row(to.projected()) - lens.row(from.projected()),
                0);
        Vec across = along.unit().cross(Vec.Z).times(half);
        return List.of(
                from.movedByPixels(across.x(), across.y()),
                from.movedByPixels(-across.x(), -across.y()),
                to.movedByPixels(-across.x(), -across.y()),
                to.movedByPixels(across.x(), across.y()));
    }
}
