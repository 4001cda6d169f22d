package dev.halflight.surface;

/** Each triangle's unit normal and its three angles. All are zero for a triangle without area. */
final class Faces {
    /** x, y, z by triangle. */
    final float[] normals;
    /** Radians by corner. */
    final float[] angles;

    Faces(float[] positions, int[] indices) {
        normals = new float[indices.length];
        angles = new float[indices.length];
        for (int corner = 0; corner < indices.length; corner += 3) {
            measure(positions, 3 * indices[corner], 3 * indices[corner + 1], 3 * indices[corner + 2], corner);
        }
    }

    /** Works in double, where no product of floats overflows or vanishes. */
    private void measure(float[] p, int a, int b, int c, int corner) {
        double ux = (double) p[b] - p[a];
        double uy = (double) p[b + 1] - p[a + 1];
        double uz = (double) p[b + 2] - p[a + 2];
        double vx = (double) p[c] - p[a];
        double vy = (double) p[c + 1] - p[a + 1];
        double vz = (double) p[c + 2] - p[a + 2];
        double x = uy * vz - uz * vy;
        double y = uz * vx - ux * vz;
        double z = ux * vy - uy * vx;
        double twiceArea = Math.sqrt(x * x + y * y + z * z);
        if (twiceArea > 0) {
            double scale = 1 / twiceArea;
            normals[corner] = (float) (x * scale);
            normals[corner + 1] = (float) (y * scale);
            normals[corner + 2] = (float) (z * scale);
            double uv = ux * vx + uy * vy + uz * vz;
            angles[corner] = angle(twiceArea, uv);
            angles[corner + 1] = angle(twiceArea, ux * ux + uy * uy + uz * uz - uv);
            angles[corner + 2] = angle(twiceArea, vx * vx + vy * vy + vz * vz - uv);
        }
    }

    /**
     * Returns atan2 for a positive sine, within 5e-5 (Abramowitz and Stegun, 4.4.47). Unlike the JDK's, it is the same
     * on every machine, and it is several times quicker.
     */
    private static float angle(double sine, double cosine) {
        double size = Math.abs(cosine);
        // The tangent of the angle's distance from 45 degrees, which needs no branch to stay within [-1, 1].
        double t = (sine - size) / (sine + size);
        double s = t * t;
        double fromDiagonal = t * (0.9998660 + s * (-0.3302995 + s * (0.1801410 + s * (-0.0851330 + s * 0.0208351))));
        // The series ends just beyond a quarter of pi; starting from there keeps the thinnest angle positive.
        double acute = 0.78541 + fromDiagonal;
        return (float) (Math.PI / 2 - Math.copySign(Math.PI / 2 - acute, cosine));
    }
}
