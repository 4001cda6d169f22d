package dev.halflight.surface;

/**
 * An attribute that has indices of its own, as in an OBJ file.
 *
 * @param values rows of {@code width} numbers, which is 2, 3 or 4
 * @param valueOfCorner the row that each corner uses
 */
@SuppressWarnings("ArrayRecordComponent") // Handed from one step to the next and never compared.
public record CornerValues(float[] values, int width, int[] valueOfCorner) {}
