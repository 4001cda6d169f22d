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

    // These five are replaced by polynomials and bit tricks before a kernel is built.
    FLOOR,
    EXP2,
    LOG2,
    /** The first operand, taken as 0 unless it is positive, to the power of the second. */
    POW,
    SIN,

    INT_MIN,
    INT_MAX,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    INT_TO_FLOAT,
    FLOAT_TO_BITS,
    BITS_TO_FLOAT,
    /** Of a value that all lanes share. */
    TRAILING_ZEROS,
    /** One bit for each lane of a mask, the first lane lowest; all lanes share the result. */
    MASK_BITS,

    /** The kernel's local variable that the payload identifies. */
    LOCAL,
    /** One element of the payload's array, which all lanes share. */
    LOAD_ONE,
    /** Consecutive elements of the payload's array. */
    LOAD,
    /** Every other element of the payload's array. */
    LOAD_EVEN
}
