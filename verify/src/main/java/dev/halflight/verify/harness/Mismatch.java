package dev.halflight.verify.harness;

import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.reference.PictureDifference;
import java.io.IOException;
import java.io.Serial;
import java.nio.file.Files;
import java.nio.file.Path;

/** A failure that has pictures to show. */
final class Mismatch extends AssertionError {
    @Serial
    private static final long serialVersionUID = 1;

    private static final int DIFFERENCE_GAIN = 16;

    private final transient Frame expected;
    private final transient Frame actual;

    Mismatch(String message, Frame expected, Frame actual) {
        super(message);
        this.expected = expected;
        this.actual = actual;
    }

    /** Writes the pictures and returns a line that says where, or why not. */
    String saveIn(Path folder) {
        try {
            Files.createDirectories(folder);
            Images.write(expected, folder.resolve("expected.png"));
            Images.write(actual, folder.resolve("actual.png"));
            Images.write(
                    PictureDifference.amplified(expected, actual, DIFFERENCE_GAIN), folder.resolve("difference.png"));
            return "pictures: " + folder;
        } catch (IOException e) {
            return "the pictures could not be written: " + e;
        }
    }
}
