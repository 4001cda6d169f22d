package dev.halflight.geometry;

/** A cluster's box as it lies in clip space. One thread uses it for one box after another. */
final class ClipBox {
    /** Covers the rounding of the kernels' float transform. */
    static final float SLACK = 0x1p-20f;

    /** Three rows of four; then the pivot. */
    private final float[] placement = new float[Placements.PIVOT + 3];

    private float x;
    private float y;
    private float z;
    private float halfX;
    private float halfY;
    private float halfZ;

    void place(Placements placements, int instance) {
        System.arraycopy(placements.values, Placements.offsetOf(instance), placement, 0, placement.length);
    }

    /** Takes the box whose centre and half sides start at {@code at}. */
    void set(float[] boxes, int at) {
        x = boxes[at] - placement[Placements.PIVOT];
        y = boxes[at + 1] - placement[Placements.PIVOT + 1];
        z = boxes[at + 2] - placement[Placements.PIVOT + 2];
        halfX = boxes[at + 3] + SLACK * Math.abs(x);
        halfY = boxes[at + 4] + SLACK * Math.abs(y);
        halfZ = boxes[at + 5] + SLACK * Math.abs(z);
    }

    /** Returns one clip-space coordinate of the centre. */
    float centre(int axis) {
        return element(axis, 0) * x + element(axis, 1) * y + element(axis, 2) * z + element(axis, 3);
    }

    /** Returns how far {@code coordinate - slope * d} strays inside the box from its value at the centre. */
    float reach(int axis, float slope) {
        float sum = SLACK * Math.abs(element(axis, 3))
                + Math.abs(element(axis, 0) - slope * element(2, 0)) * halfX
                + Math.abs(element(axis, 1) - slope * element(2, 1)) * halfY
                + Math.abs(element(axis, 2) - slope * element(2, 2)) * halfZ;
        return sum * (1 + SLACK);
    }

    private float element(int row, int column) {
        return placement[Placements.CLIP_FROM_OBJECT + 4 * row + column];
    }
}
