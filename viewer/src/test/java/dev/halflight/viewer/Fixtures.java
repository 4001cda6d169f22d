package dev.halflight.viewer;

import dev.halflight.frame.Frame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Small files for the tests. */
public final class Fixtures {
    /** A square that faces +Z. */
    public static final String SQUARE = """
            v -1 -1 0
            v 1 -1 0
            v 1 1 0
            v -1 1 0
            vt 0 0
            vt 1 0
            vt 1 1
            vt 0 1
            f 1/1 2/2 3/3 4/4
            """;

    /** A pyramid with a red top and blue base corners, so that a flip or a swap of channels shows. */
    public static final String PYRAMID = """
            v 0 1 0 1 0 0
            v -1 -1 1 0 0 1
            v 1 -1 1 0 0.5 1
            v 0 -1 -1 0 0 1
            f 1 2 3
            f 1 3 4
            f 1 4 2
            f 2 4 3
            """;

    private Fixtures() {}

    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    public static Path solidPng(Path file, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, rgb);
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    public static Frame readPicture(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        int width = image.getWidth();
        return Frame.wrap(image.getRGB(0, 0, width, image.getHeight(), null, 0, width), width, image.getHeight());
    }
}
