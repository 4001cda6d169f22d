package dev.halflight.bench;

import dev.halflight.bench.workload.Subject;
import dev.halflight.bench.workload.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line of {@code bench/run}. */
@Command(
        name = "bench/run",
        subcommands = {ColdTable.class, KernelTable.class, Soak.class},
        sortOptions = false,
        showDefaultValues = true,
        description = "Times warm frames against Mesa llvmpipe and prints Markdown. Exits 1 if any pictures disagree.")
public final class Bench implements Callable<Integer> {
    /** The checkout, which is the parent of the folder that tests run in. */
    static final Path ROOT = Path.of(System.getProperty("halflight.root", ".."));

    @Option(names = "--models", scope = ScopeType.INHERIT, paramLabel = "FOLDER", description = "The test models.")
    Path models = ROOT.resolve("../shared/models").normalize();

    @Option(
            names = "--variant",
            split = ",",
            paramLabel = "NAME",
            completionCandidates = VariantNames.class,
            description = "Only these of: ${COMPLETION-CANDIDATES}.")
    List<String> variantNames = new ArrayList<>();

    @Option(
            names = "--scene",
            split = ",",
            paramLabel = "NAME",
            description = "Only these of: ${COMPLETION-CANDIDATES}.")
    List<Subject> scenes = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N", description = "Threads for each renderer.")
    int threads = 2;

    @Option(names = "--short", description = "Time few frames.")
    boolean brief;

    @Option(names = "--alone", description = "Time Halflight only, without Mesa.")
    boolean alone;

    @Option(names = "--agreement", description = "Compare the pictures and time nothing.")
    boolean agreement;

    @Option(names = "--reference", description = "Like --agreement, with the reference renderer in Halflight's place.")
    boolean reference;

    @Option(names = "--pictures", paramLabel = "FOLDER", description = "Save both pictures of each row here.")
    @Nullable
    Path pictures;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        if (!VariantNames.ALL.containsAll(variantNames)
                || variants(Variant.Kind.values()).isEmpty()) {
            System.err.println("No rows match. The variants and their scenes are:");
            Variant.ALL.forEach(variant -> System.err.println("  " + variant.name() + " " + variant.subjects()));
            return CommandLine.ExitCode.USAGE;
        }
        System.out.println("Java " + Runtime.version() + " on "
                + Runtime.getRuntime().availableProcessors() + " processors, " + threads + " threads");
        try (WarmTable table = new WarmTable(this)) {
            return table.print() ? 0 : 1;
        }
    }

    boolean isTimed() {
        return !agreement && !reference;
    }

    List<Variant> variants(Variant.Kind... kinds) {
        return Variant.ALL.stream()
                .filter(variant -> List.of(kinds).contains(variant.kind()))
                .filter(variant -> variantNames.isEmpty() || variantNames.contains(variant.name()))
                .filter(variant -> !subjects(variant).isEmpty())
                .toList();
    }

    List<Subject> subjects(Variant variant) {
        return variant.subjects().stream()
                .filter(subject -> scenes.isEmpty() || scenes.contains(subject))
                .toList();
    }

    static final class VariantNames implements Iterable<String> {
        static final List<String> ALL = Variant.ALL.stream().map(Variant::name).toList();

        @Override
        public Iterator<String> iterator() {
            return ALL.iterator();
        }
    }
}
