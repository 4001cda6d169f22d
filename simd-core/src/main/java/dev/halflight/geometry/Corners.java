package dev.halflight.geometry;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.shader.Vec3;

/**
 * The corners of up to one cluster of primitives, a primitive to a lane, in object space and in clip space. A line's
 * third corner repeats its second, and a point's all three.
 */
public final class Corners {
    /** The distance between a corner's x, y and z. */
    static final int AXIS = Clusters.MAX_SIZE;
    /** The distance between a primitive's corners. */
    public static final int CORNER = 3 * AXIS;

    private static final Floats OBJECT = Floats.named("objectCorners");
    private static final Floats CLIP = Floats.named("clipCorners");
    private static final Kernel TRANSFORM = new Kernel("Transform", Corners::transform);

    final float[] clip;

    private final Context context;
    private final float[] object;
    private final int[] vertices = new int[3 * AXIS];
    private int count;

    public Corners(Context context) {
        this.context = context;
        object = OBJECT.bind(context, new float[3 * CORNER]);
        clip = CLIP.bind(context, new float[3 * CORNER]);
    }

    /** Returns, in a kernel, one corner of the primitives from {@code lane} on. */
    public static Vec3 inObjectSpace(IntLanes lane, int corner) {
        return Vec3.of(axis -> OBJECT.load(lane.add(corner * CORNER + axis * AXIS)));
    }

    /** Returns, in a kernel, x, y and d of one corner of the primitives from {@code lane} on. */
    public static Vec3 inClipSpace(IntLanes lane, int corner) {
        return Vec3.of(axis -> CLIP.load(lane.add(corner * CORNER + axis * AXIS)));
    }

    /** Loads and transforms a whole cluster. */
    public void load(Clusters clusters, int cluster, int instance) {
        int width = clusters.mesh().verticesPerPrimitive();
        int[] indices = clusters.indices();
        float[] positions = clusters.mesh().positions();
        count = clusters.size(cluster);
        for (int lane = 0, at = clusters.firstIndex(cluster); lane < count; lane++, at += width) {
            loadPrimitive(lane, indices, at, width, positions);
        }
        TRANSFORM.run(context, Placements.offsetOf(instance), KernelBuilder.padded(count));
    }

    /** Loads and transforms the listed primitives of a cluster. */
    public void load(Clusters clusters, int cluster, int instance, int[] primitives, int primitiveCount) {
        int width = clusters.mesh().verticesPerPrimitive();
        int[] indices = clusters.indices();
        float[] positions = clusters.mesh().positions();
        int first = clusters.firstIndex(cluster);
        count = primitiveCount;
        for (int lane = 0; lane < primitiveCount; lane++) {
            int at = first + width * primitives[lane];
            loadPrimitive(lane, indices, at, width, positions);
            vertices[lane] = indices[at];
            vertices[AXIS + lane] = indices[at + (width >> 1)];
            vertices[2 * AXIS + lane] = indices[at + width - 1];
        }
        TRANSFORM.run(context, Placements.offsetOf(instance), KernelBuilder.padded(count));
    }

    /**
     * Copies an attribute of the listed primitives' vertices.
     *
     * @param at where the first component of the first corner goes
     */
    public void gather(float[] attribute, int width, float[] target, int at, int cornerStride, int componentStride) {
        for (int corner = 0; corner < 3; corner++) {
            int to = at + corner * cornerStride;
            for (int lane = 0; lane < count; lane++) {
                int from = width * vertices[corner * AXIS + lane];
                target[to + lane] = attribute[from];
                target[to + lane + componentStride] = attribute[from + 1];
                if (width > 2) {
                    target[to + lane + 2 * componentStride] = attribute[from + 2];
                }
                if (width > 3) {
                    target[to + lane + 3 * componentStride] = attribute[from + 3];
                }
            }
        }
    }

    private void loadPrimitive(int lane, int[] indices, int at, int width, float[] positions) {
        loadCorner(lane, positions, 3 * indices[at]);
        loadCorner(lane + CORNER, positions, 3 * indices[at + (width >> 1)]);
        loadCorner(lane + 2 * CORNER, positions, 3 * indices[at + width - 1]);
    }

    private void loadCorner(int to, float[] positions, int from) {
        float x = positions[from];
        float y = positions[from + 1];
        float z = positions[from + 2];
        object[to] = x;
        object[to + AXIS] = y;
        object[to + 2 * AXIS] = z;
    }

    private static void transform(KernelBuilder k) {
        IntLanes placement = k.first();
        IntLanes count = k.count();
        KernelBuilder.Counter corner = k.variable(IntLanes.ZERO);
        k.loop(() -> corner.get().lessThan(3 * CORNER), () -> {
            IntLanes start = corner.get();
            k.eachVector(count, lane -> {
                IntLanes at = start.add(lane);
                Vec3 clip = Placements.positionToClip(placement, inObjectSpace(at, 0));
                for (int axis = 0; axis < 3; axis++) {
                    k.store(CLIP, at.add(axis * AXIS), clip.get(axis));
                }
            });
            corner.set(start.add(CORNER));
        });
    }
}
