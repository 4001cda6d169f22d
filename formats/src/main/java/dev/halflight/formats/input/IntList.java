package dev.halflight.formats.input;

import java.util.Arrays;

/** A growing array of ints. */
public final class IntList {
    private int[] values;
    private int size;

    public IntList(int capacity) {
        values = new int[capacity];
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Bytes.grown(size));
        }
        values[size++] = value;
    }

    public void add(int first, int second, int third) {
        int at = size;
        while (values.length - at < 3) {
            values = Arrays.copyOf(values, Bytes.grown(values.length));
        }
        values[at] = first;
        values[at + 1] = second;
        values[at + 2] = third;
        size = at + 3;
    }

    /** Appends {@code value} until there are {@code newSize}. */
    public void padTo(int newSize, int value) {
        while (size < newSize) {
            add(value);
        }
    }

    public void clear() {
        size = 0;
    }

    /** Returns the values, in the list's own array if that is full. */
    public int[] toArray() {
        return size == values.length ? values : Arrays.copyOf(values, size);
    }
}
