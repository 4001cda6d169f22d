package dev.halflight.formats.input;

import java.util.Arrays;

/** A growing array of floats. */
public final class FloatList {
    private float[] values;
    private int size;

    public FloatList(int capacity) {
        values = new float[capacity];
    }

    public int size() {
        return size;
    }

    public void add(float value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Bytes.grown(size));
        }
        values[size++] = value;
    }

    /** Appends {@code value} until there are {@code newSize}. */
    public void padTo(int newSize, float value) {
        while (size < newSize) {
            add(value);
        }
    }

    /** Returns the values, in the list's own array if that is full. */
    public float[] toArray() {
        return size == values.length ? values : Arrays.copyOf(values, size);
    }
}
