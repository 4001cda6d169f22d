package dev.halflight.scene;

/** What a mesh's indices describe. */
public enum Topology {
    POINTS(1),
    LINES(2),
    /** Counter-clockwise is the front. */
    TRIANGLES(3);

    private final int verticesPerPrimitive;

    Topology(int verticesPerPrimitive) {
        this.verticesPerPrimitive = verticesPerPrimitive;
    }

    public int verticesPerPrimitive() {
        return verticesPerPrimitive;
    }
}
