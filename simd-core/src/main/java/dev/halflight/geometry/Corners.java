package dev.halflight.geometry;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Compaction;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.kernel.Shuffles;
import dev.halflight.shader.Lanes;
import java.util.Arrays;

/**
 * A list of up to 64 primitives, one to a lane, and the values of the loaded {@link Vertices} at their corners. A
 * primitive is three bytes of an int, which number its vertices; a line repeats its second, and a point its only one.
 */
public final class Corners {
    private static final int FIELD = Clusters.MAX_SIZE + KernelBuilder.BLOCK;
    private static final int CORNER = 3 * FIELD;
    /** For each corner x, y and a scalar; then the list, and the number of vertices. */
    private static final Ints VALUES = Ints.named("corners");

    private static final int LIST = 3 * CORNER;
    private static final int VERTEX_COUNT = LIST + FIELD;
    private static final Kernel PLACES = new Kernel("Assemble", Corners::assemblePlaces);
    private static final Kernel[] ATTRIBUTES = new Kernel[Vertices.MAX_ATTRIBUTE_WIDTH + 1];

    static {
        Arrays.setAll(ATTRIBUTES, width -> new Kernel("AssembleAttribute", k -> assembleAttribute(k, width)));
    }

    final Vertices vertices;

    private final Context context;
    private final int[] values;
    private int count;

    public Corners(Context context) {
        this.context = context;
        vertices = new Vertices(context);
        values = VALUES.bind(context, new int[VERTEX_COUNT + 1]);
    }

    /** Returns, in a kernel, a corner's sub-pixels from the frame's centre along an axis. */
    public static IntLanes snapped(IntLanes lane, int corner, int axis) {
        return VALUES.load(lane.add(corner * CORNER + axis * FIELD));
    }

    public static IntLanes snapped(IntLanes lane, IntLanes corner, int axis) {
        return snapped(lane.add(corner.mul(CORNER)), 0, axis);
    }

    /** Returns, in a kernel, a corner's stored depth or its 1 / w, whichever was assembled. */
    public static Lanes scalar(IntLanes lane, int corner) {
        return snapped(lane, corner, 2).asFloat();
    }

    /** Moves, in a kernel, some lanes of the list and of its assembled corners toward the front. */
    public static void compact(Compaction kept, IntLanes lane) {
        for (int field = 0; field <= LIST; field += FIELD) {
            kept.append(VALUES, field, VALUES.load(lane.add(field)));
        }
    }

    /** Transforms and projects a cluster's vertices, and lists all its primitives. */
    public void load(Clusters mesh, int cluster, int instance) {
        vertices.project(mesh, cluster, instance);
        list(mesh.primitives(), mesh.firstPrimitive(cluster), mesh.size(cluster));
    }

    /** Projects and lists the pieces that have been put in the clip-space vertices. */
    void loadPieces(int pieceCount) {
        vertices.projectPieces(3 * pieceCount);
        count = pieceCount;
        for (int piece = 0; piece < pieceCount; piece++) {
            values[LIST + piece] = 3 * piece * 0x010101 + 0x020100;
        }
    }

    /** Replaces the list. */
    public void list(int[] primitives, int first, int length) {
        System.arraycopy(primitives, first, values, LIST, length);
        count = length;
    }

    public void copyList(int[] target, int at) {
        System.arraycopy(values, LIST, target, at, count);
    }

    /** Returns the length of the list. */
    public int count() {
        return count;
    }

    /** Shortens the list, once it has been compacted. */
    public void keepFirst(int length) {
        count = length;
    }

    /** Repeats the list's first primitive up to a whole number of blocks, so that no lane works on stale values. */
    public void padList() {
        Arrays.fill(values, LIST + count, LIST + KernelBuilder.padded(count), values[LIST]);
    }

    int primitive(int lane) {
        return values[LIST + lane];
    }

    void setPrimitive(int lane, int primitive) {
        values[LIST + lane] = primitive;
    }

    /** Assembles x, y and the stored depth. */
    public void assembleWithDepth() {
        run(PLACES, vertices.count(), Vertices.DEPTH, count);
    }

    /** Assembles x, y and 1 / w, for the padded list. */
    public void assembleWithInverseW() {
        run(PLACES, vertices.count(), Vertices.INVERSE_W, KernelBuilder.padded(count));
    }

    /** Puts an attribute of a cluster in some channels, for the padded list: all first corners, all second, all third. */
    public void assemble(Clusters mesh, int cluster, float[] attribute, int width, int channel) {
        vertices.loadAttribute(mesh, cluster, attribute, width);
        run(ATTRIBUTES[width], mesh.vertexCount(cluster), channel * Channels.STRIDE, KernelBuilder.padded(count));
    }

    private void run(Kernel kernel, int vertexCount, int first, int lanes) {
        values[VERTEX_COUNT] = vertexCount;
        // Narrower vectors need too many permutes to beat scalar loads.
        if (context.lanes() >= 8) {
            kernel.run(context, first, lanes);
        } else {
            kernel.runScalar(context, first, lanes);
        }
    }

    private static void assemblePlaces(KernelBuilder k) {
        IntLanes[] fields = {IntLanes.ZERO, IntLanes.of(Vertices.FIELD), k.first()};
        assemble(
                k,
                fields,
                (lane, corner, field, value) -> k.store(VALUES, lane.add(corner * CORNER + field * FIELD), value));
    }

    private static void assembleAttribute(KernelBuilder k, int width) {
        IntLanes target = k.first();
        IntLanes count = k.count();
        IntLanes[] fields = new IntLanes[width];
        Arrays.setAll(fields, field -> IntLanes.of(Vertices.ATTRIBUTE + field * Vertices.FIELD));
        assemble(
                k,
                fields,
                (lane, corner, field, value) ->
                        Channels.store(k, field, target.add(count.mul(corner)).add(lane), value.asFloat()));
    }

    private interface Target {
        void store(IntLanes lane, int corner, int field, IntLanes value);
    }

    private static void assemble(KernelBuilder k, IntLanes[] fields, Target target) {
        IntLanes vertexCount = k.let(VALUES.get(VERTEX_COUNT));
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), lane -> {
            IntLanes primitive = VALUES.load(lane.add(LIST));
            IntLanes[] numbers = {
                primitive.and(255),
                primitive.shiftRight(8).and(255),
                primitive.shiftRight(16).and(255)
            };
            IntLanes[][] found = Shuffles.lookUp(k, Vertices.VALUES, fields, vertexCount, numbers);
            for (int corner = 0; corner < 3; corner++) {
                for (int field = 0; field < fields.length; field++) {
                    target.store(lane, corner, field, found[corner][field]);
                }
            }
        });
    }
}
