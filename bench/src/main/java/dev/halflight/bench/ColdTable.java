package dev.halflight.bench;

import dev.halflight.bench.workload.Subject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** Times whole processes, from a model file to a PNG. The X server that f3d needs is already running, and not timed. */
@Command(name = "cold", description = "Times whole processes against f3d under Xvfb.")
final class ColdTable implements Callable<Integer> {
    private static final Path LAUNCHER = Bench.ROOT.resolve("halflight");
    private static final int COPIES = 10;

    /** Twenty everyday models of four formats, each in one file. */
    private static final List<String> THUMBNAIL_MODELS = List.of(
            khronos("AlphaBlendModeTest"),
            khronos("BoxVertexColors"),
            khronos("Duck"),
            khronos("Fox"),
            khronos("NegativeScaleTest"),
            khronos("OrientationTest"),
            khronos("RiggedSimple"),
            "obj/spot/spot_quadrangulated.obj",
            "obj/spot/spot_triangulated.obj",
            "obj/stanford-bunny.obj",
            "obj/trimesh/negative_indices.obj",
            "ply/draco/test_pos_color_ascii.ply",
            "ply/trimesh/bunny.ply",
            "ply/trimesh/reference.ply",
            "ply/trimesh/suzanne.ply",
            "stl/assimp/Spider_ascii.stl",
            "stl/assimp/sphereWithHole.stl",
            "stl/trimesh/20mm-xyz-cube.stl",
            "stl/trimesh/featuretype.STL",
            "stl/trimesh/teapot.stl");

    @ParentCommand
    private Bench options = new Bench();

    @Option(names = "--runs", paramLabel = "N", description = "Timed runs of each command, after one that is not.")
    private int runs = 5;

    @Option(names = "--thumbnails", description = "Time only the thumbnails.")
    private boolean onlyThumbnails;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(Bench.ROOT.resolve("bench/target"), "cold");
        String version = run(List.of("f3d", "--version")).lines().findFirst().orElseThrow();
        Table.start(
                "Median seconds from starting a process to its end, with default settings, against " + version + ".",
                "Model",
                "Output",
                "Halflight",
                "f3d",
                "Speed");
        for (Subject subject : List.of(Subject.BUNNY, Subject.HELMET, Subject.SPONZA)) {
            if (!onlyThumbnails) {
                printPicture(subject, scratch);
            }
        }
        printThumbnails(scratch);
        System.out.println("\nf3d's thumbnail time is " + COPIES + " times that of one process for each of the "
                + THUMBNAIL_MODELS.size() + " different models.");
        System.err.println("The pictures are in " + scratch);
        return 0;
    }

    private void printPicture(Subject subject, Path scratch) throws IOException, InterruptedException {
        Path model = subject.file(options.models);
        DoubleStream.Builder ours = DoubleStream.builder();
        DoubleStream.Builder theirs = DoubleStream.builder();
        for (int run = 0; run <= runs; run++) {
            ours.add(halflight(model, scratch.resolve(subject + "-halflight.png"), 1024));
            theirs.add(f3d(model, scratch.resolve(subject + "-f3d.png"), 1024));
        }
        // The first run fills the file cache and each program's own caches.
        print(
                subject.toString(),
                "1024x1024 PNG",
                Race.median(ours.build().skip(1)),
                Race.median(theirs.build().skip(1)));
    }

    private void printThumbnails(Path scratch) throws IOException, InterruptedException {
        Path folder = Files.createDirectory(scratch.resolve("models"));
        List<Path> models =
                THUMBNAIL_MODELS.stream().map(options.models::resolve).toList();
        double theirs = 0;
        for (Path model : models) {
            for (int copy = 0; copy < COPIES; copy++) {
                Files.copy(model, folder.resolve(copy + "-" + model.getFileName()));
            }
            Path picture = scratch.resolve("thumbnail-f3d.png");
            theirs += COPIES * Math.min(f3d(model, picture, 256), f3d(model, picture, 256));
        }
        Path thumbnails = Files.createDirectory(scratch.resolve("thumbnails"));
        // This builds the application if it is stale.
        run(List.of(LAUNCHER.toString(), "--version"));
        double ours = halflight(folder, thumbnails, 256);
        try (Stream<Path> written = Files.list(thumbnails)) {
            long count = written.count();
            if (count != (long) COPIES * models.size()) {
                throw new IOException("there are only " + count + " pictures in " + thumbnails);
            }
            print(count + " files", "256x256 PNGs", ours, theirs);
        }
    }

    private static void print(String model, String output, double ours, double theirs) {
        Table.row(model, output, Table.figure(ours), Table.figure(theirs), Table.ratio(theirs / ours));
    }

    private static double halflight(Path input, Path output, int side) throws IOException, InterruptedException {
        return seconds(output, LAUNCHER, "render", input, "-o", output, "--size", side + "x" + side);
    }

    private static double f3d(Path input, Path output, int side) throws IOException, InterruptedException {
        return seconds(output, "f3d", input, "--output=" + output, "--resolution=" + side + "," + side);
    }

    private static double seconds(Path output, Object... words) throws IOException, InterruptedException {
        List<String> command = Stream.of(words).map(Object::toString).toList();
        if (Files.isRegularFile(output)) {
            Files.delete(output);
        }
        long start = System.nanoTime();
        String said = run(command);
        double seconds = (System.nanoTime() - start) / 1e9;
        if (!Files.exists(output)) {
            throw new IOException(command + " wrote no picture:\n" + said);
        }
        return seconds;
    }

    private static String run(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed:\n" + said);
        }
        return said;
    }

    private static String khronos(String name) {
        return "gltf/khronos/" + name + "/glTF-Binary/" + name + ".glb";
    }
}
