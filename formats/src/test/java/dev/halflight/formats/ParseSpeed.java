package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Prints how fast each format is read, on a wavy grid of 10 and 100 MB. It is a program, not a test. */
@SuppressWarnings("ByteBufferBackingArray") // buffer() allocates each one.
final class ParseSpeed {
    private record Kind(String file, IntFunction<byte[]> ofSide) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("positions.obj", side -> obj(side, false)),
            new Kind("full.obj", side -> obj(side, true)),
            new Kind("text.stl", ParseSpeed::textStl),
            new Kind("text.ply", side -> ply(side, false, false)),
            new Kind("binary.stl", ParseSpeed::binaryStl),
            new Kind("positions.ply", side -> ply(side, true, false)),
            new Kind("normals.ply", side -> ply(side, true, true)),
            new Kind("binary.glb", ParseSpeed::glb));

    private ParseSpeed() {}

    /** Takes a folder, in which the files are kept for the next run, and optionally a pattern of their names. */
    public static void main(String[] arguments) throws IOException {
        for (Kind kind : KINDS) {
            if (arguments.length < 2 || kind.file.matches(arguments[1])) {
                for (int megabytes : new int[] {10, 100}) {
                    Path file = Path.of(arguments[0], megabytes + "-" + kind.file);
                    if (!Files.exists(file)) {
                        Files.write(file, kind.ofSide.apply((int)
                                (300 * Math.sqrt(1e6 * megabytes / kind.ofSide.apply(300).length))));
                    }
                    time(file, megabytes == 10 ? 15 : 3);
                }
            }
        }
    }

    private static void time(Path file, int runs) throws IOException {
        long[] nanos = new long[runs];
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            Models.read(file);
            nanos[run] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.printf(
                Locale.ROOT, "%-18s %5d MB/s%n", file.getFileName(), Files.size(file) * 1000 / nanos[runs / 2]);
    }

    private static float[] point(int vertex, int side) {
        int row = vertex / side;
        float x = vertex % side / (float) side;
        float y = row / (float) side;
        return new float[] {x, y, (float) (0.02 * Math.sin(30 * x) * Math.cos(20 * y) + 0.5)};
    }

    private static int[] indices(int side) {
        int[] offsets = {0, 1, side, 1, side + 1, side};
        int[] indices = new int[6 * (side - 1) * (side - 1)];
        Arrays.setAll(indices, i -> i / 6 + i / 6 / (side - 1) + offsets[i % 6]);
        return indices;
    }

    /** Six decimals, as most exporters write. */
    private static StringBuilder line(StringBuilder text, String start, float[] numbers) {
        text.append(start);
        for (float number : numbers) {
            text.append(" 0.").append(Integer.toString(1_000_000 + (int) (number * 1e6)), 1, 7);
        }
        return text.append('\n');
    }

    private static byte[] obj(int side, boolean full) {
        StringBuilder text = new StringBuilder();
        for (int vertex = 0; vertex < side * side; vertex++) {
            float[] point = point(vertex, side);
            line(text, "v", point);
            if (full) {
                line(line(text, "vt", Arrays.copyOf(point, 2)), "vn", point);
            }
        }
        int[] indices = indices(side);
        for (int i = 0; i < indices.length; i++) {
            int index = indices[i] + 1;
            text.append(i % 3 == 0 ? "\nf " : " ").append(index).append(full ? "/" + index + "/" + index : "");
        }
        return text.toString().getBytes(UTF_8);
    }

    private static byte[] textStl(int side) {
        StringBuilder text = new StringBuilder("solid\n");
        int[] indices = indices(side);
        for (int i = 0; i < indices.length; i++) {
            line(text, i % 3 == 0 ? "facet normal 0 0 1\nouter loop\nvertex" : "vertex", point(indices[i], side));
            text.append(i % 3 == 2 ? "endloop\nendfacet\n" : "");
        }
        return text.append("endsolid\n").toString().getBytes(UTF_8);
    }

    private static byte[] binaryStl(int side) {
        int[] indices = indices(side);
        ByteBuffer file = buffer(84 + 50 * (indices.length / 3)).putInt(80, indices.length / 3);
        for (int i = 0; i < indices.length; i++) {
            put(file.position(96 + 50 * (i / 3) + 12 * (i % 3)), point(indices[i], side), 1);
        }
        return file.array();
    }

    private static byte[] ply(int side, boolean binary, boolean normals) {
        int[] indices = indices(side);
        String xyz = "property float x\nproperty float y\nproperty float z\n";
        StringBuilder text = new StringBuilder("ply\nformat " + (binary ? "binary_little_endian" : "ascii")
                + " 1.0\nelement vertex " + side * side + "\n" + xyz + (normals ? xyz.replace("t ", "t n") : "")
                + "element face " + indices.length / 3 + "\nproperty list uchar int vertex_indices\nend_header\n");
        ByteBuffer file = buffer(text.length() + (normals ? 24 : 12) * side * side + 13 * (indices.length / 3));
        file.put(text.toString().getBytes(UTF_8));
        for (int vertex = 0; vertex < side * side; vertex++) {
            line(text, "", point(vertex, side));
            put(file, point(vertex, side), normals ? 2 : 1);
        }
        for (int i = 0; i < indices.length; i++) {
            text.append(i % 3 == 0 ? "\n3 " : " ").append(indices[i]);
            (i % 3 == 0 ? file.put((byte) 3) : file).putInt(indices[i]);
        }
        return binary ? file.array() : text.toString().getBytes(UTF_8);
    }

    private static byte[] glb(int side) {
        int[] indices = indices(side);
        int count = side * side;
        int length = 24 * count + 4 * indices.length;
        String json = """
                {"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"buffers":[{"byteLength":%1$d}],
                "meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1},"indices":2}]}],
                "bufferViews":[{"buffer":0,"byteLength":%1$d}],"accessors":[
                {"bufferView":0,"componentType":5126,"type":"VEC3","count":%2$d},
                {"bufferView":0,"componentType":5126,"type":"VEC3","count":%2$d,"byteOffset":%3$d},
                {"bufferView":0,"componentType":5125,"type":"SCALAR","count":%4$d,"byteOffset":%5$d}]}
                """.formatted(length, count, 12 * count, indices.length, 24 * count);
        json += " ".repeat(-json.length() & 3);
        ByteBuffer file =
                buffer(28 + json.length() + length).put("glTF".getBytes(UTF_8)).putInt(2);
        file.putInt(file.capacity()).putInt(json.length()).put(("JSON" + json).getBytes(UTF_8));
        file.putInt(length).put("BIN\0".getBytes(UTF_8));
        for (int i = 0; i < 2 * count; i++) {
            put(file, point(i % count, side), 1);
        }
        file.asIntBuffer().put(indices);
        return file.array();
    }

    private static void put(ByteBuffer file, float[] point, int times) {
        for (int i = 0; i < 3 * times; i++) {
            file.putFloat(point[i % 3]);
        }
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
