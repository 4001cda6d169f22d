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

    static final int DEPTH = 2 * FIELD;
    static final int INVERSE_W = 3 * FIELD;

    private static final Floats OBJECT = Floats.named("clusterPositions");
    private static final Floats CLIP = Floats.named("clipVertices");
    private static final Ints SCREEN = Ints.named("screenVertices");
    private static final int NEAR_LIMIT = 3 * FIELD;
    private static final int GUARD_LIMIT = NEAR_LIMIT + 1;
    private static final int PLACEMENT = 4 * FIELD;
    private static final Kernel TRANSFORM = new Kernel("Transform", Vertices::transform);
    private static final Kernel SNAP = new Kernel("Snap", Vertices::snap);

    /** Fields of x, y and d. */
    final float[] clip;
    /** Fields of x and y from the frame's centre, and the bits of the stored depth and of 1 / w. */
    final int[] screen;

    private final Context context;

    Vertices(Context context) {
        this.context = context;
        clip = CLIP.bind(context, new float[GUARD_LIMIT + 1]);
        screen = SCREEN.bind(context, new int[PLACEMENT + 1]);
    }

    void transform(Clusters mesh, int cluster, int instance) {
        OBJECT.bind(context, mesh.positions);
        screen[PLACEMENT] = Placements.offsetOf(instance);
        TRANSFORM.run(context, 3 * mesh.firstVertex(cluster), mesh.vertexCount(cluster));
    }

    /** Projects the clip-space vertices. Pieces have been clipped, and rounding must not send them to be clipped again. */
    void snap(View view, int count, boolean arePieces) {
        clip[NEAR_LIMIT] = view.nearD() - (arePieces ? 0.5f : 0);
        clip[GUARD_LIMIT] = View.GUARD_BAND * (arePieces ? 2.01f : 1);
        SNAP.run(context, 0, count);
    }

    private static void transform(KernelBuilder k) {
        IntLanes count = k.count();
        IntLanes first = k.first();
        IntLanes placement = k.let(SCREEN.get(PLACEMENT));
        k.shortRange(IntLanes.ZERO, count, k.lanes(), at -> {
            Vec3 clip = Placements.positionToClip(
                            placement,
                            Vec3.of(axis ->
                                    OBJECT.load(first.add(count.mul(axis)).add(at))))
                    .map(k::let);
            for (int axis = 0; axis < 3; axis++) {
                k.store(CLIP, at.add(axis * FIELD), clip.get(axis));
            }
        });
    }

    private static void snap(KernelBuilder k) {
        Lanes perspective = k.let(View.perspective());
        Lanes near = k.let(CLIP.get(NEAR_LIMIT));
        Lanes guard = k.let(CLIP.get(GUARD_LIMIT));
        k.shortRange(IntLanes.ZERO, k.count(), k.lanes(), at -> {
            Lanes d = CLIP.load(at.add(2 * FIELD));
            Lanes inverseW = Lanes.ONE.div(View.w(d, perspective));
            Lanes x = CLIP.load(at).mul(inverseW);
            Lanes y = CLIP.load(at.add(FIELD)).mul(inverseW);
            Mask inFront = d.atLeast(near);
            Mask inside = inFront.and(x.abs().add(y.abs()).lessThan(guard));
            IntLanes outside = IntLanes.select(inFront, IntLanes.of(OUTSIDE), IntLanes.of(-OUTSIDE));
            k.store(SCREEN, at, IntLanes.select(inside, IntLanes.round(x), outside));
            k.store(SCREEN, at.add(FIELD), IntLanes.round(y));
            k.store(
                    SCREEN,
                    at.add(DEPTH),
                    IntLanes.bitsOf(View.z(d, perspective).mul(inverseW)));
            k.store(SCREEN, at.add(INVERSE_W), IntLanes.bitsOf(inverseW));
        });
    }
}
