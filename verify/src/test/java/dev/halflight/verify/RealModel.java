package dev.halflight.verify;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.halflight.formats.Models;
import dev.halflight.formats.ReadException;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Scene;
import dev.halflight.scene.StudioLights;
import dev.halflight.verify.generate.Shot;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;

/** Models that lie in a folder beside the checkout. Without it their tests are skipped, except in CI. */
enum RealModel {
    SPONZA("scenes/sponza/Sponza.gltf"),
    HELMET("gltf/khronos/DamagedHelmet/glTF-Binary/DamagedHelmet.glb"),
    VIKING_ROOM("scenes/viking_room/viking_room.obj"),
    BUNNY("obj/stanford-bunny.obj");

    private static final Path MODELS = Path.of("../../shared/models");

    private final String file;

    RealModel(String file) {
        this.file = file;
    }

    /** Returns the model at 1080p, with its own materials and the default settings. */
    Shot shot() throws ReadException {
        assumeTrue(Files.isDirectory(MODELS) || System.getenv("CI") != null, MODELS + " is missing");
        Scene scene = Scene.of(Models.read(MODELS.resolve(file)).instances());
        Framing framing = this == SPONZA
                ? Framing.DEFAULT
                        .withEye(new Vector3d(-9, 2, -0.3))
                        .withTarget(new Vector3d(0, 3, 0))
                        .withFov(60)
                : Framing.DEFAULT.withUp(this == VIKING_ROOM ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0));
        Camera camera = framing.camera(scene, 16.0 / 9);
        return new Shot(StudioLights.light(scene, camera), camera, RenderSettings.DEFAULT, 1920, 1080);
    }
}
