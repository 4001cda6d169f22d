package dev.halflight.viewer.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** One run of the command line in this JVM. */
record Run(int status, String out, String err) {
    /** Strings are split at spaces; anything else, such as a path, is one argument. */
    static Run of(Object... words) {
        List<String> arguments = new ArrayList<>();
        for (Object word : words) {
            arguments.addAll(word instanceof String text ? List.of(text.split(" ", -1)) : List.of(word.toString()));
        }
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out, true), new PrintWriter(err, true), arguments.toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }
}
