package dev.halflight.reference;

import dev.halflight.frame.Frame;

/**
 * How two pictures of one size differ. Only covered pixels count, those that are not the background in one picture or
 * the other, so empty space cannot flatter a result. Colours are compared as they look over black.
 *
 * @param covered the pixels that count
 * @param coveredInOneOnly those of them that are the background in one picture
 * @param worst the largest difference in a channel, alpha included, from 0 to 255
 * @param psnr the peak signal-to-noise ratio of red, green and blue in dB; infinite if they are equal
 */
public record PictureDifference(int covered, int coveredInOneOnly, int worst, double psnr) {
    /** Compares pictures drawn on a transparent background. */
    public static PictureDifference between(Frame expected, Frame actual) {
        return between(expected, actual, 0);
    }

    /** Compares pictures whose background is this {@code 0xAARRGGBB}. */
    public static PictureDifference between(Frame expected, Frame actual, int background) {
        int covered = 0;
        int inOneOnly = 0;
        double worst = 0;
        double squares = 0;
        for (int i = commonArea(expected, actual) - 1; i >= 0; i--) {
            int a = expected.pixels()[i];
            int b = actual.pixels()[i];
            covered += a != background || b != background ? 1 : 0;
            inOneOnly += (a == background) != (b == background) ? 1 : 0;
            worst = Math.max(worst, Math.abs((a >>> 24) - (b >>> 24)));
            for (int shift = 0; shift < 24; shift += 8) {
                double difference = difference(a, b, shift);
                worst = Math.max(worst, difference);
                squares += difference * difference;
            }
        }
        double psnr = squares == 0 ? Double.POSITIVE_INFINITY : 10 * Math.log10(255.0 * 255 * 3 * covered / squares);
        return new PictureDifference(covered, inOneOnly, (int) Math.round(worst), psnr);
    }

    /** Returns an opaque picture of each channel's difference times {@code gain}; a difference in alpha is grey. */
    public static Frame amplified(Frame expected, Frame actual, int gain) {
        Frame picture = Frame.of(expected.width(), expected.height());
        for (int i = commonArea(expected, actual) - 1; i >= 0; i--) {
            int a = expected.pixels()[i];
            int b = actual.pixels()[i];
            int argb = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                double difference = Math.max(difference(a, b, shift), Math.abs((a >>> 24) - (b >>> 24)));
                argb |= Math.clamp(Math.round(gain * difference), 0, 255) << shift;
            }
            picture.pixels()[i] = argb;
        }
        return picture;
    }

    private static double difference(int a, int b, int shift) {
        return Math.abs(((a >> shift) & 255) * (a >>> 24) - ((b >> shift) & 255) * (b >>> 24)) / 255.0;
    }

    private static int commonArea(Frame a, Frame b) {
        if (a.width() != b.width() || a.height() != b.height()) {
            throw new IllegalArgumentException("the pictures' sizes differ: " + a.width() + "x" + a.height() + " and "
                    + b.width() + "x" + b.height());
        }
        return a.width() * a.height();
    }
}
