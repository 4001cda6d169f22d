package dev.halflight.formats.image;

import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Budget;
import dev.halflight.formats.input.Bytes;
import dev.halflight.scene.Texture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes an image with ImageIO, after checking its size. The content decides the format, never the name. */
public final class ImageDecoder {
    public static final String KNOWN_FORMATS = "a PNG, JPEG, TGA, BMP, WebP, GIF or TIFF image";

    /** Deflate packs at most 1032 bytes into one, and a PNG pixel may be a single bit. */
    private static final int PNG_PIXELS_PER_BYTE = 8 * 1032;
    /** Each block of 64 pixels takes at least a bit. */
    private static final int JPEG_PIXELS_PER_BYTE = 8 * 64;
    /** A run of 128 pixels takes at least two bytes. */
    private static final int TGA_PIXELS_PER_BYTE = 64;

    /** With an identifier and a palette of 256 colours. */
    private static final int TGA_LONGEST_HEADER = 18 + 255 + 4 * 256;

    private static final int TGA_FOOTER = 26;
    private static final int JPEG_START_OF_SCAN = 0xDA;
    private static final int JPEG_APP2 = 0xE2;

    /** Working memory. A model's images tend to be of one size, and fresh pages cost a cold process dearly. */
    private static final class Canvas {
        @Nullable
        BufferedImage image;

        int[] argb = new int[0];
    }

    private final Budget pixels;
    private final Queue<Canvas> idle = new ConcurrentLinkedQueue<>();

    /** Any number of threads may use it at once. */
    public ImageDecoder(Budget pixels) {
        this.pixels = pixels;
    }

    /** Returns null if the bytes are in no known format. */
    public @Nullable Texture decode(byte[] bytes) {
        try {
            if (Bytes.has(bytes, 0, "\211PNG")) {
                return decode(builtIn("png"), bytes, PNG_PIXELS_PER_BYTE);
            }
            if (Bytes.has(bytes, 0, "\377\330\377")) {
                return decode(builtIn("jpeg"), withoutColorProfile(bytes), JPEG_PIXELS_PER_BYTE);
            }
            ImageReader reader = rareReader(bytes);
            if (reader != null) {
                return decode(reader, bytes, Integer.MAX_VALUE);
            }
            // TGA has no signature, so it comes last.
            TGAImageReaderSpi tga = new TGAImageReaderSpi();
            return bytes.length > 18 && tga.canDecodeInput(new ByteArrayImageInputStream(bytes))
                    ? decode(tga.createReaderInstance(), withRoomForFooter(bytes), TGA_PIXELS_PER_BYTE)
                    : null;
        } catch (BadInput e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The decoders report some malformed files by unchecked exceptions.
            throw new BadInput("", "the image is damaged: " + innermostMessage(e), e);
        }
    }

    /** The plug-ins are made directly, since a shaded jar may have lost their service files. */
    private static @Nullable ImageReader rareReader(byte[] bytes) throws IOException {
        if (Bytes.has(bytes, 0, "RIFF") && Bytes.has(bytes, 8, "WEBP")) {
            return new WebPImageReaderSpi().createReaderInstance();
        }
        if (Bytes.has(bytes, 0, "II*\0") || Bytes.has(bytes, 0, "MM\0*")) {
            return builtIn("tiff");
        }
        return Bytes.has(bytes, 0, "BM") ? builtIn("bmp") : Bytes.has(bytes, 0, "GIF8") ? builtIn("gif") : null;
    }

    private static ImageReader builtIn(String format) {
        return ImageIO.getImageReadersByFormatName(format).next();
    }

