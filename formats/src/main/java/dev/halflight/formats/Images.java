package dev.halflight.formats;

import dev.halflight.formats.image.ArrayFiles;
import dev.halflight.formats.image.AtomicFile;
import dev.halflight.formats.image.ImageDecoder;
import dev.halflight.formats.image.JpegEncoder;
import dev.halflight.formats.image.OutputPictures;
import dev.halflight.formats.image.Pixels;
import dev.halflight.formats.image.PngEncoder;
import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Bytes;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.scene.Texture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;

/**
 * Reads textures from PNG, JPEG, TGA, BMP, WebP, GIF and TIFF files, and writes frames. A file is written whole or not
 * at all: a failure leaves what was there untouched.
 */
public final class Images {
    /** The kinds of picture file that are written. */
    public enum Format {
        /** Lossless, with straight alpha. */
        PNG,
        /** Has no alpha, so the picture is laid over white. */
        JPEG;

        /** Returns JPEG for a name that ends in {@code .jpg} or {@code .jpeg}, in any case, and otherwise PNG. */
        public static Format of(Path file) {
            String extension = Bytes.extension(file.toString());
            return extension.equals("jpg") || extension.equals("jpeg") ? JPEG : PNG;
        }
    }

    private Images() {}

    /** Reads a texture within the default limits. */
    public static Texture read(Path file) throws ReadException {
        Limits limits = Limits.DEFAULT;
        return ReadException.guard(file.toString(), () -> decode(Bytes.read(file, Models.sizeBudget(limits)), limits));
    }

    /** Reads a texture from the rest of a stream, which stays open; {@code name} is for messages. */
    public static Texture read(InputStream stream, String name, Limits limits) throws ReadException {
        return ReadException.guard(name, () -> decode(Bytes.read(stream, Models.sizeBudget(limits)), limits));
    }

    /** Returns a texture with a copy of the image's pixels. */
    public static Texture toTexture(BufferedImage image) {
        return Pixels.toTexture(image);
    }

    /** Returns a copy of the frame's colours, of {@link BufferedImage#TYPE_INT_ARGB}. */
    public static BufferedImage toBufferedImage(Frame frame) {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, frame.width(), frame.height(), frame.pixels());
        return image;
    }

    /**
     * Returns an opaque picture of one of the frame's other outputs, black where nothing is drawn: depths as greys with
     * the nearest white, normals as {@code 0.5 n + 0.5}, and ids as {@code 0xRRGGBB = id + 1}.
     */
    public static Frame toPicture(Frame frame, Output output) {
        return OutputPictures.of(frame, output);
    }

    /** Writes the frame's colours in the {@linkplain Format#of format of the file's extension}. */
    public static void write(Frame frame, Path file) throws IOException {
        write(frame, file, ForkJoinPool.commonPool());
    }

    /** Writes the frame's colours with the help of {@code executor}. The bytes do not depend on its threads. */
    public static void write(Frame frame, Path file, Executor executor) throws IOException {
        AtomicFile.write(file, stream -> write(frame, stream, Format.of(file), executor));
    }

    /** Writes the frame's colours to a stream, which stays open. */
    public static void write(Frame frame, OutputStream stream, Format format) throws IOException {
        write(frame, stream, format, ForkJoinPool.commonPool());
    }

    /** Writes the frame's colours to a stream, which stays open, with the help of {@code executor}. */
    public static void write(Frame frame, OutputStream stream, Format format, Executor executor) throws IOException {
        switch (format) {
            case PNG -> PngEncoder.write(frame, stream, executor);
            case JPEG -> JpegEncoder.write(frame, stream);
        }
    }

    /**
     * Writes one of the frame's other outputs, in the format of the file's extension.
     *
     * <ul>
     *   <li>{@code .npy} (NumPy) and {@code .pfm} (Portable Float Map) hold the frame's numbers exactly.
     *   <li>{@code .png} holds the {@linkplain #toPicture picture}, which is exact for ids only.
     * </ul>
     *
     * @throws IllegalArgumentException if the extension is none of these
     * @throws IllegalStateException if the frame lacks the output
     */
    public static void write(Frame frame, Output output, Path file) throws IOException {
        AtomicFile.write(
                file,
                switch (Bytes.extension(file.toString())) {
                    case "npy" -> stream -> ArrayFiles.writeNpy(frame, output, stream);
                    case "pfm" -> stream -> ArrayFiles.writePfm(frame, output, stream);
                    case "png" -> stream -> write(toPicture(frame, output), stream, Format.PNG);
                    default -> throw new IllegalArgumentException(file + ": the name must end in .npy, .pfm or .png");
                });
    }

    private static Texture decode(byte[] bytes, Limits limits) {
        Texture texture = new ImageDecoder(Models.pixelBudget(limits)).decode(bytes);
        if (texture == null) {
            throw new BadInput("this is not " + ImageDecoder.KNOWN_FORMATS);
        }
        return texture;
    }
}
