package dev.halflight.formats.image;

import dev.halflight.scene.Texture;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.SampleModel;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Takes the stored values out of an image. {@code getRGB} would be slow, and would convert them: it takes grey for
 * linear light, and so lightens it.
 */
public final class Pixels {
    private Pixels() {}

    public static Texture toTexture(BufferedImage image) {
        return toTexture(image, new int[Math.multiplyExact(image.getWidth(), image.getHeight())]);
    }

    /** {@code argb} is working memory of the image's size. */
    static Texture toTexture(BufferedImage image, int[] argb) {
        int width = image.getWidth();
        int height = image.getHeight();
        int channels = image.getRaster().getNumBands();
        if (isInFileOrder(image.getColorModel(), image.getSampleModel())
                && image.getRaster().getDataBuffer() instanceof DataBufferByte buffer
                && buffer.getSize() == (long) channels * argb.length) {
            byte[] bytes = buffer.getData();
            for (int start = 0; start < argb.length; start += width) {
                switch (channels) {
                    case 1 -> unpackGrey(bytes, argb, start, start + width);
                    case 3 -> unpackRgb(bytes, argb, start, start + width);
                    default -> unpackRgba(bytes, argb, start, start + width);
                }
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

    /** Returns whether pixels are bytes of grey, RGB or RGBA in that order, which decoders copy a row at a time. */
    private static boolean isInFileOrder(ColorModel colors, SampleModel samples) {
        return holdsPlainSamples(colors)
                && colors.getComponentSize(0) == 8
                && colors.getNumColorComponents() == Math.min(3, samples.getNumBands())
                && samples instanceof PixelInterleavedSampleModel interleaved
                && Arrays.equals(
                        interleaved.getBandOffsets(), Arrays.copyOf(new int[] {0, 1, 2, 3}, samples.getNumBands()));
    }

    private static void unpackGrey(byte[] bytes, int[] argb, int from, int to) {
        for (int i = from; i < to; i++) {
            argb[i] = 0xFF000000 | ((bytes[i] & 255) * 0x010101);
        }
    }

    private static void unpackRgb(byte[] bytes, int[] argb, int from, int to) {
        for (int i = from, at = 3 * from; i < to; i++, at += 3) {
            argb[i] = 0xFF000000 | (bytes[at] << 16) | ((bytes[at + 1] & 255) << 8) | (bytes[at + 2] & 255);
        }
    }

    private static void unpackRgba(byte[] bytes, int[] argb, int from, int to) {
        ByteBuffer.wrap(bytes, 4 * from, 4 * (to - from)).asIntBuffer().get(argb, from, to - from);
        for (int i = from; i < to; i++) {
            argb[i] = (argb[i] << 24) | (argb[i] >>> 8);
        }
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
