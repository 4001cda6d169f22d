package dev.halflight.lanes;

/** What a shader's {@link Op#SYMBOL} nodes stand for. Components count x, y, z or red, green, blue, alpha. */
public sealed interface Symbol {
    /** A quantity of the surface or of the light being summed. */
    enum Quantity {
        NORMAL,
        TO_EYE,
        POSITION,
        WORLD_NORMAL,
        WORLD_POSITION,
        UV,
        ALBEDO,
        AMBIENT_LIGHT,
        EMISSIVE,
        SPECULAR,
        GLOSS,
        TO_LIGHT,
        LIGHT_COLOR
    }

    /** One component of a quantity. */
    record Input(Quantity quantity, int component) implements Symbol {}

    /** One component of a material's named uniform, which has {@code width} of them. */
    record Uniform(String name, int width, int component) implements Symbol {}

    /**
     * One component of a material's named texture: at the mesh's coordinates if the node has no operands, otherwise of
     * the largest level at the operands u and v.
     */
    record Sample(String name, boolean srgb, int component) implements Symbol {}

    /** The sum over all lights of one of the node's three operands. */
    record LightSum(int component) implements Symbol {}
}
