package dev.halflight.viewer.stage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Work that failed for a reason that the user can act on. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(@Nullable String message, Throwable cause) {
        super(message, cause);
    }

    /** Returns what went wrong in a sentence for the user. */
    public static String describe(Throwable problem) {
        Throwable cause = problem.getCause();
        return switch (problem) {
            case UncheckedIOException _, CompletionException _, ExecutionException _
            when cause != null -> describe(cause);
            case NoSuchFileException e -> e.getFile() + ": no such file or folder";
            case AccessDeniedException e -> e.getFile() + ": permission denied";
            case FileAlreadyExistsException e -> e.getFile() + ": a file is in the way";
            case OutOfMemoryError _ -> "out of memory; allow more with HALFLIGHT_OPTS=-Xmx16g, say";
            case Failure _, IOException _, IllegalArgumentException _
            when problem.getMessage() != null -> String.valueOf(problem.getMessage());
            default -> "internal error: " + problem;
        };
    }

    /** Like {@link #describe(Throwable)}, and names the file if the problem does not. */
    public static String describe(Throwable problem, Object file) {
        String message = describe(problem);
        return message.contains(file.toString()) ? message : file + ": " + message;
    }
}
