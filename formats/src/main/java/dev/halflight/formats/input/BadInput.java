package dev.halflight.formats.input;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a reader throws at a file's fault. The public API adds the file's name and makes it a checked exception. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 200;

    private final String place;
    private final String reason;

    public BadInput(String reason) {
        this("", reason, null);
    }

    public BadInput(String place, String reason) {
        this(place, reason, null);
    }

    public BadInput(String place, String reason, @Nullable Throwable cause) {
        super(place + ": " + reason, cause);
        this.place = place;
        this.reason = reason;
    }

    public String place() {
        return place;
    }

    public String reason() {
        return reason;
    }

    /** Returns this fault as seen from outside the file or part that has it. */
    public BadInput inside(String outer) {
        return new BadInput(place.isEmpty() ? outer : outer + ", " + place, reason, getCause());
    }

    /** Returns a file's text in quotes, cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Keeps a file's text from breaking a line of a log or steering a terminal. */
    public static String printable(String text) {
        StringBuilder printable = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            printable.append(Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i));
        }
        return printable.toString();
    }

    /** Returns the cause alone; the JDK's own message is often just the path. */
    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String message = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(message, failure.getClass().getSimpleName());
    }
}
