package dev.halflight.examples;

import dev.halflight.Renderer;
import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Matrix4d;

/** Runs every example and saves its picture: {@code Gallery MODEL FOLDER}. */
record Gallery(Renderer renderer, Path folder) {
    private static final Mesh RING = Torus.of(64);
    private static final Color CORAL = Color.srgb(0xE0704C);
    private static final Framing FROM_ABOVE = Framing.DEFAULT.withAngles(30, 40);

    static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[1]));
        ModelToPng.main(new String[] {args[0], folder.resolve("model.png").toString()});
        try (Renderer renderer = Renderer.create()) {
            Gallery gallery = new Gallery(renderer, folder);
            gallery.save("arrays", Frame.wrap(ArraysToPixels.pyramid(640, 480), 640, 480));
            gallery.shaders();
            gallery.masks();
            gallery.animation();
            gallery.thumbnail(Path.of(args[0]));
        }
    }

    private void shaders() throws IOException {
        Mesh coarse = Torus.of(16);
        int[] texels = IntStream.range(0, 128 * 128)
                .map(i -> (i % 128 < 64) == (i < 64 * 128) ? 0xFFFFFFFF : 0xFF707070)
                .toArray();
        Texture checks = Texture.of(128, 128, texels);
        portrait("diffuse-vertex", coarse, TutorialShaders.diffuseVertex(CORAL), ColorSpace.GAMMA);
        portrait("diffuse-pixel", coarse, TutorialShaders.diffusePixel(CORAL), ColorSpace.GAMMA);
        portrait("single-tex", RING, TutorialShaders.singleTex(checks, CORAL), ColorSpace.GAMMA);
        portrait("toon", RING, CustomShaders.toon(), ColorSpace.LINEAR);
        portrait("ramp", RING, CustomShaders.ramp(), ColorSpace.LINEAR);
    }

    private void masks() throws IOException {
        Material material = Material.builder().tint(CORAL).build();
        Scene chain = lit(IntStream.range(0, 2)
                .mapToObj(i -> new Matrix4d().translate(i, 0, 0).rotateX(i * Math.PI / 2))
                .map(place -> new Instance(RING, material, place))
                .toArray(Instance[]::new));
        Masks.save(renderer, chain, FROM_ABOVE.camera(chain, 4.0 / 3), folder);
    }

    private void animation() throws IOException {
        Scene still = lit(new Instance(RING, Material.builder().tint(CORAL).build()));
        save("animation", Animation.play(renderer, still, FROM_ABOVE.camera(still, 1), new int[640 * 480]));
    }

    private void thumbnail(Path model) throws IOException, InterruptedException {
        try (ThumbnailServer server = new ThumbnailServer(0);
                HttpClient client = HttpClient.newHttpClient()) {
            HttpRequest upload = HttpRequest.newBuilder(server.address().resolve("upload.obj"))
                    .POST(HttpRequest.BodyPublishers.ofFile(model))
                    .build();
            HttpResponse<byte[]> reply = client.send(upload, HttpResponse.BodyHandlers.ofByteArray());
            if (reply.statusCode() != 200) {
                throw new IOException("the thumbnail server answered " + reply.statusCode());
            }
            Files.write(folder.resolve("thumbnail.png"), reply.body());
        }
    }

    private void portrait(String name, Mesh mesh, Material material, ColorSpace space) throws IOException {
        Scene scene = lit(new Instance(mesh, material));
        RenderSettings settings = RenderSettings.DEFAULT.withColorSpace(space);
        save(name, renderer.render(scene, FROM_ABOVE.camera(scene, 4.0 / 3), settings, Frame.of(640, 480)));
    }

    private void save(String name, Frame frame) throws IOException {
        Images.write(frame, folder.resolve(name + ".png"));
    }

    private static Scene lit(Instance... instances) {
        return Scene.of(instances).withLights(Light.from(-2, 3, 2)).withAmbient(Color.grey(0.12f));
    }
}
