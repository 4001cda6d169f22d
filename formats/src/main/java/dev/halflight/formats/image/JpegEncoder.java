package dev.halflight.formats.image;

import dev.halflight.frame.Frame;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a frame, laid over white, as JPEG. */
public final class JpegEncoder {
    private static final float QUALITY = 0.92f;

    private JpegEncoder() {}

    public static void write(Frame frame, OutputStream stream) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(stream)) {
            ImageWriteParam settings = writer.getDefaultWriteParam();
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(QUALITY);
            writer.setOutput(output);
            writer.write(null, new IIOImage(overWhite(frame), null, null), settings);
        } finally {
            writer.dispose();
        }
    }

    private static BufferedImage overWhite(Frame frame) {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_3BYTE_BGR);
        byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int[] pixels = frame.pixels();
        for (int i = 0; i < bgr.length / 3; i++) {
            int alpha = pixels[i] >>> 24;
            for (int channel = 0; channel < 3; channel++) {
                int darkness = 255 - ((pixels[i] >> (8 * channel)) & 255);
                bgr[3 * i + channel] = (byte) (255 - (darkness * alpha + 127) / 255);
            }
        }
        return image;
    }
}
