package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.halflight.verify.harness.Session;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The whole suite, one test for each property. */
class PropertiesTest {
    @TestFactory
    Stream<DynamicTest> everyPropertyHolds() {
        Session session = new Session(1, OptionalInt.empty(), Path.of("target", "failures"), Session.SHRINKING);
        return Suite.properties("").stream()
                .map(property -> dynamicTest(Session.nameOf(property), () -> {
                    Outcome outcome = session.run(property);
                    assumeTrue(outcome.status() != Outcome.Status.SKIPPED, outcome::detail);
                    assertThat(outcome.failed())
                            .withFailMessage(outcome::toString)
                            .isFalse();
                    assertThat(outcome.cases()).isPositive();
                }))
                .onClose(session::close);
    }
}
