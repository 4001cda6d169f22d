package dev.halflight.formats.input;

import java.util.Arrays;

/** A growing array of doubles. */
public final class DoubleList {
    private double[] values;
    private int size;

    public DoubleList(int capacity) {
        values = new double[capacity];
    }

    public int size() {
        return size;
    }

    public double get(int index) {
        return values[index];
    }

    public void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Bytes.grown(size));
        }
        values[size++] = value;
    }

    /** Returns the values, in the list's own array if that is full. */
    public double[] toArray() {
        return size == values.length ? values : Arrays.copyOf(values, size);
    }
}
