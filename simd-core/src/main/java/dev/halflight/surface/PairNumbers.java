package dev.halflight.surface;

import java.util.Arrays;

/** Numbers distinct pairs of ints in the order of their first appearance, without boxing. */
final class PairNumbers {
    private final long multiplier = Welding.randomMultiplier();
    private long[] pairs = new long[16];
    /** Open addressing, at most half full. A slot holds a pair's number plus one. */
    private int[] slots = new int[32];

    private int size;

    int size() {
        return size;
    }

    int first(int number) {
        return (int) (pairs[number] >> 32);
    }

    int second(int number) {
        return (int) pairs[number];
    }

    int numberOf(int first, int second) {
        if (size == pairs.length) {
            grow();
        }
        long pair = ((long) first << 32) | Integer.toUnsignedLong(second);
        int slot = slotOf(pair);
        if (slots[slot] == 0) {
            pairs[size] = pair;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    private int slotOf(long pair) {
        int slot = (int) (Welding.mix(pair * multiplier, multiplier) >>> 32) & (slots.length - 1);
        while (slots[slot] != 0 && pairs[slots[slot] - 1] != pair) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        pairs = Arrays.copyOf(pairs, 2 * size);
        slots = new int[4 * size];
        for (int number = 0; number < size; number++) {
            slots[slotOf(pairs[number])] = number + 1;
        }
    }
}
