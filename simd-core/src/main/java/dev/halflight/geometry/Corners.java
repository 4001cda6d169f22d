package dev.halflight.geometry;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.shader.Lanes;
import java.util.Arrays;

/**
 * Assembles the loaded {@link Vertices} into up to 64 triangles, one to a lane. A primitive is three bytes of an int,
 * which number its vertices; a line repeats its second, and a point its only one.
 */
public final class Corners {
    private static final int AXIS = Clusters.MAX_SIZE;
    private static final int CORNER = 3 * AXIS;
    private static final Ints VALUES = Ints.named("corners");
    private static final int[] SEPARATE_TRIANGLES = new int[Clusters.MAX_SIZE];

    static {
        Arrays.setAll(SEPARATE_TRIANGLES, piece -> 3 * piece * 0x010101 + 0x020100);
    }

    final Vertices vertices;

    private final int[] values;
    private int[] primitives = SEPARATE_TRIANGLES;
    private int first;

    public Corners(Context context) {
        vertices = new Vertices(context);
        values = VALUES.bind(context, new int[3 * CORNER]);
    }

    /** Returns, in a kernel, a corner's sub-pixels from the frame's centre along an axis. */
    public static IntLanes snapped(IntLanes lane, int corner, int axis) {
        return VALUES.load(lane.add(corner * CORNER + axis * AXIS));
    }

    public static IntLanes snapped(IntLanes lane, IntLanes corner, int axis) {
        return snapped(lane.add(corner.mul(CORNER)), 0, axis);
    }

    /** Returns, in a kernel, a corner's stored depth or its 1 / w, whichever was assembled. */
    public static Lanes scalar(IntLanes lane, int corner) {
        return snapped(lane, corner, 2).asFloat();
    }

    /** Fills {@code list} with the numbers of the set bits, and returns how many there are. */
    public static int list(long bits, int[] list) {
        int length = 0;
        for (long left = bits; left != 0; left &= left - 1) {
            list[length++] = Long.numberOfTrailingZeros(left);
        }
        return length;
    }

    /** Transforms and projects a cluster's vertices. */
    public void load(View view, Clusters mesh, int cluster, int instance) {
        primitives = mesh.primitives();
        first = mesh.firstPrimitive(cluster);
        vertices.transform(mesh, cluster, instance);
        vertices.snap(view, mesh.vertexCount(cluster), false);
    }

    /** Projects the pieces that have been put in the clip-space vertices. */
    void loadPieces(View view, int count) {
        primitives = SEPARATE_TRIANGLES;
        first = 0;
        vertices.snap(view, 3 * count, true);
    }

    /** Returns the loaded vertex at a corner of a loaded primitive. */
    int vertexOf(int primitive, int corner) {
        return primitives[first + primitive] >> 8 * corner & 255;
    }

    /** Assembles x and y of the first {@code count} primitives. */
    public void assembleAll(int count) {
        int[] screen = vertices.screen;
        for (int lane = 0; lane < count; lane++) {
            int primitive = primitives[first + lane];
            copyPlace(screen, primitive & 255, lane);
            copyPlace(screen, primitive >> 8 & 255, lane + CORNER);
            copyPlace(screen, primitive >> 16 & 255, lane + 2 * CORNER);
        }
    }

    /** Assembles x, y and the stored depth of the listed primitives. */
    public void assembleWithDepth(int[] list, int count) {
        assemble(list, count, Vertices.DEPTH);
    }

    /** Assembles x, y and 1 / w of the listed primitives. */
    public void assembleWithInverseW(int[] list, int count) {
        assemble(list, count, Vertices.INVERSE_W);
    }

    private void assemble(int[] list, int count, int scalar) {
        int[] screen = vertices.screen;
        for (int lane = 0; lane < count; lane++) {
            int primitive = primitives[first + list[lane]];
            copy(screen, primitive & 255, lane, scalar);
            copy(screen, primitive >> 8 & 255, lane + CORNER, scalar);
            copy(screen, primitive >> 16 & 255, lane + 2 * CORNER, scalar);
        }
    }

    private void copy(int[] screen, int vertex, int to, int scalar) {
        values[to + 2 * AXIS] = screen[vertex + scalar];
        copyPlace(screen, vertex, to);
    }

    private void copyPlace(int[] screen, int vertex, int to) {
        values[to] = screen[vertex];
        values[to + AXIS] = screen[vertex + Vertices.FIELD];
    }
}
