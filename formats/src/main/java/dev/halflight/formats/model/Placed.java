package dev.halflight.formats.model;

import dev.halflight.formats.input.BadInput;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * Positions that floats hold well, and the transform back to the file's coordinates. Most models stay as they are; one
 * far from the origin is centred, and one of extreme size is scaled by a power of two.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Placed(float[] positions, Matrix4dc fileFromMesh) {
    /** At this many times its size from the origin, a model has lost six of a float's 24 bits. */
    private static final double FAR = 64;

    private static final int EXTREME_EXPONENT = 16;
    /** Beyond this, a transform's determinant leaves the range of a double. */
    private static final double LARGEST = 1e100;

    /** Places the vertices that {@code indexLists} use; the others may be anything, and become zero. */
    public static Placed of(double[] xyz, int[]... indexLists) {
        boolean[] used = used(xyz.length / 3, indexLists);
        Box box = new Box();
        for (int vertex = 0; vertex < used.length; vertex++) {
            if (used[vertex]) {
                box.add(vertex, xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
            }
        }
        Matrix4d fileFromMesh = box.fileFromMesh();
        double scale = 1 / fileFromMesh.m00();
        float[] positions = new float[xyz.length];
        for (int vertex = 0; vertex < used.length; vertex++) {
            if (used[vertex]) {
                positions[3 * vertex] = (float) ((xyz[3 * vertex] - fileFromMesh.m30()) * scale);
                positions[3 * vertex + 1] = (float) ((xyz[3 * vertex + 1] - fileFromMesh.m31()) * scale);
                positions[3 * vertex + 2] = (float) ((xyz[3 * vertex + 2] - fileFromMesh.m32()) * scale);
            }
        }
        return new Placed(positions, fileFromMesh);
    }

    /** The same for a file of floats, whose array is kept if it can be. */
    public static Placed of(float[] xyz, int[]... indexLists) {
        boolean[] used = used(xyz.length / 3, indexLists);
        Box box = new Box();
        for (int vertex = 0; vertex < used.length; vertex++) {
            if (used[vertex]) {
                box.add(vertex, xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
            } else {
                Arrays.fill(xyz, 3 * vertex, 3 * vertex + 3, 0);
            }
        }
        Matrix4d fileFromMesh = box.fileFromMesh();
        return fileFromMesh.equals(new Matrix4d()) ? new Placed(xyz, fileFromMesh) : of(widened(xyz), indexLists);
    }

    public static double[] widened(float[] values) {
        double[] wide = new double[values.length];
        for (int i = 0; i < wide.length; i++) {
            wide[i] = values[i];
        }
        return wide;
    }

    private static boolean[] used(int vertexCount, int[][] indexLists) {
        boolean[] used = new boolean[vertexCount];
        for (int[] indices : indexLists) {
            for (int index : indices) {
                used[index] = true;
            }
        }
        return used;
    }

    private static final class Box {
        private double minX = Double.POSITIVE_INFINITY;
        private double minY = minX;
        private double minZ = minX;
        private double maxX = Double.NEGATIVE_INFINITY;
        private double maxY = maxX;
        private double maxZ = maxX;

        void add(int vertex, double x, double y, double z) {
            if (!(x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ)) {
                grow(vertex, x, y, z);
            }
        }

        private void grow(int vertex, double x, double y, double z) {
            if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) < LARGEST)) {
                throw new BadInput(
                        "vertex " + (vertex + 1),
                        "its position (" + x + ", " + y + ", " + z + ") must be finite and below " + LARGEST);
            }
            minX = Math.min(minX, x);
            maxX = Math.max(maxX, x);
            minY = Math.min(minY, y);
            maxY = Math.max(maxY, y);
            minZ = Math.min(minZ, z);
            maxZ = Math.max(maxZ, z);
        }

        Matrix4d fileFromMesh() {
            Matrix4d fileFromMesh = new Matrix4d();
            if (minX > maxX) {
                return fileFromMesh;
            }
            Vector3d centre = new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5);
            double size = Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
            if (Math.abs(centre.get(centre.maxComponent())) > FAR * size) {
                fileFromMesh.translation(centre);
            }
            int exponent = Math.getExponent(size);
            boolean extreme = size > 1 / LARGEST && Math.abs(exponent) > EXTREME_EXPONENT;
            return extreme ? fileFromMesh.scale(Math.scalb(1.0, exponent)) : fileFromMesh;
        }
    }
}
