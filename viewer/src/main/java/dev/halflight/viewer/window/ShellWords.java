package dev.halflight.viewer.window;

import java.util.List;
import java.util.stream.Collectors;

/** Quotes arguments so that a shell passes them on unchanged: a POSIX one, or PowerShell on Windows. */
final class ShellWords {
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private ShellWords() {}

    static String join(List<String> arguments) {
        return arguments.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String word) {
        if (word.matches(WINDOWS ? "[\\w=-]+" : "[\\w./=,:+-]+")) {
            return word;
        }
        return "'" + word.replace("'", WINDOWS ? "''" : "'\\''") + "'";
    }
}
