package dev.halflight.viewer.options;

import dev.halflight.frame.Frame;

/** A picture's width and height in pixels. */
public record Size(int width, int height) {
    public Size {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Frame.MAX_SIZE) {
            throw new IllegalArgumentException("each side must be from 1 to " + Frame.MAX_SIZE);
        }
    }

    public double aspect() {
        return (double) width / height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
