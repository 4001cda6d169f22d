package dev.halflight.verify.harness;

import dev.halflight.frame.Frame;
import dev.halflight.reference.PictureDifference;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Serial;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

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
            write(expected, folder.resolve("expected.png"));
            write(actual, folder.resolve("actual.png"));
            write(PictureDifference.amplified(expected, actual, DIFFERENCE_GAIN), folder.resolve("difference.png"));
            return "pictures: " + folder;
        } catch (IOException e) {
            return "the pictures could not be written: " + e;
        }
    }

    private static void write(Frame frame, Path path) throws IOException {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, frame.width(), frame.height(), frame.pixels(), 0, frame.width());
        ImageIO.write(image, "png", path.toFile());
    }
}
