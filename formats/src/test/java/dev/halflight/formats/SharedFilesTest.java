package dev.halflight.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.halflight.Renderer;
import dev.halflight.scene.Camera;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reads the public models that lie beside the checkout. */
class SharedFilesTest {
    private static final Path SHARED = Path.of("../../shared");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([^`]+[^/])` \\|.*\\| ([0-9,]+) \\| (.*)$");

    @BeforeEach
    void needsTheSharedFolder() {
        assumeTrue(Files.isDirectory(SHARED) || "true".equals(System.getenv("CI")), "no ../shared beside the checkout");
    }

    @Test
    void eachModelHasItsTriangleCountOrIsRefusedByExtension() throws IOException {
        List<MatchResult> rows = ROW.matcher(Files.readString(SHARED.resolve("models/SOURCES.md")))
                .results()
                .toList();
        assertThat(rows).hasSizeGreaterThan(60);
        ReadOptions options = ReadOptions.DEFAULT.withMaps(ReadOptions.Maps.NONE);
        for (MatchResult row : rows) {
            Path file = SHARED.resolve("models").resolve(row.group(1));
            if (row.group(3).contains("_compression (required)")) {
                assertThatExceptionOfType(ReadException.class)
                        .isThrownBy(() -> Models.read(file, options))
                        .withMessageContaining("_compression' is not supported");
            } else {
                assertThat(Models.read(file, options).triangleCount())
                        .as(row.group(1))
                        .isEqualTo(Long.parseLong(row.group(2).replace(",", "")));
            }
        }
    }

    @Test
    void eachAwkwardFileLooksLikeItsCleanTwin() throws IOException {
        try (Stream<Path> files = Files.walk(SHARED.resolve("awkward"));
                Renderer renderer = Renderer.create()) {
            List<Path> awkward = files.filter(
                            file -> file.getFileName().toString().startsWith("awkward."))
                    .toList();
            assertThat(awkward).isNotEmpty();
            for (Path file : awkward) {
                int[] clean = picture(
                        file.resolveSibling(file.getFileName().toString().replace("awkward", "clean")), renderer);
                assertThat(clean).isNotEqualTo(new int[clean.length]);
                assertThat(picture(file, renderer)).as(file.toString()).isEqualTo(clean);
            }
        }
    }

    private static int[] picture(Path file, Renderer renderer) throws ReadException {
        Model model = Models.read(file, ReadOptions.DEFAULT.withStrict(true));
        Camera camera = model.camera(1);
        return renderer.render(model.scene(camera), camera, 64, 64).pixels();
    }
}
