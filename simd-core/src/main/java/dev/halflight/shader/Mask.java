package dev.halflight.shader;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Type;

/** A truth value for each lane. Shaders have no branches: they compute both sides and {@link #select}. */
public final class Mask {
    private final Node node;

    /**
     * Wraps an expression; not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public Mask(Node node) {
        this.node = node;
    }

    public Mask and(Mask other) {
        return new Mask(Node.of(Op.AND, Type.MASK, node, other.node));
    }

    public Mask or(Mask other) {
        return new Mask(Node.of(Op.OR, Type.MASK, node, other.node));
    }

    public Mask not() {
        return new Mask(Node.of(Op.NOT, Type.MASK, node));
    }

    public Lanes select(Lanes ifTrue, Lanes ifFalse) {
        return new Lanes(Node.of(Op.SELECT, Type.FLOAT, node, ifTrue.node(), ifFalse.node()));
    }

    public Vec3 select(Vec3 ifTrue, Vec3 ifFalse) {
        return ifTrue.zip(ifFalse, this::select);
    }

    /**
     * Returns the expression; not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public Node node() {
        return node;
    }
}
