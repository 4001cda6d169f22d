package dev.halflight.raster;

import dev.halflight.geometry.Corners;
import dev.halflight.geometry.View;
import dev.halflight.kernel.IntLanes;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import dev.halflight.shader.Vec3;

/** A kernel's view of a triangle in each lane, projected and snapped to sub-pixels from the frame's centre. */
public final class ScreenTriangle {
    private final Vec3[] clip = new Vec3[3];
    private final Lanes[] inverseW = new Lanes[3];
    private final IntLanes[][] snapped = new IntLanes[3][2];
    private final Lanes perspective;
    private final Lanes area;
    private final Lanes pixelsOverArea;

    /** A linear function of the screen: its value at the first corner, and its change for each pixel. */
    public record Plane(Lanes origin, Lanes perX, Lanes perY) {}

    /** How the weights of the second and third corners change for each pixel. */
    public record Gradients(Lanes secondPerX, Lanes secondPerY, Lanes thirdPerX, Lanes thirdPerY) {
        public Plane planeThrough(Lanes first, Lanes second, Lanes third) {
            Lanes toSecond = second.sub(first);
            Lanes toThird = third.sub(first);
            return new Plane(
                    first,
                    toSecond.mul(secondPerX).add(toThird.mul(thirdPerX)),
                    toSecond.mul(secondPerY).add(toThird.mul(thirdPerY)));
        }
    }

    /** Describes the loaded {@link Corners} from {@code lane} on. */
    public ScreenTriangle(IntLanes lane, Lanes perspective) {
        this.perspective = perspective;
        for (int corner = 0; corner < 3; corner++) {
            clip[corner] = Corners.inClipSpace(lane, corner);
            inverseW[corner] = Lanes.ONE.div(View.w(clip[corner].z(), perspective));
            for (int axis = 0; axis < 2; axis++) {
                snapped[corner][axis] = IntLanes.round(clip[corner].get(axis).mul(inverseW[corner]));
            }
        }
        // The wrapped int is exact where the true value fits; elsewhere floats are close enough and have its sign.
        IntLanes wrapped = side(1, 0).mul(side(2, 1)).sub(side(2, 0).mul(side(1, 1)));
        Lanes estimate = side(1, 0)
                .toFloat()
                .mul(side(2, 1).toFloat())
                .sub(side(2, 0).toFloat().mul(side(1, 1).toFloat()));
        area = estimate.abs().lessThan(0x1p30).select(wrapped.toFloat(), estimate);
        pixelsOverArea = Lanes.of(View.SUBPIXELS).div(area);
    }

    /** Returns a corner's x (axis 0) or y (axis 1). */
    public IntLanes snapped(int corner, int axis) {
        return snapped[corner][axis];
    }

    public Lanes inverseW(int corner) {
        return inverseW[corner];
    }

    /** Returns twice the area in square sub-pixels. It is negative where the corners run counter-clockwise. */
    public Lanes area() {
        return area;
    }

    public Gradients gradients() {
        return new Gradients(
                side(2, 1).toFloat().mul(pixelsOverArea),
                side(2, 0).toFloat().mul(pixelsOverArea.negate()),
                side(1, 1).toFloat().mul(pixelsOverArea.negate()),
                side(1, 0).toFloat().mul(pixelsOverArea));
    }

    Plane depth() {
        return gradients().planeThrough(depthAt(0), depthAt(1), depthAt(2));
    }

    /** Returns where all corners have a {@code d} of at least {@code nearD} and lie within {@code guardBand}. */
    Mask isInside(Lanes nearD, Lanes guardBand) {
        Mask inside = isInside(0, nearD, guardBand);
        return inside.and(isInside(1, nearD, guardBand)).and(isInside(2, nearD, guardBand));
    }

    Mask reaches(Lanes nearD) {
        return clip[0].z()
                .atLeast(nearD)
                .or(clip[1].z().atLeast(nearD))
                .or(clip[2].z().atLeast(nearD));
    }

    private Mask isInside(int corner, Lanes nearD, Lanes guardBand) {
        Lanes x = clip[corner].x().mul(inverseW[corner]);
        Lanes y = clip[corner].y().mul(inverseW[corner]);
        return clip[corner].z().atLeast(nearD).and(x.abs().add(y.abs()).lessThan(guardBand));
    }

    private Lanes depthAt(int corner) {
        return View.z(clip[corner].z(), perspective).mul(inverseW[corner]);
    }

    private IntLanes side(int corner, int axis) {
        return snapped[corner][axis].sub(snapped[0][axis]);
    }
}
