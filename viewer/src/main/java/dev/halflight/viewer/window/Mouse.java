package dev.halflight.viewer.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.halflight.scene.Environment;
import dev.halflight.viewer.options.Size;
import java.util.function.IntPredicate;
import org.joml.Vector3d;

/** Turns drags and the wheel over the picture, and keys held in flight, into moves of camera, light and divider. */
final class Mouse {
    private static final double RADIANS_PER_HALF_HEIGHT = 2;
    private static final double ZOOM_PER_STEP = 0.87;

    /** How near counts as on the divider, and how far a click may slip, in half heights. */
    private static final double GRIP = 0.025;

    private static final double SLIP = 0.008;

    private enum Drag {
        NONE,
        CLICK,
        TURN,
        PAN,
        LIGHT,
        DIVIDER
    }

    private final Lab lab;
    private final IntPredicate isDown;
    private Drag drag = Drag.NONE;
    private double pixelX;
    private double pixelY;
    private double lastX;
    private double lastY;
    private double divider = 0.5;
    private boolean flying;
    private double scenesPerSecond = 0.15;

    Mouse(Lab lab, IntPredicate isDown) {
        this.lab = lab;
        this.isDown = isDown;
    }

    int pixelX() {
        return (int) pixelX;
    }

    int pixelY() {
        return (int) pixelY;
    }

    /** Returns the share of the picture's width that the left side takes. */
    double divider() {
        return divider;
    }

    boolean isDragging() {
        return drag != Drag.NONE;
    }

    boolean isFlying() {
        return flying;
    }

    void toggleFlying() {
        flying = !flying;
    }

    void press(int button, int modifiers) {
        lastX = x();
        lastY = y();
        if (button != GLFW_MOUSE_BUTTON_LEFT || (modifiers & GLFW_MOD_SHIFT) != 0) {
            drag = Drag.PAN;
        } else if ((modifiers & GLFW_MOD_CONTROL) != 0 || isDown.test(GLFW_KEY_L)) {
            drag = Drag.LIGHT;
            moveTo(pixelX, pixelY);
        } else if (lab.looks().split() != Looks.Split.OFF
                && Math.abs(x() - (2 * divider - 1) * size().aspect()) < GRIP) {
            drag = Drag.DIVIDER;
        } else {
            drag = Drag.CLICK;
        }
    }

    /** Ends a drag, and returns whether it was only a click. */
    boolean release() {
        boolean click = drag == Drag.CLICK;
        drag = Drag.NONE;
        return click;
    }

    void moveTo(double pixelX, double pixelY) {
        this.pixelX = pixelX;
        this.pixelY = pixelY;
        double dx = x() - lastX;
        double dy = y() - lastY;
        if (drag == Drag.CLICK) {
            if (Math.hypot(dx, dy) < SLIP) {
                return;
            }
            drag = Drag.TURN;
        }
        lastX = x();
        lastY = y();
        switch (drag) {
            case NONE, CLICK -> {}
            case TURN ->
                lab.move(camera -> flying
                        ? CameraRig.look(camera, -dx, -dy)
                        : CameraRig.orbit(camera, -dx * RADIANS_PER_HALF_HEIGHT, -dy * RADIANS_PER_HALF_HEIGHT));
            case PAN -> lab.move(camera -> CameraRig.pan(camera, dx, dy));
            case LIGHT -> moveLight();
            case DIVIDER -> divider = Math.clamp(pixelX / size().width(), 0.01, 0.99);
        }
    }

    void scroll(double steps) {
        if (flying) {
            scenesPerSecond = Math.clamp(scenesPerSecond / Math.pow(ZOOM_PER_STEP, steps), 1e-4, 10);
        } else {
            lab.move(camera -> CameraRig.zoom(camera, Math.pow(ZOOM_PER_STEP, steps), x(), y()));
        }
    }

    /** Flies as the held keys say for this long, and returns whether any is held. */
    boolean fly(double seconds) {
        Vector3d step =
                new Vector3d(axis(GLFW_KEY_A, GLFW_KEY_D), axis(GLFW_KEY_Q, GLFW_KEY_E), axis(GLFW_KEY_W, GLFW_KEY_S));
        if (!flying || step.length() == 0) {
            return false;
        }
        double speed = scenesPerSecond * lab.shot().scene().bounds().size().length();
        step.normalize().mul(seconds * speed * (isDown.test(GLFW_KEY_LEFT_SHIFT) ? 4 : 1));
        lab.move(camera -> CameraRig.slide(camera, step));
        return true;
    }

    private void moveLight() {
        Vector3d toLight = CameraRig.directionAt(lab.shot().camera(), x(), y());
        Environment environment = lab.shot().scene().environment();
        lab.edit(look -> {
            if (look.light.direction == null && look.light.environment == null) {
                // A light's direction alone would also turn the studio off.
                look.light.environment = environment;
            }
            look.light.direction = toLight;
        });
    }

    private int axis(int less, int more) {
        return (isDown.test(more) ? 1 : 0) - (isDown.test(less) ? 1 : 0);
    }

    private double x() {
        return (2 * pixelX - size().width()) / size().height();
    }

    private double y() {
        return 1 - 2 * pixelY / size().height();
    }

    private Size size() {
        return lab.request().size();
    }
}
