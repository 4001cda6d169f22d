package dev.halflight.kernel;

import java.util.LinkedHashMap;
import java.util.function.Function;

/** Keeps the values most recently asked for, so that generated code cannot pile up. Threads may share it. */
public final class BoundedCache<K, V> {
    private final int capacity;
    private final LinkedHashMap<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

    public BoundedCache(int capacity) {
        this.capacity = capacity;
    }

    public synchronized V get(K key, Function<K, V> build) {
        V value = values.computeIfAbsent(key, build);
        if (values.size() > capacity) {
            values.pollFirstEntry();
        }
        return value;
    }
}
