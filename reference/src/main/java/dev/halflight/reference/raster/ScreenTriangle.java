package dev.halflight.reference.raster;

import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.geometry.Corner;
import dev.halflight.reference.geometry.Lens;
import dev.halflight.reference.geometry.Outline;
import dev.halflight.reference.geometry.PlacedMesh;
import dev.halflight.reference.geometry.Primitive;
import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A triangle between snapped corners, tested by edge functions (Pineda, 1988) in exact integers. */
public final class ScreenTriangle {
    private final Primitive primitive;
    private final Corner first;
    private final Corner second;
    private final Corner third;
    private final Subpixel a;
    private final Subpixel b;
    private final Subpixel c;
    private final Region box;

    /** 1 if the corners run clockwise on the screen, -1 if counter-clockwise, 0 if they lie on one line. */
    private final int turn;

    private ScreenTriangle(Primitive primitive, Corner first, Corner second, Corner third, Lens lens) {
        this.primitive = primitive;
        this.first = first;
        this.second = second;
        this.third = third;
        a = snap(first, lens);
        b = snap(second, lens);
        c = snap(third, lens);
        turn = Long.signum(a.area(b, c));
        Vec columns = new Vec(a.column(), b.column(), c.column()).map(Math::floor);
        Vec rows = new Vec(a.row(), b.row(), c.row()).map(Math::floor);
        box = new Region((int) columns.min(), (int) rows.min(), (int) columns.max() + 1, (int) rows.max() + 1)
                .intersect(new Region(0, 0, lens.width(), lens.height()));
    }

    /** Returns the triangles that a scene leaves on the screen, back faces included, in the scene's order. */
    public static List<ScreenTriangle> of(Scene scene, View view, Lens lens, RenderSettings settings) {
        List<ScreenTriangle> triangles = new ArrayList<>();
        for (int id = 0; id < scene.instances().size(); id++) {
            PlacedMesh placed = new PlacedMesh(id, scene.instances().get(id), view);
            IntStream.range(0, placed.mesh().primitiveCount())
                    .mapToObj(index -> Primitive.of(placed, index))
                    .forEach(primitive -> triangles.addAll(fan(primitive, lens, settings)));
        }
        return triangles;
    }

    private static List<ScreenTriangle> fan(Primitive primitive, Lens lens, RenderSettings settings) {
        List<Corner> polygon = Outline.of(primitive, lens, settings);
        List<ScreenTriangle> fan = new ArrayList<>();
        for (int i = 2; i < polygon.size(); i++) {
            var triangle = new ScreenTriangle(primitive, polygon.get(0), polygon.get(i - 1), polygon.get(i), lens);
            if (triangle.turn != 0 && !triangle.box.isEmpty()) {
                fan.add(triangle);
            }
        }
        return fan;
    }

    private static Subpixel snap(Corner corner, Lens lens) {
        return Subpixel.nearest(lens.column(corner.projected()), lens.row(corner.projected()));
    }

    public Primitive primitive() {
        return primitive;
    }

    public boolean isBackFace() {
        return primitive.isTriangle() && turn == primitive.owner().handedness();
    }

    Region box() {
        return box;
    }

    /** Returns the part of one row of {@code within} that the triangle may reach. This only saves time. */
    Region rowOf(Region within, int y) {
        double left = within.left();
        double right = within.right();
        Subpixel[] corners = {a, b, c, a};
        for (int edge = 0; edge < 3; edge++) {
            Subpixel from = corners[edge];
            Subpixel to = corners[edge + 1];
            double slope = (to.column() - from.column()) / (to.row() - from.row());
            double middle = from.column() + slope * (y + 0.5 - from.row());
            if (turn * (to.y() - from.y()) < 0) {
                left = Math.max(left, middle - Math.abs(slope) - 1);
            } else if (to.y() != from.y()) {
                right = Math.min(right, middle + Math.abs(slope) + 2);
            }
        }
        return new Region((int) left, y, (int) right, y + 1);
    }

    boolean covers(Subpixel point) {
        return isInside(point, a, b) && isInside(point, b, c) && isInside(point, c, a);
    }

    private boolean isInside(Subpixel point, Subpixel from, Subpixel to) {
        long side = turn * from.area(to, point);
        if (side != 0) {
            return side > 0;
        }
        // Going clockwise, a left edge leads up and a top edge leads right.
        return from.y() == to.y() ? turn * (to.x() - from.x()) > 0 : turn * (to.y() - from.y()) < 0;
    }

    /** Returns the distance along the view axis. */
    public double depthAt(Subpixel point) {
        Vec linear = weightsOverW(point);
        return linear.dot(new Vec(first.depth(), second.depth(), third.depth())) / linear.sum();
    }

    public Fragment fragmentAt(Subpixel point) {
        Vec linear = weightsOverW(point);
        Vec weights = linear.times(1 / linear.sum());
        Subpixel right = new Subpixel(point.x() + Subpixel.PER_PIXEL, point.y());
        Subpixel below = new Subpixel(point.x(), point.y() + Subpixel.PER_PIXEL);
        return new Fragment(
                primitive,
                isBackFace(),
                point,
                ofPrimitive(weights),
                ofPrimitive(derivative(linear, weightsOverW(right).minus(linear))),
                ofPrimitive(derivative(linear, weightsOverW(below).minus(linear))));
    }

    /** Returns each corner's weight divided by its w, up to a common factor. Unlike the weight, it is linear. */
    private Vec weightsOverW(Subpixel point) {
        return new Vec(
                (double) b.area(c, point) / first.projected().z(),
                (double) c.area(a, point) / second.projected().z(),
                (double) a.area(b, point) / third.projected().z());
    }

    /** The quotient rule, for {@code linear / linear.sum()}. */
    private static Vec derivative(Vec linear, Vec slope) {
        return slope.minus(linear.times(slope.sum() / linear.sum())).times(1 / linear.sum());
    }

    /** Turns weights of these corners, which clipping may have made, into weights of the primitive's vertices. */
    private Vec ofPrimitive(Vec weights) {
        return weights.weigh(first.weights(), second.weights(), third.weights());
    }
}
