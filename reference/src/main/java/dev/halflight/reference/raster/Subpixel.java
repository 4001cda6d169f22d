package dev.halflight.reference.raster;

/** A place in the picture, in 1/256 of a pixel from its top-left corner. */
public record Subpixel(long x, long y) {
    static final int PER_PIXEL = 256;

    static Subpixel nearest(double column, double row) {
        return new Subpixel((long) Math.rint(column * PER_PIXEL), (long) Math.rint(row * PER_PIXEL));
    }

    public double column() {
        return (double) x / PER_PIXEL;
    }

    public double row() {
        return (double) y / PER_PIXEL;
    }

    /** Returns twice the signed area of the triangle from here to {@code b} and {@code c}; clockwise is positive. */
    long area(Subpixel b, Subpixel c) {
        return (b.x - x) * (c.y - y) - (b.y - y) * (c.x - x);
    }
}
