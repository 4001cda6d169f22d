package dev.halflight.formats.image;

import dev.halflight.scene.Texture;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;

/**
 * Takes the stored values out of an image. {@code getRGB} would be slow, and would convert them: it takes grey for
 * linear light, and so lightens it.
 */
public final class Pixels {
    private Pixels() {}

    public static Texture toTexture(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = new int[Math.multiplyExact(width, height)];
        int channels = image.getRaster().getNumBands();
        if (image.getRaster().getDataBuffer() instanceof DataBufferByte buffer
                && buffer.getSize() == (long) channels * argb.length
                && isInterleavedBytes(image.getType())) {
            for (int start = 0; start < argb.length; start += width) {
                unpackRow(buffer.getData(), channels, argb, start, start + width);
            }
        } else if (holdsPlainSamples(image.getColorModel())) {
            int[] samples = new int[channels * width];
            for (int y = 0; y < height; y++) {
                image.getRaster().getPixels(0, y, width, 1, samples);
                scaleRow(samples, image.getColorModel(), argb, y * width);
            }
        } else {
            image.getRGB(0, 0, width, height, argb, 0, width);
        }
        return Texture.of(width, height, argb);
    }

    private static boolean isInterleavedBytes(int type) {
        return type == BufferedImage.TYPE_3BYTE_BGR
                || type == BufferedImage.TYPE_4BYTE_ABGR
                || type == BufferedImage.TYPE_BYTE_GRAY;
    }

    private static void unpackRow(byte[] bytes, int channels, int[] argb, int from, int to) {
        for (int i = from, at = channels * from; i < to; i++, at += channels) {
            if (channels == 3) {
                argb[i] = 0xFF000000 | bgr(bytes, at);
            } else if (channels == 4) {
                argb[i] = (bytes[at] << 24) | bgr(bytes, at + 1);
            } else {
                argb[i] = 0xFF000000 | ((bytes[at] & 255) * 0x010101);
            }
        }
    }

    private static int bgr(byte[] bytes, int at) {
        return (bytes[at] & 255) | ((bytes[at + 1] & 255) << 8) | ((bytes[at + 2] & 255) << 16);
    }

    private static boolean holdsPlainSamples(ColorModel model) {
        int space = model.getColorSpace().getType();
        return model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_CMYK)
                && (model.getTransferType() == DataBuffer.TYPE_BYTE
                        || model.getTransferType() == DataBuffer.TYPE_USHORT);
    }

    private static void scaleRow(int[] samples, ColorModel model, int[] argb, int start) {
        int channels = model.getNumComponents();
        boolean inks = model.getNumColorComponents() == 4;
        int step = model.getNumColorComponents() == 1 ? 0 : 1;
        boolean hasAlpha = model.hasAlpha();
        double scale = 255.0 / ((1 << model.getComponentSize(0)) - 1);
        for (int i = start, at = 0; at < samples.length; i++, at += channels) {
            for (int ink = at; inks && ink < at + 3; ink++) {
                samples[ink] =
                        (int) ((255 - samples[ink] * scale) * (255 - samples[at + 3] * scale) / 255 / scale + 0.5);
            }
            int alpha = hasAlpha ? (int) (samples[at + channels - 1] * scale + 0.5) : 255;
            argb[i] = (alpha << 24)
                    | ((int) (samples[at] * scale + 0.5) << 16)
                    | ((int) (samples[at + step] * scale + 0.5) << 8)
                    | (int) (samples[at + 2 * step] * scale + 0.5);
        }
    }
}
