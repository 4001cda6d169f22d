package dev.halflight.viewer.cli;

import dev.halflight.viewer.options.Values;
import dev.halflight.viewer.stage.Failure;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code halflight} command. It exits with 0 when done, 1 on bad input or failed work, and 2 on wrong usage. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        configureLibraries();
        if (args.length > 0 && args[0].equals("render")) {
            Rehearsal.startOnSpareProcessor();
        }
        System.exit(run(
                new PrintWriter(System.out, true, System.out.charset()),
                new PrintWriter(System.err, true, System.err.charset()),
                args));
    }

    static void configureLibraries() {
        System.setProperty("java.awt.headless", "true");
        // JOML would reach for sun.misc.Unsafe, which makes the JVM print warnings.
        System.setProperty("joml.nounsafe", "true");
        System.setProperty("java.util.logging.SimpleFormatter.format", "halflight: %5$s%n");
        // Picocli would spend start-up time on Groovy, SQL and dates, which no option uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        Terminal terminal = new Terminal(out, err);
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("render", () -> new RenderCommand(terminal));
        commands.put("view", () -> new ViewCommand(terminal));
        commands.put("info", () -> new InfoCommand(terminal));
        commands.put("bench", () -> new BenchCommand(terminal));
        commands.put("verify", () -> new VerifyCommand(terminal));
        // Reading a command's annotations takes time, so the others are left unread.
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().removeIf(name -> !name.equals(args[0]));
        }

        CommandLine root = new CommandLine(withHelp(CommandSpec.create()).name("halflight"));
        root.getCommandSpec()
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Print the version.")
                        .build())
                .version("Halflight " + Main.class.getPackage().getImplementationVersion())
                .usageMessage()
                .description("Draws 3D models on the CPU. Try: halflight render -o showcase.png");
        commands.forEach(
                (name, command) -> root.addSubcommand(name, withHelp(CommandSpec.forAnnotatedObject(command.get()))));
        Values.register(root);
        Values.registerNames(root, ExtraOutput.class);
        Values.registerNames(root, RenderCommand.Format.class);
        root.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(110)
                .setUsageHelpLongOptionsMaxWidth(32)
                .setParameterExceptionHandler((problem, _) -> misuse(problem, problem.getCommandLine(), terminal))
                .setExecutionExceptionHandler((problem, command, _) ->
                        problem instanceof Usage ? misuse(problem, command, terminal) : fail(problem, terminal));
        if (args.length == 0) {
            root.usage(err);
            return CommandLine.ExitCode.USAGE;
        }
        try {
            return root.execute(args);
        } catch (OutOfMemoryError e) {
            return fail(e, terminal);
        }
    }

    private static CommandSpec withHelp(CommandSpec command) {
        command.usageMessage().sortOptions(false).abbreviateSynopsis(true);
        return command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
    }

    private static int misuse(Exception problem, CommandLine command, Terminal terminal) {
        terminal.error(String.valueOf(problem.getMessage()));
        if (problem instanceof UnmatchedArgumentException unmatched) {
            unmatched.printSuggestions(command.getErr());
        }
        terminal.note("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }

    private static int fail(Throwable problem, Terminal terminal) {
        terminal.error(Failure.describe(problem));
        terminal.trace(problem);
        return CommandLine.ExitCode.SOFTWARE;
    }
}
