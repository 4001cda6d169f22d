package dev.halflight.viewer.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.util.Optional;

/** Data goes to standard output; messages and progress go to standard error. Any thread may write. */
final class Terminal {
    private static final int BAR_WIDTH = 30;

    private final PrintWriter out;
    private final PrintWriter err;
    private String bar = "";

    Terminal(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    PrintWriter out() {
        return out;
    }

    /** Prints a line of data. */
    synchronized void data(String line) {
        out.println(printable(line));
    }

    void error(String message) {
        note("halflight: " + message);
    }

    void warn(String message) {
        note("halflight: warning: " + message);
    }

    synchronized void note(String line) {
        err.println((bar.isEmpty() ? "" : "\r" + " ".repeat(bar.length()) + "\r") + printable(line));
        err.print(bar);
        err.flush();
    }

    /** Prints a stack trace, if HALFLIGHT_DEBUG is set. */
    synchronized void trace(Throwable problem) {
        if (System.getenv("HALFLIGHT_DEBUG") != null) {
            problem.printStackTrace(err);
        }
    }

    /** Redraws a progress bar in place; in a log, prints it at every tenth of the way. */
    synchronized void progress(int done, int total) {
        int filled = (int) ((long) BAR_WIDTH * done / total);
        String line = "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total;
        if (Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent()) {
            bar = done < total ? line : "";
            err.print("\r" + line + (done < total ? "" : System.lineSeparator()));
            err.flush();
        } else if (10L * done / total > 10L * (done - 1) / total) {
            err.println(line);
        }
    }

    /** Names from files must not reach the terminal as escape sequences. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
