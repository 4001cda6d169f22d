package dev.halflight.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.Backend;
import dev.halflight.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ResourceBundle;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an application sees of the library from outside: its output, its log and whether it ends. */
class OwnJvmTest {
    private static final String VECTORS = "--add-modules=jdk.incubator.vector";
    private static final String PICTURE = "picture " + Arrays.hashCode(StillLife.drawAlone(0));

    @TempDir
    Path folder;

    @Test
    void withTheModuleNothingIsPrintedOrLogged() throws Exception {
        assertThat(run(VECTORS)).containsExactly(PICTURE, PICTURE, "simd is available");
    }

    @Test
    void withoutTheModuleTheBytesAreTheSameAndTheRemedyIsLoggedOnce() throws Exception {
        List<String> lines = run();
        assertThat(lines.getFirst()).startsWith("log ").contains("--add-modules jdk.incubator.vector");
        assertScalarBecause("--add-modules", lines.subList(1, lines.size()));
    }

    @Test
    void withoutTheOptimizingCompilerTheBytesAreTheSame() throws Exception {
        assertScalarBecause("C2", run(VECTORS, "-XX:TieredStopAtLevel=1"));
    }

    private static void assertScalarBecause(String cause, List<String> lines) {
        assertThat(lines).hasSize(3).startsWith(PICTURE, PICTURE);
        assertThat(lines.getLast()).startsWith("simd is refused").contains(cause);
    }

    /** Returns all that {@link Application} wrote to stdout and stderr, but for the JDK's own line about the module. */
    private List<String> run(String... flags) throws IOException, InterruptedException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(System.LoggerFinder.class.getName()), PrintingLogs.class.getName());
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(flags));
        String classPath = folder + System.getProperty("path.separator") + System.getProperty("java.class.path");
        command.addAll(List.of("-cp", classPath, Application.class.getName()));
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("the JVM ends although its renderers are open")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return Files.readAllLines(output).stream()
                .filter(line -> !line.startsWith("WARNING: Using incubator modules"))
                .toList();
    }

    /** Draws with two renderers and closes neither. */
    public static final class Application {
        private Application() {}

        public static void main(String[] arguments) {
            for (int i = 0; i < 2; i++) {
                int[] pixels = StillLife.draw(Renderer.builder().threads(3).build(), StillLife.scene(), 0);
                System.out.println("picture " + Arrays.hashCode(pixels));
            }
            try {
                Renderer.builder().backend(Backend.SIMD).build();
                System.out.println("simd is available");
            } catch (IllegalStateException refused) {
                System.out.println("simd is refused: " + refused.getMessage());
            }
        }
    }

    /** Marks what comes through {@link System.Logger} at the levels that applications show by default. */
    public static final class PrintingLogs extends System.LoggerFinder implements System.Logger {
        @Override
        public System.Logger getLogger(String name, Module module) {
            return this;
        }

        @Override
        public String getName() {
            return "all";
        }

        @Override
        public boolean isLoggable(Level level) {
            return level.getSeverity() >= Level.INFO.getSeverity();
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
            if (isLoggable(level)) {
                System.out.println("log " + message);
            }
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String format, Object... values) {
            log(level, bundle, values == null ? format : MessageFormat.format(format, values), (Throwable) null);
        }
    }
}
