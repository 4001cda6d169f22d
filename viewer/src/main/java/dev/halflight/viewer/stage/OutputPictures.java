package dev.halflight.viewer.stage;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;

/** Pictures of a frame's depth, normals and instance ids. Where nothing is drawn they are opaque black. */
public final class OutputPictures {
    private static final int OPAQUE = 0xFF000000;

    private OutputPictures() {}

    /** Fills {@code argb} for the eye: near is light, and each instance has a colour unlike its neighbours'. */
    public static void paint(Frame frame, Output output, int[] argb) {
        switch (output) {
            case DEPTH -> paintDepth(frame.depths(), argb);
            case NORMAL -> paintNormals(frame.normals(), argb);
            case INSTANCE_ID -> paintIds(frame.instanceIds(), 0x9E3779, argb);
        }
    }

    /** Returns a picture whose {@code 0xRRGGBB} is one more than the instance's id. */
    public static Frame exactIds(Frame frame) {
        Frame picture = Frame.of(frame.width(), frame.height());
        paintIds(frame.instanceIds(), 1, picture.pixels());
        return picture;
    }

    private static void paintIds(int[] ids, int multiplier, int[] argb) {
        for (int i = 0; i < ids.length; i++) {
            argb[i] = OPAQUE | ((ids[i] + 1) * multiplier);
        }
    }

    private static void paintDepth(float[] depths, int[] argb) {
        float nearest = Float.POSITIVE_INFINITY;
        float farthest = Float.NEGATIVE_INFINITY;
        for (float depth : depths) {
            if (Float.isFinite(depth)) {
                nearest = Math.min(nearest, depth);
                farthest = Math.max(farthest, depth);
            }
        }
        for (int i = 0; i < depths.length; i++) {
            float far = farthest > nearest ? (depths[i] - nearest) / (farthest - nearest) : 0;
            argb[i] = OPAQUE | (Float.isFinite(depths[i]) ? 0x010101 * Math.round(255 - 215 * far) : 0);
        }
    }

    private static void paintNormals(float[] normals, int[] argb) {
        for (int i = 0; i < normals.length / 3; i++) {
            float x = normals[3 * i];
            float y = normals[3 * i + 1];
            float z = normals[3 * i + 2];
            argb[i] = OPAQUE | (x == 0 && y == 0 && z == 0 ? 0 : (channel(x) << 16) | (channel(y) << 8) | channel(z));
        }
    }

    private static int channel(float component) {
        return Math.clamp(Math.round(127.5f * (component + 1)), 0, 255);
    }
}
