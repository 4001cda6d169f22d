package dev.halflight.viewer.options;

import dev.halflight.scene.Camera;
import dev.halflight.scene.Framing;
import java.util.Objects;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the picture is taken from. Null is chosen to frame the model. */
public final class CameraOptions {
    @Option(names = "--eye", paramLabel = "x,y,z", description = "In the file's own coordinates.")
    public @Nullable Vector3dc eye;

    @Option(names = "--target", paramLabel = "x,y,z", description = "What lies at the picture's centre.")
    public @Nullable Vector3dc target;

    @Option(
            names = "--up",
            paramLabel = "AXIS",
            description = "y, z, -x or x,y,z. Default: y; z for STL without --eye.")
    public @Nullable Vector3dc up;

    @Option(names = "--azimuth", paramLabel = "DEG", description = "Turn from the front toward +X. Default: 30.")
    public @Nullable Double azimuth;

    @Option(names = "--elevation", paramLabel = "DEG", description = "Look down by this angle. Default: 20.")
    public @Nullable Double elevation;

    @Option(names = "--fov", paramLabel = "DEG", description = "The vertical field of view.")
    public @Nullable Double fov;

    @Option(names = "--ortho", description = "Use parallel rays.")
    public boolean orthographic;

    @Option(names = "--near", paramLabel = "D", description = "The least distance drawn.")
    public @Nullable Double near;

    @Option(names = "--far", paramLabel = "D", description = "The greatest distance drawn.")
    public @Nullable Double far;

    @Option(names = "--camera", paramLabel = "NAME|N", description = "Use one of the file's cameras; the first is 0.")
    public @Nullable String fileCamera;

    /** Returns {@code usual} with these options applied. */
    public Framing framing(Framing usual) {
        boolean angled = azimuth != null || elevation != null;
        if (eye != null && angled) {
            throw new IllegalArgumentException("--eye replaces --azimuth and --elevation: give one or the other");
        }
        if (fileCamera != null
                && (eye != null || target != null || up != null || fov != null || angled || orthographic)) {
            throw new IllegalArgumentException("--camera goes with no other camera option but --near and --far");
        }
        Framing defaults = eye == null ? usual : Framing.DEFAULT;
        return new Framing(
                Objects.requireNonNullElse(azimuth, defaults.azimuthDegrees()),
                Objects.requireNonNullElse(elevation, defaults.elevationDegrees()),
                Objects.requireNonNullElse(up, defaults.up()),
                orthographic,
                fov == null ? defaults.fovDegrees() : fov,
                eye,
                target);
    }

    /** Returns the camera with any given depth range. A plane that was not given gives way to one that was. */
    public Camera clip(Camera camera) {
        double nearest = near != null ? near : far != null && far <= camera.near() ? far / 1000 : camera.near();
        double farthest = far != null ? far : nearest < camera.far() ? camera.far() : 2 * nearest;
        return camera.withDepthRange(nearest, farthest);
    }
}
