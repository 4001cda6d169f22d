package dev.halflight.viewer.window;

import static org.lwjgl.opengl.GL12.*;

import dev.halflight.frame.Frame;
import dev.halflight.viewer.options.Size;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies the painter's pictures to the window, pixel for pixel unless they were drawn for another size. */
final class Presenter {
    private final int[] textures = {glGenTextures(), glGenTextures()};
    private final Painter.@Nullable Picture[] uploaded = new Painter.Picture[2];
    private int sideCount;

    /** Uploads those of the pictures that are new. */
    @SuppressWarnings("ReferenceEquality") // Each finished frame has a record of its own.
    void upload(List<Painter.Picture> pictures) {
        sideCount = pictures.size();
        for (int side = 0; side < sideCount; side++) {
            if (uploaded[side] != pictures.get(side)) {
                uploaded[side] = pictures.get(side);
                Frame frame = pictures.get(side).frame();
                glBindTexture(GL_TEXTURE_2D, textures[side]);
                // This format and type read 0xAARRGGBB from an int in either byte order.
                glTexImage2D(
                        GL_TEXTURE_2D,
                        0,
                        GL_RGBA8,
                        frame.width(),
                        frame.height(),
                        0,
                        GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV,
                        frame.pixels());
            }
        }
    }

    /** Clears the window and draws the left side up to {@code divider}, a share of the width, and the right beyond. */
    void draw(int windowWidth, Size picture, double divider, boolean opaque) {
        glViewport(0, 0, windowWidth, picture.height());
        glMatrixMode(GL_PROJECTION);
        glLoadIdentity();
        glOrtho(0, windowWidth, picture.height(), 0, -1, 1);
        glDisable(GL_SCISSOR_TEST);
        glClearColor(0.09f, 0.1f, 0.13f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glEnable(GL_TEXTURE_2D);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        if (opaque) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
        }
        glColor4f(1, 1, 1, 1);
        int[] edges = {0, sideCount == 2 ? (int) (divider * picture.width()) : picture.width(), picture.width()};
        for (int side = 0; side < sideCount; side++) {
            Frame frame = Objects.requireNonNull(uploaded[side]).frame();
            bind(
                    textures[side],
                    frame.width() == picture.width() && frame.height() == picture.height() ? GL_NEAREST : GL_LINEAR);
            glBegin(GL_QUADS);
            corner(edges[side], 0, picture);
            corner(edges[side + 1], 0, picture);
            corner(edges[side + 1], picture.height(), picture);
            corner(edges[side], picture.height(), picture);
            glEnd();
        }
    }

    /** Returns a copy of what {@link #draw} shows of two sides. */
    static Frame joined(Frame left, Frame right, double divider) {
        int width = left.width();
        Frame joined = Frame.wrap(left.pixels().clone(), width, left.height());
        int edge = (int) (divider * width);
        // While the window is resized, the right side may still have the old size.
        for (int y = 0; y < left.height() && right.width() == width && y < right.height(); y++) {
            System.arraycopy(right.pixels(), y * width + edge, joined.pixels(), y * width + edge, width - edge);
        }
        return joined;
    }

    /** Binds a texture that has no mipmaps. */
    static void bind(int texture, int filter) {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    private static void corner(int x, int y, Size picture) {
        glTexCoord2d((double) x / picture.width(), (double) y / picture.height());
        glVertex2i(x, y);
    }
}
