package dev.halflight.lanes;

/** What a {@link Node} computes. Each gives the same bits on every CPU and at every lane count. */
public enum Op {
    /** The payload, a Float or an Integer. */
    CONSTANT,
    /** A value that the payload names and that is substituted before a kernel is built. */
    SYMBOL,

    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    SQRT,
    ABS,
    LESS,
    LESS_OR_EQUAL,
    EQUAL,
    AND,
    OR,
    NOT,
    /** The second operand where the first holds, else the third. */
    SELECT,

    // These six are replaced by polynomials and bit tricks before a kernel is built.
    SATURATE,
    FLOOR,
    EXP2,
    LOG2,
    SIN,
    /** Saves the test for overflow; only the built-in shaders use it. */
    EXP2_OF_NEGATIVE,

    INT_MIN,
    INT_MAX,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    INT_TO_FLOAT,
    /** Truncates a value that all lanes share. */
    FLOAT_TO_INT,
    FLOAT_TO_BITS,
    BITS_TO_FLOAT,
    /** Of a value that all lanes share. */
    TRAILING_ZEROS,
    /** Of a value that all lanes share. */
    BIT_COUNT,
    /** One bit for each lane of a mask, the first lane lowest; all lanes share the result. */
    MASK_BITS,
    /** A shared value copied to every lane. */
    BROADCAST,
    LANE_INDEX,
    /** The lanes of the second operand that the first numbers, modulo the lane count. */
    PERMUTE,
    /** Likewise of the second and third operands, one after the other. */
    PERMUTE_PAIR,
    /** The lanes of the first operand in which the second holds, moved to the front. */
    COMPRESS,

    /** The kernel's local variable that the payload identifies. */
    LOCAL,
    /** Elements of the payload's array from an index: one for each lane if the node varies, else a single one. */
    LOAD
}
