package dev.halflight.viewer.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Failure;
import java.nio.file.Path;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A GLFW window with an OpenGL 2.1 context. It reports every position in framebuffer pixels from the top left. */
final class Window implements AutoCloseable {
    /** Receives events on the thread that waits for them. */
    interface Listener {
        void cursorMoved(double x, double y);

        void button(int button, boolean down, int modifiers);

        void scrolled(double steps);

        void keyPressed(int key);

        void dropped(Path file);

        void exposed();
    }

    private final long handle;
    private boolean closed;

    /** Opens a window for a picture of {@code picture} pixels beside a panel of {@code panelWidth} points. */
    Window(Size picture, boolean shrinkToScreen, int panelWidth) {
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            // Merely trying Wayland prints an error.
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw noDisplay();
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        handle = glfwCreateWindow(picture.width() + panelWidth, picture.height(), "Halflight", 0, 0);
        if (handle == 0) {
            throw noDisplay();
        }
        double pictureScale = shrinkToScreen ? scale() : 1;
        int[] room = {Integer.MAX_VALUE};
        int[] headroom = {Integer.MAX_VALUE};
        if (shrinkToScreen && glfwGetPrimaryMonitor() != 0) {
            glfwGetMonitorWorkarea(glfwGetPrimaryMonitor(), null, null, room, headroom);
        }
        glfwSetWindowSize(
                handle,
                (int) Math.min(
                        room[0], Math.round((picture.width() * pictureScale + panelWidth * scale()) / density())),
                (int) Math.min(headroom[0], Math.round(picture.height() * pictureScale / density())));
        glfwMakeContextCurrent(handle);
        glfwSwapInterval(1);
        GL.createCapabilities();
        glfwShowWindow(handle);
    }

    // GLFW owns each callback until the window is destroyed.
    void listen(Listener listener) {
        glfwSetCursorPosCallback(handle, (_, x, y) -> listener.cursorMoved(x * density(), y * density()));
        glfwSetMouseButtonCallback(
                handle, (_, button, action, modifiers) -> listener.button(button, action == GLFW_PRESS, modifiers));
        glfwSetScrollCallback(handle, (_, _, y) -> listener.scrolled(y));
        glfwSetKeyCallback(handle, (_, key, scancode, action, modifiers) -> {
            if (action == GLFW_PRESS && (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) == 0) {
                listener.keyPressed(asLabelled(key, scancode));
            }
        });
        glfwSetDropCallback(handle, (_, count, names) -> {
            for (int i = 0; i < count; i++) {
                listener.dropped(Path.of(GLFWDropCallback.getName(names, i)));
            }
        });
        glfwSetWindowRefreshCallback(handle, _ -> listener.exposed());
        glfwSetFramebufferSizeCallback(handle, (_, _, _) -> listener.exposed());
    }

    /** Returns the framebuffer's width and height, which are zero while the window is minimised. */
    int[] pixels() {
        int[] width = {0};
        int[] height = {0};
        if (glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_FALSE) {
            glfwGetFramebufferSize(handle, width, height);
        }
        return new int[] {width[0], height[0]};
    }

    /** Returns the pixels in a point, the unit of text and controls. */
    float scale() {
        float[] scale = {1};
        glfwGetWindowContentScale(handle, scale, null);
        return Math.max(1, scale[0]);
    }

    boolean isDown(int key) {
        return glfwGetKey(handle, key) == GLFW_PRESS;
    }

    void title(String title) {
        glfwSetWindowTitle(handle, title);
    }

    void copyToClipboard(String text) {
        glfwSetClipboardString(handle, text);
    }

    boolean shouldClose() {
        return glfwWindowShouldClose(handle);
    }

    void requestClose() {
        glfwSetWindowShouldClose(handle, true);
    }

    void present() {
        glfwSwapBuffers(handle);
    }

    /** Handles events, waiting for one at most this long. */
    void handleEvents(double seconds) {
        if (seconds == 0) {
            glfwPollEvents();
        } else if (Double.isFinite(seconds)) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwWaitEvents();
        }
    }

    /** Ends a wait for events, from any thread. */
    synchronized void wake() {
        if (!closed) {
            glfwPostEmptyEvent();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        glfwTerminate();
    }

    /** Returns the pixels in one of the window system's own units. */
    private double density() {
        int[] units = {0};
        int[] pixels = {0};
        glfwGetWindowSize(handle, units, null);
        glfwGetFramebufferSize(handle, pixels, null);
        return units[0] > 0 && pixels[0] > 0 ? (double) pixels[0] / units[0] : 1;
    }

    /** GLFW numbers keys by their place on a US keyboard, but the help names letters. */
    private static int asLabelled(int key, int scancode) {
        String label = glfwGetKeyName(key, scancode);
        return label != null && label.matches("[a-z]") ? Character.toUpperCase(label.charAt(0)) : key;
    }

    private static Failure noDisplay() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return new Failure("cannot open a window (" + MemoryUtil.memUTF8Safe(description.get(0))
                    + "). 'halflight render' needs no display.");
        }
    }
}
