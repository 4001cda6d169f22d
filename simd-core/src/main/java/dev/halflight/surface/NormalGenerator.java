package dev.halflight.surface;

import java.util.Arrays;

/**
 * Vertex normals as the mean of the faces' normals, weighted by corner angle (Thürmer and Wüthrich, 1998). The corners
 * around a point fall into fans that share a normal. Time is linear in the corners, however many meet at a point.
 */
public final class NormalGenerator {
    /** How many other faces on an edge each face is compared with; a closed surface has one, a doubled one three. */
    private static final int FACES_ON_AN_EDGE = 3;

    private final Faces faces;
    private final int[] pointOfCorner;
    private final int pointCount;
    /** By point, and then one row for each further fan. */
    private float[] sums;

    private int rows;

    private NormalGenerator(float[] positions, int[] pointOfCorner) {
        this.faces = new Faces(positions, pointOfCorner);
        this.pointOfCorner = pointOfCorner;
        pointCount = positions.length / 3;
        rows = pointCount;
        sums = new float[positions.length];
    }

    /** Joins vertices at equal positions, and smooths over each edge that bends by at most {@code creaseDegrees}. */
    public static CornerValues byCrease(float[] positions, int[] indices, double creaseDegrees) {
        NormalGenerator generator = new NormalGenerator(positions, welded(positions, indices));
        generator.accumulate(generator.pointOfCorner);
        return generator.finish(creaseDegrees >= 180 ? generator.pointOfCorner : generator.splitCreases(creaseDegrees));
    }

    /**
     * Smooths over the triangles that share a vertex and a group. Those of group 0 get zero normals, which stand for
     * the face's.
     */
    public static CornerValues byGroup(float[] positions, int[] indices, int[] groupOfTriangle) {
        NormalGenerator generator = new NormalGenerator(positions, indices);
        PairNumbers fans = new PairNumbers();
        int[] groupOfPoint = new int[generator.pointCount];
        int[] rowOfCorner = new int[indices.length];
        for (int corner = 0; corner < indices.length; corner++) {
            int point = indices[corner];
            int group = groupOfTriangle[corner / 3];
            if (group == 0) {
                generator.faces.angles[corner] = 0;
            } else if (groupOfPoint[point] == 0) {
                groupOfPoint[point] = group;
            }
            rowOfCorner[corner] = group != 0 && group == groupOfPoint[point]
                    ? point
                    : generator.pointCount + fans.numberOf(group == 0 ? 0 : point, group);
        }
        generator.rows += fans.size();
        generator.sums = new float[3 * generator.rows];
        generator.accumulate(rowOfCorner);
        return generator.finish(rowOfCorner);
    }

    private static int[] welded(float[] positions, int[] indices) {
        int[] first = Welding.firstEqual(positions.length / 3, positions);
        int unique = 0;
        while (unique < first.length && first[unique] == unique) {
            unique++;
        }
        if (unique == first.length) {
            return indices;
        }
        int[] welded = new int[indices.length];
        for (int corner = 0; corner < indices.length; corner++) {
            welded[corner] = first[indices[corner]];
        }
        return welded;
    }

    private void accumulate(int[] rowOfCorner) {
        for (int corner = 0; corner < rowOfCorner.length; corner++) {
            add(corner, rowOfCorner[corner]);
        }
        normalize(0, rows);
    }

    private void add(int corner, int row) {
        int face = corner - corner % 3;
        float angle = faces.angles[corner];
        sums[3 * row] += angle * faces.normals[face];
        sums[3 * row + 1] += angle * faces.normals[face + 1];
        sums[3 * row + 2] += angle * faces.normals[face + 2];
    }

    private void normalize(int fromRow, int toRow) {
        for (int row = fromRow; row < toRow; row++) {
            Directions.normalize(sums, 3 * row);
        }
    }

    private CornerValues finish(int[] rowOfCorner) {
        return new CornerValues(sums.length == 3 * rows ? sums : Arrays.copyOf(sums, 3 * rows), 3, rowOfCorner);
    }

    /** Returns each corner's row, after giving every fan at a crease one of its own. */
    private int[] splitCreases(double creaseDegrees) {
        // Faces within half the angle of their mean are within the angle of each other, and most points end here.
        float halfCosine = cosine(creaseDegrees / 2);
        int[] lastCorner = null;
        for (int corner = 0; corner < pointOfCorner.length; corner++) {
            if (faces.angles[corner] > 0 && dotWithFace(corner, sums, 3 * pointOfCorner[corner]) < halfCosine) {
                lastCorner = lastCorner == null ? new int[pointCount] : lastCorner;
                lastCorner[pointOfCorner[corner]] = -1;
            }
        }
        return lastCorner == null ? pointOfCorner : splitMarked(lastCorner, cosine(creaseDegrees));
    }

