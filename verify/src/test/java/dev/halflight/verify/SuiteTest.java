package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.halflight.frame.Frame;
import dev.halflight.scene.Material;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import dev.halflight.verify.harness.PictureTopic;
import dev.halflight.verify.harness.Session;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The suite as a product: its lines, its replay, and what it does when a property fails. */
class SuiteTest {
    @TempDir
    Path folder;

    /** A false property. Surefire leaves nested classes alone, and only a session runs it. */
    static class Untrue extends PictureTopic {
        @Property
        void picturesAreUnderTwentyPixelsWide(@ForAll @IntRange(min = 1, max = 500) int width) {
            measure(width - 19, Frame.of(width, 1), Frame.of(width, 1));
        }
    }

    @Test
    void eachPropertyGetsALineAndASeedReplaysIt() {
        String lines = linesOf(7, "half lambert:");

        assertThat(lines)
                .startsWith("seed 7, lanes [")
                .containsPattern(
                        "\\[ 4/4] ok +half lambert: rises toward the light +\\d+ cases +worst \\S+ +bound 1.0e-06")
                .endsWith("4 passed, 0 failed, 0 skipped" + System.lineSeparator())
                .isEqualTo(linesOf(7, "half lambert:"));
        assertThat(lines.lines().skip(1))
                .isNotEqualTo(linesOf(8, "half lambert:").lines().skip(1).toList());
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFailureIsShrunkAndLeavesItsPictures() throws IOException {
        try (Session session = new Session(7, OptionalInt.empty(), folder, Session.SHRINKING)) {
            Outcome outcome = session.run(Session.propertiesOf(Untrue.class).getFirst());

            assertThat(outcome.failed()).isTrue();
            assertThat(outcome.detail()).contains("shrunk input: 20\n");
        }
        for (String name : new String[] {"expected.png", "actual.png", "difference.png"}) {
            Path picture = folder.resolve("untrue-pictures-are-under-twenty-pixels-wide-7", name);
            assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(20);
        }
    }

    @Test
    void badArgumentsAreRefused() {
        assertThatThrownBy(() -> new Suite(1, OptionalInt.of(0), "", folder))
                .hasMessage("tries must be at least 1, but is 0");
        assertThatThrownBy(() -> new Suite(1, OptionalInt.empty(), "teapot", folder))
                .hasMessage("no property's name contains 'teapot'");
    }

    @Test
    void theManualHasEveryTopic() throws IOException {
        String manual =
                Files.readString(Path.of("..", "docs", "verification.md")).toLowerCase(Locale.ROOT);

        assertThat(Suite.properties(""))
                .allSatisfy(property -> assertThat(manual)
                        .contains("| " + Session.nameOf(property).replaceAll(":.*", "") + " |"));
    }

    @Test
    void aSoundShaderPassesItsCheck() {
        Shader lambert = Shader.of(f -> f.sumOverLights(
                light -> light.color().mul(f.normal().dot(light.direction()).saturate())));

        Outcome outcome = check(lambert);

        assertThat(outcome.failed()).withFailMessage(outcome::toString).isFalse();
        assertThat(outcome.cases()).isGreaterThan(10_000);
    }

    @Test
    void aShaderThatLeavesItsRangeOrGivesNanFails() {
        Shader unclamped = Shader.of(f -> Vec3.all(f.normal().dot(f.toEye())));
        Shader naiveHalfway = Shader.of(f -> f.sumOverLights(light -> {
            Vec3 sum = light.direction().add(f.toEye());
            return Vec3.all(f.normal().dot(sum).div(sum.length()).abs());
        }));

        assertThat(check(unclamped).detail()).contains("is Vec[x=-", "shrunk input");
        assertThat(check(naiveHalfway).detail()).startsWith("error NaN");
    }

    private static Outcome check(Shader shader) {
        return ShaderCheck.staysWithin(Material.builder().shader(shader).build(), 0, 1, 3);
    }

    private String linesOf(long seed, String only) {
        StringWriter lines = new StringWriter();
        assertThat(new Suite(seed, OptionalInt.of(2), only, folder)
                        .run(new PrintWriter(lines))
                        .passed())
                .isTrue();
        return lines.toString();
    }
}
