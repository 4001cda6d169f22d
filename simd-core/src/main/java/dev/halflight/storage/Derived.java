package dev.halflight.storage;

import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Values worked out from one immutable object. They are built once, shared by all renderers and die with it. */
public final class Derived {
    private final ConcurrentHashMap<Object, Object> values = new ConcurrentHashMap<>(2);

    /** Returns the value for {@code key} if it has been built, without allocating. */
    public <T> @Nullable T find(Object key, Class<T> type) {
        return type.cast(values.get(key));
    }

    /** Returns the value for {@code key}, building it if need be. {@code build} must not use this cache. */
    public <T> T get(Object key, Class<T> type, Supplier<T> build) {
        return type.cast(values.computeIfAbsent(key, _ -> build.get()));
    }
}
