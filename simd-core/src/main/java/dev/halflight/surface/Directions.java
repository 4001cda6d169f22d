package dev.halflight.surface;

/** Vectors of three floats inside a longer array. */
public final class Directions {
    private Directions() {}

    /** Scales the vector that starts at {@code at} to unit length, or makes it zero if it has no direction. */
    public static void normalize(float[] vectors, int at) {
        // In double no float's square overflows.
        double x = vectors[at];
        double y = vectors[at + 1];
        double z = vectors[at + 2];
        double squared = x * x + y * y + z * z;
        // Leaving unit vectors alone makes a mesh rebuilt from another's normals identical to it.
        if (!(Math.abs(squared - 1) <= 0x1p-22)) {
            boolean usable = squared > 0 && squared < Double.POSITIVE_INFINITY;
            double scale = 1 / Math.sqrt(squared);
            vectors[at] = usable ? (float) (x * scale) : 0;
            vectors[at + 1] = usable ? (float) (y * scale) : 0;
            vectors[at + 2] = usable ? (float) (z * scale) : 0;
        }
    }

    /** Normalizes, in place, the first three numbers of every {@code stride}. */
    public static float[] normalizeAll(float[] vectors, int stride) {
        for (int at = 0; at + 2 < vectors.length; at += stride) {
            normalize(vectors, at);
        }
        return vectors;
    }

    public static boolean isZero(float[] vectors, int at) {
        return vectors[at] == 0 && vectors[at + 1] == 0 && vectors[at + 2] == 0;
    }
}
