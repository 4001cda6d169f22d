package dev.halflight.examples;

import dev.halflight.Renderer;
import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Depth and instance ids beside the colours, as for training data or picking. */
final class Masks {
    private Masks() {}

    static void save(Renderer renderer, Scene scene, Camera camera, Path folder) throws IOException {
        Frame frame = Frame.of(640, 480, Output.DEPTH, Output.INSTANCE_ID);
        renderer.render(scene, camera, RenderSettings.DEFAULT, frame);
        frame.pick(320, 240).ifPresent(id -> IO.println("Instance " + id + " is in the middle"));
        Images.write(frame, Output.DEPTH, folder.resolve("masks-depth.npy"));

        Images.write(frame, Output.DEPTH, folder.resolve("masks-depth.png"));
        Images.write(frame, folder.resolve("masks-colour.png"));
        Images.write(aColourForEachInstance(frame), folder.resolve("masks-ids.png"));
    }

    private static Frame aColourForEachInstance(Frame frame) {
        int[] ids = frame.instanceIds();
        int[] colours =
                Arrays.stream(ids).map(id -> 0xFF000000 | (id + 1) * 0x9E3779).toArray();
        return Frame.wrap(colours, frame.width(), frame.height());
    }
}
