package dev.halflight.viewer.cli;

import dev.halflight.verify.Suite;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the property suite. */
@Command(description = "Check the renderer against its reference on this machine's JVM and CPU.")
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--seed", paramLabel = "S", description = "Replay a run. Default: a random seed, which is printed.")
    private @Nullable Long seed;

    @Option(names = "--tries", paramLabel = "N", description = "The cases for each property.")
    private @Nullable Integer tries;

    @Option(names = "--only", paramLabel = "TEXT", description = "Run only the properties whose names hold this.")
    private String only = "";

    @Option(
            names = "--failures",
            paramLabel = "FOLDER",
            description = "For a failure's pictures. Default: ${DEFAULT-VALUE}.")
    private Path failures = Path.of("halflight-failures");

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Suite suite = Usage.checked(() -> new Suite(
                seed == null ? new Random().nextLong(1L << 48) : seed,
                tries == null ? OptionalInt.empty() : OptionalInt.of(tries),
                only,
                failures));
        return suite.run(terminal.out()).passed() ? 0 : 1;
    }
}
