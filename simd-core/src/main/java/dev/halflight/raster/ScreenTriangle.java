package dev.halflight.raster;

import dev.halflight.geometry.Corners;
import dev.halflight.geometry.View;
import dev.halflight.kernel.IntLanes;
import dev.halflight.shader.Lanes;

/** A kernel's view of a triangle in each lane, projected and snapped to sub-pixels from the frame's centre. */
public final class ScreenTriangle {
    private final IntLanes[][] snapped = new IntLanes[3][2];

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

    /** Describes the assembled {@link Corners} from {@code lane} on. */
    public ScreenTriangle(IntLanes lane) {
        for (int corner = 0; corner < 3; corner++) {
            for (int axis = 0; axis < 2; axis++) {
                snapped[corner][axis] = Corners.snapped(lane, corner, axis);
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

    IntLanes least(int axis) {
        return snapped[0][axis].min(snapped[1][axis]).min(snapped[2][axis]);
    }

    IntLanes greatest(int axis) {
        return snapped[0][axis].max(snapped[1][axis]).max(snapped[2][axis]);
    }

    /** Returns the first active pixel of the tile, along an axis, that has a sample between the corners. */
    IntLanes firstPixel(Samples samples, int axis) {
        IntLanes bias =
                IntLanes.of(View.SUBPIXELS - 1 - samples.y(samples.count() - 1)).sub(Tile.cornerOf(axis));
        return least(axis).add(bias).shiftRight(View.SUBPIXEL_BITS).max(Tile.activeStart(axis));
    }

    /** Returns the last such pixel, which is before the first if there is none. */
    IntLanes lastPixel(Samples samples, int axis) {
        IntLanes bias = Tile.cornerOf(axis).add(samples.y(0));
        return greatest(axis)
                .sub(bias)
                .shiftRight(View.SUBPIXEL_BITS)
                .min(Tile.activeEnd(axis).sub(1));
    }

    private IntLanes side(int corner, int axis) {
        return snapped[corner][axis].sub(snapped[0][axis]);
    }
}
