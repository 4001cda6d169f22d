package dev.halflight.viewer.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Runs each kind of short command on tiny models in the working folder, so that the JVM can cache what they load. */
public final class Training {
    private static final List<String> COMMANDS = List.of(
            "render --size 320x180 -o paint.png",
            "render --size 128 --shadows on --background=transparent --light-dir 1,1,1 -o paint.jpg",
            "render sample.gltf --size=256x256 --eye=1,1,3 --target=0,0,0 --fov 60 -o out.png",
            "render sample.obj --shading blinn-phong --color-space gamma --materials plain --size 256 -o out.png",
            "render sample.obj sample.stl sample.ply sample.gltf --size 256 -o pictures",
            "info sample.gltf --json");

    private Training() {}

    public static void main(String[] args) throws IOException {
        Main.configureLibraries();
        try (InputStream gltf = Objects.requireNonNull(Training.class.getResourceAsStream("training.gltf"))) {
            Files.copy(gltf, Path.of("sample.gltf"));
        }
        Files.writeString(Path.of("sample.mtl"), "newmtl paint\nKd 1 1 1\nmap_Kd paint.png\n");
        Files.writeString(Path.of("sample.obj"), """
                mtllib sample.mtl
                v 0 0 0
                v 1 0 0.1
                v 1 1 0
                v 0 1 0
                vt 0 0
                vn 0 0 1
                f 1 2 3 4
                usemtl paint
                f 1/1/1 2/1/1 3/1/1
                """);
        Files.writeString(Path.of("sample.stl"), """
                solid
                facet normal 0 0 1
                outer loop
                vertex 0 0 0
                vertex 1 0 0
                vertex 0 1 0
                endloop
                endfacet
                endsolid
                """);
        Files.writeString(Path.of("sample.ply"), """
                ply
                format ascii 1.0
                element vertex 3
                property float x
                property float y
                property float z
                element face 1
                property list uchar int vertex_indices
                end_header
                0 0 0
                1 0 0
                0 1 0
                3 0 1 2
                """);
        Rehearsal.startOnSpareProcessor();
        PrintWriter log = new PrintWriter(System.err, true, System.err.charset());
        int status = 0;
        for (String command : COMMANDS) {
            status |= Main.run(log, log, command.split(" ", -1));
        }
        System.exit(status);
    }
}
