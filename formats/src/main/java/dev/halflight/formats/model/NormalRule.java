package dev.halflight.formats.model;

import dev.halflight.surface.CornerValues;
import dev.halflight.surface.Directions;
import dev.halflight.surface.NormalGenerator;
import dev.halflight.surface.VertexArrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What becomes of triangles' normals. A zero or non-finite normal in a file counts as missing. */
public enum NormalRule {
    AUTO,
    SMOOTH,
    FLAT;

    /** Keeps the edges of a 45° chamfer, and rounds a cylinder of ten sides. */
    private static final double CREASE_DEGREES = 40;

    /** Normalizes the normals of lines or points, and drops them if none is usable. */
    public static void applyToMarks(VertexArrays marks) {
        if (marks.normals != null && missingCorners(marks.normals, marks.indices) == marks.indices.length) {
            marks.normals = null;
        }
    }

    /** For a format that is flat where it has no normals. */
    public void applyOrFlat(VertexArrays triangles) {
        apply(triangles, () -> null);
    }

    /** For a format that has no rule of its own. */
    public void applyOrCrease(VertexArrays triangles) {
        apply(triangles, () -> NormalGenerator.byCrease(triangles.positions, triangles.indices, CREASE_DEGREES));
    }

    /** {@code formatRule} gives the normals of each corner if the file lacks any, or null to leave those flat. */
    public void apply(VertexArrays triangles, Supplier<@Nullable CornerValues> formatRule) {
        int corners = triangles.indices.length;
        int missing = this == FLAT || triangles.normals == null
                ? corners
                : missingCorners(triangles.normals, triangles.indices);
        if (missing == corners) {
            triangles.normals = null;
            triangles.tangents = null;
        }
        if (missing > 0 && this != FLAT) {
            CornerValues generated = this == SMOOTH
                    ? NormalGenerator.byCrease(triangles.positions, triangles.indices, 180)
                    : formatRule.get();
            if (generated != null) {
                fillIn(triangles, generated);
            }
        }
    }

    private static void fillIn(VertexArrays triangles, CornerValues generated) {
        float[] normals = triangles.splitBy(generated);
        float[] given = triangles.normals;
        for (int at = 0; given != null && at < given.length; at += 3) {
            if (!Directions.isZero(given, at)) {
                System.arraycopy(given, at, normals, at, 3);
            }
        }
        triangles.normals = normals;
    }

    /** Normalizes in place, and counts the corners that are left with zero. */
    private static int missingCorners(float[] normals, int[] indices) {
        boolean anyZero = false;
        for (int at = 0; at < normals.length; at += 3) {
            Directions.normalize(normals, at);
            anyZero |= Directions.isZero(normals, at);
        }
        int missing = 0;
        for (int corner = 0; anyZero && corner < indices.length; corner++) {
            missing += Directions.isZero(normals, 3 * indices[corner]) ? 1 : 0;
        }
        return missing;
    }
}
