package dev.halflight.reference.texture;

import dev.halflight.reference.math.Vec;
import org.joml.Matrix3x2fc;

/** Texture coordinates (u, v, 0), and how they change from one pixel to the next. */
public record Footprint(Vec uv, Vec perColumn, Vec perRow) {
    /** Returns a footprint without extent, which reads the largest level. */
    public static Footprint point(double u, double v) {
        return new Footprint(new Vec(u, v, 0), Vec.ZERO, Vec.ZERO);
    }

    Footprint transformed(Matrix3x2fc m) {
        Vec alongU = new Vec(m.m00(), m.m01(), 0);
        Vec alongV = new Vec(m.m10(), m.m11(), 0);
        return new Footprint(
                uv.weigh(alongU, alongV, Vec.ZERO).plus(new Vec(m.m20(), m.m21(), 0)),
                perColumn.weigh(alongU, alongV, Vec.ZERO),
                perRow.weigh(alongU, alongV, Vec.ZERO));
    }

    /** Returns log2 of the longer side, in texels. */
    double levelOfDetail(int width, int height) {
        Vec size = new Vec(width, height, 0);
        double longer =
                Math.max(perColumn.times(size).length(), perRow.times(size).length());
        return Math.log(longer) / Math.log(2);
    }
}
