package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.Renderer;
import dev.halflight.reference.ReferenceRenderer;
import dev.halflight.verify.harness.Session;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What the {@code mutation} profile runs against each mutant: the most searching properties, until one fails. Kernels
 * are emitted once and kept, so each hunt loads the renderer anew, or it would run the code of an earlier mutant.
 */
public class MutantHunt {
    @Test
    void lighting() throws Exception {
        hunt("agreement: any model", "agreement: pbr", "agreement: normalized", "agreement: phong", "analytic: pbr");
    }

    @Test
    void sampling() throws Exception {
        hunt("sampling: matches", "sampling: wild", "sampling: a constant");
    }

    @Test
    void coverage() throws Exception {
        hunt(
                "coverage: equals",
                "interpolation: depth",
                "interpolation: opaque",
                "coverage: clipping",
                "transparency: one");
    }

    @Test
    void scenes() throws Exception {
        hunt("scenes: match the reference with shadows", "shadows: of masked", "shadows: have no acne");
    }

    /** Runs in the new class loader, and returns the first failure or an empty string. */
    public static String firstFailure(String[] names) {
        try (Session session = new Session(1, OptionalInt.of(30), Path.of("target", "mutants"), Duration.ZERO)) {
            return Stream.of(names)
                    .flatMap(name -> Suite.properties(name).stream())
                    .distinct()
                    .map(session::run)
                    .filter(Outcome::failed)
                    .map(Outcome::toString)
                    .findFirst()
                    .orElse("");
        }
    }

    private static void hunt(String... names) throws IOException, ReflectiveOperationException {
        assertThat(names).allSatisfy(name -> assertThat(Suite.properties(name)).isNotEmpty());
        try (FreshLoader loader = new FreshLoader()) {
            Method run = loader.loadClass(MutantHunt.class.getName()).getMethod("firstFailure", String[].class);
            assertThat(run.invoke(null, (Object) names)).isEqualTo("");
        }
    }

    /** Loads the project's classes itself, and leaves libraries to its parent. */
    private static final class FreshLoader extends URLClassLoader {
        FreshLoader() {
            super(
                    Stream.of(Renderer.class, ReferenceRenderer.class, Suite.class, MutantHunt.class)
                            .map(type ->
                                    type.getProtectionDomain().getCodeSource().getLocation())
                            .toArray(URL[]::new),
                    MutantHunt.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("dev.halflight.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