    /** {@code lastCorner} is -1 at the points to look at, and 0 elsewhere. */
    private int[] splitMarked(int[] lastCorner, float creaseCosine) {
        // Each marked point's corners form a list. Links are a corner plus one, and -1 at the end.
        int[] earlierCorner = new int[pointOfCorner.length];
        for (int corner = 0; corner < pointOfCorner.length; corner++) {
            int point = pointOfCorner[corner];
            if (lastCorner[point] != 0 && faces.angles[corner] > 0) {
                earlierCorner[corner] = lastCorner[point];
                lastCorner[point] = corner + 1;
            }
        }
        int[] rowOfCorner = pointOfCorner.clone();
        Fans fans = new Fans(creaseCosine);
        for (int point = 0; point < pointCount; point++) {
            if (lastCorner[point] != 0) {
                fans.clear();
                for (int link = lastCorner[point]; link > 0; link = earlierCorner[link - 1]) {
                    fans.join(link - 1);
                }
                fans.assignRows(point, rowOfCorner);
            }
        }
        return rowOfCorner;
    }

    /** Leaves a little room, so that rounding does not part the faces of one plane. */
    private static float cosine(double degrees) {
        return (float) StrictMath.cos(Math.toRadians(degrees)) - 0x1p-21f;
    }

    private float dotWithFace(int corner, float[] vectors, int at) {
        int face = corner - corner % 3;
        float[] n = faces.normals;
        return n[face] * vectors[at] + n[face + 1] * vectors[at + 1] + n[face + 2] * vectors[at + 2];
    }

    /** A union-find over the corners at one point. Member {@code m} has the edges {@code 2 m} and {@code 2 m + 1}. */
    private final class Fans {
        private final float creaseCosine;
        /** The latest edge that leads to each point, plus one. */
        private final int[] edgeTo = new int[pointCount];

        private int[] corners = new int[16];
        private int[] parents = new int[16];
        private int[] earlierEdges = new int[32];
        private int size;

        Fans(float creaseCosine) {
            this.creaseCosine = creaseCosine;
        }

        void clear() {
            for (int edge = 0; edge < 2 * size; edge++) {
                edgeTo[farEnd(edge)] = 0;
            }
            size = 0;
        }

        void join(int corner) {
            if (size == corners.length) {
                corners = Arrays.copyOf(corners, 2 * size);
                parents = Arrays.copyOf(parents, 2 * size);
                earlierEdges = Arrays.copyOf(earlierEdges, 4 * size);
            }
            int member = size++;
            corners[member] = corner;
            parents[member] = member;
            for (int edge = 2 * member; edge < 2 * size; edge++) {
                int link = edgeTo[farEnd(edge)];
                earlierEdges[edge] = link;
                edgeTo[farEnd(edge)] = edge + 1;
                for (int tries = 0; link > 0 && tries < FACES_ON_AN_EDGE; tries++) {
                    int other = (link - 1) / 2;
                    if (dotWithFace(corner, faces.normals, corners[other] - corners[other] % 3) >= creaseCosine) {
                        int one = root(member);
                        int another = root(other);
                        parents[Math.max(one, another)] = Math.min(one, another);
                    }
                    link = earlierEdges[link - 1];
                }
            }
        }

        /** A root is the first member of its fan, so it gets its row before the others ask for it. */
        void assignRows(int point, int[] rowOfCorner) {
            Arrays.fill(sums, 3 * point, 3 * point + 3, 0);
            int firstNewRow = rows;
            for (int member = 0; member < size; member++) {
                int root = root(member);
                int row = member == 0 ? point : root == member ? newRow() : rowOfCorner[corners[root]];
                rowOfCorner[corners[member]] = row;
                add(corners[member], row);
            }
            normalize(point, point + 1);
            normalize(firstNewRow, rows);
        }

        private int newRow() {
            if (3 * rows == sums.length) {
                sums = Arrays.copyOf(sums, 3 * (rows + rows / 2 + 1));
            }
            return rows++;
        }

        private int farEnd(int edge) {
            int corner = corners[edge / 2];
            return pointOfCorner[corner - corner % 3 + (corner + 1 + edge % 2) % 3];
        }

        private int root(int member) {
            int root = member;
            while (parents[root] != root) {
                parents[root] = parents[parents[root]];
                root = parents[root];
            }
            return root;
        }
    }
}
