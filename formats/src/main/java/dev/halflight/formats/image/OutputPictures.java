package dev.halflight.formats.image;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import java.util.Arrays;

/** Turns a frame's depths, normals or ids into opaque colours, black where nothing is drawn. */
public final class OutputPictures {
    private static final int OPAQUE = 0xFF000000;
    /** Keeps the farthest surface apart from the background. */
    private static final int FARTHEST_GREY = 32;

    private OutputPictures() {}

    public static Frame of(Frame frame, Output output) {
        Frame picture = Frame.of(frame.width(), frame.height());
        switch (output) {
            case DEPTH -> paintDepths(frame.depths(), picture.pixels());
            case NORMAL -> paintNormals(frame.normals(), picture.pixels());
            case INSTANCE_ID -> Arrays.setAll(picture.pixels(), i -> OPAQUE | (frame.instanceIds()[i] + 1));
        }
        return picture;
    }

    private static void paintDepths(float[] depths, int[] pixels) {
        double near = Double.POSITIVE_INFINITY;
        double far = Double.NEGATIVE_INFINITY;
        for (float depth : depths) {
            if (Float.isFinite(depth)) {
                near = Math.min(near, depth);
                far = Math.max(far, depth);
            }
        }
        double scale = far > near ? (255 - FARTHEST_GREY) / (far - near) : 0;
        for (int i = 0; i < pixels.length; i++) {
            int grey = Float.isFinite(depths[i]) ? (int) (255.5 - (depths[i] - near) * scale) : 0;
            pixels[i] = OPAQUE | (grey * 0x010101);
        }
    }

    private static void paintNormals(float[] normals, int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            float x = normals[3 * i];
            float y = normals[3 * i + 1];
            float z = normals[3 * i + 2];
            pixels[i] = OPAQUE | (x == 0 && y == 0 && z == 0 ? 0 : (level(x) << 16) | (level(y) << 8) | level(z));
        }
    }

    private static int level(float component) {
        return Math.clamp((int) (127.5f * component + 128), 0, 255);
    }
}
