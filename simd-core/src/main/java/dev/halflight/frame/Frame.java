package dev.halflight.frame;

import dev.halflight.storage.Require;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The memory that a picture is drawn into. Its arrays are its own, not copies, and run row by row from the top left.
 * Drawing into one frame again and again allocates nothing.
 */
public final class Frame {
    /** The longest side, in pixels. */
    public static final int MAX_SIZE = 16384;

    private final int width;
    private final int height;
    private final int[] pixels;
    private final float @Nullable [] depths;
    private final float @Nullable [] normals;
    private final int @Nullable [] instanceIds;

    private Frame(int width, int height, int[] pixels, List<Output> outputs) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        depths = outputs.contains(Output.DEPTH) ? new float[width * height] : null;
        normals = outputs.contains(Output.NORMAL) ? new float[3 * width * height] : null;
        instanceIds = outputs.contains(Output.INSTANCE_ID) ? new int[width * height] : null;
    }

    /** Returns a new frame that holds colours and the given outputs. */
    public static Frame of(int width, int height, Output... outputs) {
        return new Frame(width, height, new int[area(width, height)], List.of(outputs));
    }

    /** Returns a frame whose colours go to the start of the caller's array. */
    public static Frame wrap(int[] pixels, int width, int height, Output... outputs) {
        if (pixels.length < area(width, height)) {
            throw new IllegalArgumentException(
                    width + "x" + height + " needs " + width * height + " pixels, but the array has " + pixels.length);
        }
        return new Frame(width, height, pixels, List.of(outputs));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the colours as sRGB {@code 0xAARRGGBB}, with straight alpha. */
    public int[] pixels() {
        return pixels;
    }

    /** Returns the colour in column {@code x} of row {@code y}, counted from the top. */
    public int argb(int x, int y) {
        return pixels[indexOf(x, y)];
    }

    public boolean has(Output output) {
        return switch (output) {
            case DEPTH -> depths != null;
            case NORMAL -> normals != null;
            case INSTANCE_ID -> instanceIds != null;
        };
    }

    /** Returns each pixel's distance along the view axis in scene units; infinity where nothing is drawn. */
    public float[] depths() {
        return present(depths, Output.DEPTH);
    }

    /** Returns x, y, z of each pixel's world-space shading normal; zero where nothing is drawn. */
    public float[] normals() {
        return present(normals, Output.NORMAL);
    }

    /** Returns each pixel's index into the scene's instances; -1 where nothing is drawn. */
    public int[] instanceIds() {
        return present(instanceIds, Output.INSTANCE_ID);
    }

    /** Returns the index of the instance seen at a pixel, if any. The frame must have {@link Output#INSTANCE_ID}. */
    public OptionalInt pick(int x, int y) {
        int id = instanceIds()[indexOf(x, y)];
        return id < 0 ? OptionalInt.empty() : OptionalInt.of(id);
    }

    private int indexOf(int x, int y) {
        return Require.inRange("y", y, 0, height - 1) * width + Require.inRange("x", x, 0, width - 1);
    }

    private static int area(int width, int height) {
        return Require.inRange("width", width, 1, MAX_SIZE) * Require.inRange("height", height, 1, MAX_SIZE);
    }

    private static <T> T present(@Nullable T array, Output output) {
        if (array == null) {
            throw new IllegalStateException("this frame was created without Output." + output);
        }
        return array;
    }
}
