package dev.halflight.examples;

import dev.halflight.Renderer;
import dev.halflight.formats.Images;
import dev.halflight.formats.Model;
import dev.halflight.formats.Models;
import dev.halflight.frame.Frame;
import dev.halflight.scene.Camera;
import java.io.IOException;
import java.nio.file.Path;

/** From a model file to a PNG: {@code ModelToPng MODEL OUT}. */
final class ModelToPng {
    static void main(String[] args) throws IOException {
        Model model = Models.read(Path.of(args[0]));
        Camera camera = model.camera(4.0 / 3);
        try (Renderer renderer = Renderer.create()) {
            Frame frame = renderer.render(model.scene(camera), camera, 1024, 768);
            Images.write(frame, Path.of(args[1]));
        }
    }
}
