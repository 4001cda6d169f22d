package dev.halflight.formats;

import dev.halflight.formats.input.BadInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A model or image could not be read: it is missing, malformed, past a limit or in need of something unsupported. The
 * message is one printable line of the form {@code file: place: reason}.
 */
public final class ReadException extends IOException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final String place;
    private final String reason;

    private ReadException(String file, String place, String reason, @Nullable Throwable cause) {
        super(BadInput.printable(file + ": " + (place.isEmpty() ? "" : place + ": ") + reason), cause);
        this.file = file;
        this.place = place;
        this.reason = reason;
    }

    /** Returns the name of the file that was asked for. */
    public String file() {
        return file;
    }

    /** Returns a line, a byte, a JSON path or a file that it refers to; empty if the fault is the whole file's. */
    public String place() {
        return place;
    }

    /** Returns what is wrong. */
    public String reason() {
        return reason;
    }

    interface Work<T> {
        T run() throws IOException;
    }

    /** Runs a reader, and turns each way in which a file can make it fail into this exception. */
    static <T> T guard(String file, Work<T> work) throws ReadException {
        try {
            return work.run();
        } catch (BadInput e) {
            throw new ReadException(file, e.place(), e.reason(), e.getCause());
        } catch (IOException e) {
            throw new ReadException(file, "", BadInput.describe(e), e);
        } catch (OutOfMemoryError e) {
            // The reader's arrays are what filled the heap, and they are unreachable by now.
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            throw new ReadException(file, "", "it does not fit in the heap of " + megabytes + " MB; raise -Xmx", e);
        }
    }
}
