package dev.halflight.verify;

import dev.halflight.Renderer;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Kernels are emitted once and kept in static fields, but PIT swaps one mutant after another into the same JVM. This
 * empties those fields; should it miss one, mutants survive and the run fails.
 */
final class EmittedCode {
    private static final List<Field> ROOTS = new ArrayList<>();

    private EmittedCode() {}

    static void forget() throws IOException, URISyntaxException, ReflectiveOperationException {
        if (ROOTS.isEmpty()) {
            findStaticFields();
        }
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Field root : ROOTS) {
            forget(root.get(null), seen);
        }
    }

    private static void findStaticFields() throws IOException, URISyntaxException, ClassNotFoundException {
        Path classes = Path.of(Renderer.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (Stream<Path> files = Files.walk(classes.resolve("dev"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = classes.relativize(file).toString().replace(File.separatorChar, '.');
                // The emitters are never mutated, and one of them needs the vector module.
                if (!name.startsWith("dev.halflight.lanes.") && !name.contains("Hardware")) {
                    ROOTS.addAll(fieldsOf(Class.forName(name.replace(".class", "")), true));
                }
            }
        }
    }

    private static void forget(Object holder, Set<Object> seen) throws IllegalAccessException {
        if (holder instanceof Object[] items) {
            for (Object item : items) {
                forget(item, seen);
            }
        } else if (holder != null && holder.getClass().getName().startsWith("dev.halflight.") && seen.add(holder)) {
            String kind = holder.getClass().getSimpleName();
            for (Field field : fieldsOf(holder.getClass(), false)) {
                switch (field.get(holder)) {
                    case Object[] forms when kind.equals("Kernel") -> Arrays.fill(forms, null);
                    case Map<?, ?> cached when kind.equals("BoundedCache") -> cached.clear();
                    case null, default -> forget(field.get(holder), seen);
                }
            }
        }
    }

    private static List<Field> fieldsOf(Class<?> type, boolean isStatic) {
        return Stream.of(type.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()) == isStatic && field.trySetAccessible())
                .toList();
    }
}