    private Texture decode(ImageReader reader, byte[] bytes, int pixelsPerByte) throws IOException {
        try (ImageInputStream input = new ByteArrayImageInputStream(bytes)) {
            reader.setInput(input, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            String size = "the image is " + width + "x" + height;
            if (Math.min(width, height) < 1 || Math.max(width, height) > Texture.MAX_SIZE) {
                throw new BadInput(size + ", but the limit is 1 to " + Texture.MAX_SIZE + " pixels a side");
            }
            if ((long) width * height > (long) pixelsPerByte * bytes.length) {
                throw new BadInput(size + ", which is more than its " + bytes.length + " bytes could hold");
            }
            pixels.spend((long) width * height);
            // The JPEG decoder only warns of missing data, and paints it grey.
            reader.addIIOReadWarningListener((_, warning) -> {
                if (warning.contains("premature end")) {
                    throw new BadInput("the image is damaged: it ends early");
                }
            });
            return read(reader, width, height);
        } finally {
            reader.dispose();
        }
    }

    private Texture read(ImageReader reader, int width, int height) throws IOException {
        Canvas canvas = Objects.requireNonNullElseGet(idle.poll(), Canvas::new);
        ImageReadParam settings = reader.getDefaultReadParam();
        ImageTypeSpecifier type = typeInFileOrder(reader);
        if (type != null) {
            BufferedImage last = canvas.image;
            if (last == null
                    || last.getWidth() != width
                    || last.getHeight() != height
                    || !last.getColorModel().equals(type.getColorModel())) {
                canvas.image = type.createBufferedImage(width, height);
            }
            settings.setDestination(canvas.image);
        }
        BufferedImage image = reader.read(0, settings);
        if (canvas.argb.length != image.getWidth() * image.getHeight()) {
            canvas.argb = new int[image.getWidth() * image.getHeight()];
        }
        Texture texture = Pixels.toTexture(image, canvas.argb);
        idle.add(canvas);
        return texture;
    }

    /** By default the PNG and JPEG decoders reverse each pixel's bytes, one at a time. Both write every pixel. */
    private static @Nullable ImageTypeSpecifier typeInFileOrder(ImageReader reader) throws IOException {
        if (!List.of("png", "jpeg").contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
            return null;
        }
        ImageTypeSpecifier usual = reader.getImageTypes(0).next();
        int bands = usual.getNumBands();
        if (usual.getBufferedImageType() == BufferedImage.TYPE_3BYTE_BGR
                || usual.getBufferedImageType() == BufferedImage.TYPE_4BYTE_ABGR) {
            return ImageTypeSpecifier.createInterleaved(
                    usual.getColorModel().getColorSpace(),
                    bands == 4 ? new int[] {0, 1, 2, 3} : new int[] {0, 1, 2},
                    DataBuffer.TYPE_BYTE,
                    bands == 4,
                    false);
        }
        return null;
    }

    /** The TGA decoder looks for a footer in the last bytes, and fails if a tiny image has its header there. */
    private static byte[] withRoomForFooter(byte[] tga) {
        boolean fine = tga.length > TGA_LONGEST_HEADER + TGA_FOOTER || Bytes.has(tga, tga.length - 18, "TRUEVISION");
        return fine ? tga : Arrays.copyOf(tga, tga.length + TGA_FOOTER);
    }

    /** glTF says to ignore a profile. The JDK would apply it, slowly, and refuse the many that are malformed. */
    private static byte[] withoutColorProfile(byte[] jpeg) {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        int copied = 0;
        int at = 2;
        while (at < jpeg.length - 4 && jpeg[at] == -1 && (jpeg[at + 1] & 255) != JPEG_START_OF_SCAN) {
            int end = (int) Math.min(jpeg.length, at + 2L + ((jpeg[at + 2] & 255) << 8) + (jpeg[at + 3] & 255));
            if ((jpeg[at + 1] & 255) == JPEG_APP2) {
                kept.write(jpeg, copied, at - copied);
                copied = end;
            }
            at = end;
        }
        if (copied == 0) {
            return jpeg;
        }
        kept.write(jpeg, copied, jpeg.length - copied);
        return kept.toByteArray();
    }

    private static String innermostMessage(Throwable failure) {
        if (failure.getCause() instanceof OutOfMemoryError error) {
            throw error;
        }
        if (failure.getCause() != null) {
            return innermostMessage(failure.getCause());
        }
        if (failure instanceof EOFException) {
            return "it ends early";
        }
        return failure instanceof IOException io ? BadInput.describe(io) : "its data is inconsistent";
    }
}
