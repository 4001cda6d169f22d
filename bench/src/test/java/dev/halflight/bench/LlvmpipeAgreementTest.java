package dev.halflight.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.halflight.bench.gl.GlScene;
import dev.halflight.bench.workload.Subject;
import dev.halflight.bench.workload.Variant;
import dev.halflight.bench.workload.Workload;
import dev.halflight.frame.Frame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** llvmpipe as a second opinion on small pictures of the table's rows. */
class LlvmpipeAgreementTest {
    private static final boolean CI = Boolean.parseBoolean(System.getenv("CI"));
    private static final Path MODELS = new Bench().models;
    private static final Workload BUBBLES = Subject.BUBBLES.load(MODELS, 2);
    private static final Embedder HALFLIGHT = new Embedder(Duration.ZERO);
    private static Peer peer;

    @BeforeAll
    static void openMesa() {
        try {
            peer = new Peer(2);
        } catch (LinkageError | IllegalStateException missing) {
            if (CI) {
                throw missing;
            }
            abort("Mesa's EGL is not installed: " + missing);
        }
    }

    @AfterAll
    static void closeBoth() {
        HALFLIGHT.close();
        if (peer != null) {
            peer.close();
        }
    }

    static Stream<String> comparedVariants() {
        return Variant.ALL.stream()
                .filter(variant -> variant.kind() != Variant.Kind.COST)
                .map(Variant::name);
    }

    @ParameterizedTest
    @MethodSource("comparedVariants")
    void generatedScenesAgree(String variant) {
        assertAgreement(row(variant, variant.equals("instances") ? Subject.GEMS.load(MODELS, 2) : BUBBLES));
    }

    @Test
    void theHelmetAgreesWithAllItsMaps() {
        assumeTrue(CI || Files.isDirectory(MODELS), "the test models are not in " + MODELS);
        assertAgreement(row("pbr", Subject.HELMET.load(MODELS, 2)).withSize(1920, 1080));
    }

    @Test
    void anotherLightingModelDoesNotCount() {
        Workload phong = row("phong", BUBBLES);
        Frame blinnPhong = HALFLIGHT.draw(row("blinn-phong", BUBBLES), 1, phong.newFrame());
        assertThat(Agreement.of(blinnPhong, llvmpipe(phong, false), phong.settings())
                        .holds())
                .isFalse();
    }

    private static void assertAgreement(Workload workload) {
        Frame ours = HALFLIGHT.draw(workload, 1, workload.newFrame());
        for (boolean prePass : new boolean[] {false, true}) {
            Agreement agreement = Agreement.of(ours, llvmpipe(workload, prePass), workload.settings());
            assertThat(agreement.decibels()).as("pre-pass " + prePass).isGreaterThanOrEqualTo(agreement.least());
        }
    }

    private static Frame llvmpipe(Workload workload, boolean prePass) {
        try (GlScene scene = peer.prepare(workload)) {
            // An earlier frame must leave nothing behind.
            scene.draw(-1, prePass);
            scene.draw(1, prePass);
            return scene.picture();
        }
    }

    private static Workload row(String name, Workload subject) {
        Variant variant = Variant.ALL.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return variant.change().apply(subject).withSize(480, 270);
    }
}
