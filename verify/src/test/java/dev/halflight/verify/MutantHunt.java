package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.verify.harness.Session;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the {@code mutation} profile runs against each mutant: the most searching properties, until one fails. */
class MutantHunt {
    @BeforeEach
    void forgetTheLastMutantsKernels() throws Exception {
        EmittedCode.forget();
    }

    @Test
    void lighting() {
        hunt(
                20,
                "agreement: pbr",
                "agreement: any model",
                "agreement: normalized",
                "agreement: phong",
                "scenes: are tone");
    }

    @Test
    void sampling() {
        hunt(100, "sampling: matches", "sampling: wild", "shaders: one map");
    }

    @Test
    void coverage() {
        hunt(
                30,
                "coverage: is exact for crowds",
                "coverage: equals",
                "interpolation: depth",
                "coverage: clipping",
                "transparency: one mesh",
                "transparency: a mask");
        hunt(3, "coverage: is exact in the longest");
    }

    @Test
    void scenes() {
        hunt(15, "shadows: have the soft", "shadows: of masked", "scenes: match the reference with shadows");
    }

    /** Some code only describes vectors. New ones start in the interpreter, so they get few tries. */
    @Test
    void vectors() {
        huntUpTo(16, 12, "determinism: ties", "coverage: equals", "sampling: matches");
    }

    private static void hunt(int tries, String... names) {
        huntUpTo(1, tries, names);
    }

    private static void huntUpTo(int lanes, int tries, String... names) {
        try (Session session =
                new Session(1, OptionalInt.of(tries), Path.of("target", "mutants"), Duration.ZERO, lanes)) {
            for (String name : names) {
                assertThat(Suite.properties(name)).isNotEmpty();
                for (Method property : Suite.properties(name)) {
                    Outcome outcome = session.run(property);
                    assertThat(outcome.failed())
                            .withFailMessage(outcome::toString)
                            .isFalse();
                }
            }
        }
    }
}
