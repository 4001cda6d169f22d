package dev.halflight.geometry;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import dev.halflight.shader.Vec3;

/** The vertices of one cluster, or of one page of pieces, in clip space and snapped to sub-pixels on the screen. */
public final class Vertices {
    /** What x is, negated for one nearer than the near plane, at a vertex whose triangles need clipping. */
    public static final int OUTSIDE = 1 << 28;

    /** The distance between the fields of a vertex. It exceeds what a byte can number. */
    static final int FIELD = 256;

    /** Fields of x and y from the frame's centre, then the bits of the stored depth, of 1 / w and of one attribute. */
    static final Ints VALUES = Ints.named("vertices");

    static final int DEPTH = 2 * FIELD;
    static final int INVERSE_W = 3 * FIELD;
    static final int ATTRIBUTE = 4 * FIELD;
    static final int MAX_ATTRIBUTE_WIDTH = 4;

    private static final Floats OBJECT = Floats.named("clusterPositions");
    private static final Floats CLIP = Floats.named("clipVertices");
    private static final int PLACEMENT = ATTRIBUTE + MAX_ATTRIBUTE_WIDTH * FIELD;
    private static final Kernel PROJECT = new Kernel("Project", Vertices::project);
    private static final Kernel PROJECT_PIECES = new Kernel("ProjectPieces", Vertices::projectPieces);

    /** Fields of x, y and d. */
    final float[] clip;

    private final Context context;
    private final int[] values;
    private int count;

    Vertices(Context context) {
        this.context = context;
        clip = CLIP.bind(context, new float[3 * FIELD]);
        values = VALUES.bind(context, new int[PLACEMENT + 1]);
    }

    int count() {
        return count;
    }

    void project(Clusters mesh, int cluster, int instance) {
        OBJECT.bind(context, mesh.positions);
        values[PLACEMENT] = Placements.offsetOf(instance);
        count = mesh.vertexCount(cluster);
        PROJECT.run(context, 3 * mesh.firstVertex(cluster), count);
    }

    /** Projects the vertices that have been put in clip space. */
    void projectPieces(int vertexCount) {
        count = vertexCount;
        PROJECT_PIECES.run(context, 0, count);
    }

    /** Copies an attribute of a cluster's vertices from the mesh. */
    void loadAttribute(Clusters mesh, int cluster, float[] attribute, int width) {
        int[] numbers = mesh.vertices();
        int first = mesh.firstVertex(cluster);
        for (int i = 0, end = mesh.vertexCount(cluster); i < end; i++) {
            int from = width * numbers[first + i];
            values[ATTRIBUTE + i] = Float.floatToRawIntBits(attribute[from]);
            values[ATTRIBUTE + FIELD + i] = Float.floatToRawIntBits(attribute[from + 1]);
            if (width > 2) {
                values[ATTRIBUTE + 2 * FIELD + i] = Float.floatToRawIntBits(attribute[from + 2]);
            }
            if (width > 3) {
                values[ATTRIBUTE + 3 * FIELD + i] = Float.floatToRawIntBits(attribute[from + 3]);
            }
        }
    }

    private static void project(KernelBuilder k) {
        IntLanes count = k.count();
        IntLanes first = k.first();
        IntLanes placement = k.let(VALUES.get(PLACEMENT));
        Lanes perspective = k.let(View.perspective());
        k.shortRange(IntLanes.ZERO, count, k.lanes(), at -> {
            Vec3 clip = Placements.positionToClip(
                            placement,
                            Vec3.of(axis ->
                                    OBJECT.load(first.add(count.mul(axis)).add(at))))
                    .map(k::let);
            for (int axis = 0; axis < 3; axis++) {
                k.store(CLIP, at.add(axis * FIELD), clip.get(axis));
            }
            snap(k, at, clip, perspective, perspective, View.GUARD_BAND);
        });
    }

    /** Pieces have been clipped, and rounding must not send them to be clipped again. */
    private static void projectPieces(KernelBuilder k) {
        Lanes perspective = k.let(View.perspective());
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), at -> {
            Vec3 clip = Vec3.of(axis -> CLIP.load(at.add(axis * FIELD)));
            snap(k, at, clip, perspective, perspective.sub(0.5), 2.01f * View.GUARD_BAND);
        });
    }

    private static void snap(KernelBuilder k, IntLanes at, Vec3 clip, Lanes perspective, Lanes nearD, float guardBand) {
        Lanes d = clip.z();
        Lanes inverseW = Lanes.ONE.div(View.w(d, perspective));
        Lanes x = clip.x().mul(inverseW);
        Lanes y = clip.y().mul(inverseW);
        Mask inFront = d.atLeast(nearD);
        Mask inside = inFront.and(x.abs().add(y.abs()).lessThan(guardBand));
        IntLanes outside = IntLanes.select(inFront, IntLanes.of(OUTSIDE), IntLanes.of(-OUTSIDE));
        k.store(VALUES, at, IntLanes.select(inside, IntLanes.round(x), outside));
        k.store(VALUES, at.add(INVERSE_W), IntLanes.bitsOf(inverseW));
        k.store(VALUES, at.add(FIELD), IntLanes.round(y));
        k.store(VALUES, at.add(DEPTH), IntLanes.bitsOf(View.z(d, perspective).mul(inverseW)));
    }
}
