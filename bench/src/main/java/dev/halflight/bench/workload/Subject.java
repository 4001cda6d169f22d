package dev.halflight.bench.workload;

import dev.halflight.formats.Models;
import dev.halflight.formats.ReadOptions;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;

/** What is drawn, and from where. */
public enum Subject {
    SPONZA,
    HELMET,
    VIKING,
    BUNNY,
    SPHERES,
    FLOOR,
    /** 10,000 instances of 8 triangles. */
    GEMS,
    /** 10,000 instances of 80 triangles. */
    BEADS,
    BUBBLES,
    PANES,
    /** One mesh of a million triangles. */
    BALL;

    /** Returns where this subject's model lies in the folder of models. */
    public Path file(Path models) {
        return models.resolve(
                switch (this) {
                    case SPONZA -> "scenes/sponza/Sponza.gltf";
                    case HELMET -> "gltf/khronos/DamagedHelmet/glTF-Binary/DamagedHelmet.glb";
                    case VIKING -> "scenes/viking_room/viking_room.obj";
                    case BUNNY -> "obj/stanford-bunny.obj";
                    case SPHERES ->
                        "gltf/khronos/MetalRoughSpheresNoTextures/glTF-Binary/MetalRoughSpheresNoTextures.glb";
                    default -> throw new IllegalStateException(this + " is generated");
                });
    }

    /** Returns the subject with its own materials. */
    public Workload load(Path models, int threads) {
        return Workload.of(scene(models), framing(), threads);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private Scene scene(Path models) {
        return switch (this) {
            case SPONZA, HELMET, VIKING, BUNNY, SPHERES -> read(file(models));
            case FLOOR -> Generated.floor();
            case GEMS -> Generated.swarm(Generated.ball(4, 2));
            case BEADS -> Generated.swarm(Generated.ball(10, 5));
            case BUBBLES -> Generated.bubbles();
            case PANES -> Generated.panes();
            case BALL -> Generated.denseBall(1_000_000);
        };
    }

    private Framing framing() {
        return switch (this) {
            case SPONZA -> from(new Vector3d(-9, 2, -0.3), new Vector3d(0, 3, 0));
            case FLOOR -> from(new Vector3d(0.7, 2, 2), new Vector3d());
            default -> Framing.DEFAULT;
        };
    }

    private static Framing from(Vector3d eye, Vector3d target) {
        return Framing.DEFAULT.withEye(eye).withTarget(target).withFov(60);
    }

    private static Scene read(Path file) {
        try {
            ReadOptions options =
                    ReadOptions.DEFAULT.withNormals(ReadOptions.Normals.SMOOTH).withStrict(true);
            return Scene.of(Models.read(file, options).instances());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
