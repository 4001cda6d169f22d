package dev.halflight.surface;

import org.joml.Vector3d;

/**
 * Tangents in the manner of MikkTSpace (Mikkelsen, 2008): each triangle's direction of growing u is laid into the plane
 * of each corner's normal, and averaged by angle over the corners that agree in position, normal, coordinates and
 * handedness.
 */
public final class TangentGenerator {
    private final int[] indices;
    private final float[] positions;
    private final float[] normals;
    private final float[] uv;
    private final Faces faces;
    private final int[] welded;
    /** Two rows for each vertex: right-handed, then left-handed. */
    private final float[] tangents;

    private final int[] rowOfCorner;
    private final Vector3d alongU = new Vector3d();
    private final Vector3d alongV = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    private TangentGenerator(int[] indices, float[] positions, float[] normals, float[] uv) {
        this.indices = indices;
        this.positions = positions;
        this.normals = normals;
        this.uv = uv;
        faces = new Faces(positions, indices);
        welded = Welding.firstEqual(positions.length / 3, positions, normals, uv);
        tangents = new float[Math.multiplyExact(8, welded.length)];
        rowOfCorner = new int[indices.length];
    }

    /** Returns unit tangents with their handedness {@code w}, such that {@code w (n x t)} points toward growing v. */
    public static CornerValues of(int[] indices, float[] positions, float[] normals, float[] uv) {
        TangentGenerator generator = new TangentGenerator(indices, positions, normals, uv);
        for (int face = 0; face < indices.length; face += 3) {
            generator.addTriangle(face);
        }
        for (int corner = 0; corner < indices.length; corner++) {
            generator.finishCorner(corner);
        }
        return new CornerValues(generator.tangents, 4, generator.rowOfCorner);
    }

    private void addTriangle(int face) {
        int a = indices[face];
        int b = indices[face + 1];
        int c = indices[face + 2];
        double bu = (double) uv[2 * b] - uv[2 * a];
        double bv = (double) uv[2 * b + 1] - uv[2 * a + 1];
        double cu = (double) uv[2 * c] - uv[2 * a];
        double cv = (double) uv[2 * c + 1] - uv[2 * a + 1];
        double orientation = Math.signum(bu * cv - cu * bv);
        for (int axis = 0; axis < 3; axis++) {
            double toB = (double) positions[3 * b + axis] - positions[3 * a + axis];
            double toC = (double) positions[3 * c + axis] - positions[3 * a + axis];
            alongU.setComponent(axis, orientation * (toB * cv - toC * bv));
            alongV.setComponent(axis, orientation * (toC * bu - toB * cu));
        }
        for (int corner = face; corner < face + 3; corner++) {
            loadNormal(corner);
            boolean leftHanded = normal.cross(alongU, scratch).dot(alongV) < 0;
            double length =
                    alongU.sub(normal.mul(normal.dot(alongU), scratch), scratch).length();
            if (length > 0 && faces.angles[corner] > 0) {
                int row = 2 * welded[indices[corner]] + (leftHanded ? 1 : 0);
                rowOfCorner[corner] = row;
                scratch.mul(faces.angles[corner] / length);
                tangents[4 * row] += (float) scratch.x;
                tangents[4 * row + 1] += (float) scratch.y;
                tangents[4 * row + 2] += (float) scratch.z;
            } else {
                rowOfCorner[corner] = -1;
            }
        }
    }

    /** A corner without a gradient borrows from its vertex; failing that, any direction in the surface will do. */
    private void finishCorner(int corner) {
        if (rowOfCorner[corner] < 0) {
            int right = 2 * welded[indices[corner]];
            rowOfCorner[corner] = Directions.isZero(tangents, 4 * right + 4) ? right : right + 1;
        }
        int at = 4 * rowOfCorner[corner];
        if (tangents[at + 3] != 0) {
            return;
        }
        if (Directions.isZero(tangents, at)) {
            loadNormal(corner);
            boolean alongX = Math.abs(normal.x) > 0.9;
            tangents[at] = alongX ? (float) normal.z : 0;
            tangents[at + 1] = alongX ? 0 : (float) -normal.z;
            tangents[at + 2] = (float) (alongX ? -normal.x : normal.y);
        }
        Directions.normalize(tangents, at);
        tangents[at + 3] = rowOfCorner[corner] % 2 == 0 ? 1 : -1;
    }

    private void loadNormal(int corner) {
        boolean flat = Directions.isZero(normals, 3 * indices[corner]);
        float[] source = flat ? faces.normals : normals;
        int at = flat ? corner - corner % 3 : 3 * indices[corner];
        normal.set(source[at], source[at + 1], source[at + 2]);
    }
}
