package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.halflight.frame.Frame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;

/** Small generated files that between them use most of each format. */
final class Samples {
    static final String MTL = """
            newmtl red paint
            Kd 1 0.2 0.1 # a comment
            Ks 0.5
            Ns 30
            d 0.5
            map_Kd -s 2 3 -o 0.5 0.25 -clamp on my map.png
            map_d my map.png
            map_Bump -bm 2 my map.png
            newmtl glow
            Ke 1 1 0
            """;

    static final String OBJ = """
            mtllib a.mtl
            v 0 0 0 1 0 0
            v 3 0 0
            v 3 3 0
            v 1.5 1e0 0
            v 0 3 \\
              0.5
            vt 0 0
            vt 1 1
            vn 0 0 1
            usemtl red paint
            s 1
            f 1/1/1 2/2/1 3//1 4/1 5
            usemtl glow
            s off
            f -1 -2 -3
            l 1 2 3
            p 4 5
            """;

    static final String STL = """
            solid one
            facet normal 0 0 1
            outer loop
            vertex 0 0 0
            vertex 1 0 0
            vertex 0 1 0
            endloop
            endfacet
            endsolid one
            """;

    /** The buffer holds three positions, three indices, a sparse change, and joints and weights. */
    static final String GLTF = """
            {"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0,3]}],
            "extensions":{"KHR_lights_punctual":{"lights":[{"type":"spot","intensity":3.141592653589793}]}},
            "nodes":[{"children":[1,2],"translation":[0,0,5]},{"mesh":0,"skin":0,"translation":[9,9,9]},
              {"camera":0,"translation":[0,0,4],"extensions":{"KHR_lights_punctual":{"light":0}}},
              {"mesh":1,"scale":[2,2,2],"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}],
            "skins":[{"joints":[0]}],
            "cameras":[{"name":"main","type":"perspective","perspective":{"yfov":1,"znear":0.1}}],
            "meshes":[{"weights":[0.5],"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":3,"WEIGHTS_0":4},
              "indices":1,"targets":[{"POSITION":2}]}]},
              {"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":0,"COLOR_0":4},"mode":5,"material":0}]}],
            "materials":[{"emissiveFactor":[1,0.5,0],"alphaMode":"MASK","normalTexture":{"index":0},
              "extensions":{"KHR_materials_emissive_strength":{"emissiveStrength":4}},
              "pbrMetallicRoughness":{"baseColorTexture":{"index":0,
                "extensions":{"KHR_texture_transform":{"offset":[0.5,0.25],"scale":[2,3]}}}}}],
            "textures":[{"source":0,"sampler":0}],"samplers":[{"wrapS":33071,"minFilter":9984}],
            "images":[{"uri":"my%20map.png"}],
            "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
              {"bufferView":1,"componentType":5123,"count":3,"type":"SCALAR"},
              {"componentType":5126,"count":3,"type":"VEC3","sparse":{"count":1,
                "indices":{"bufferView":1,"byteOffset":2,"componentType":5123},"values":{"bufferView":0,"byteOffset":12}}},
              {"bufferView":2,"componentType":5121,"count":3,"type":"VEC4"},
              {"bufferView":2,"byteOffset":4,"componentType":5121,"normalized":true,"count":3,"type":"VEC4"}],
            "bufferViews":[{"buffer":0,"byteLength":36},{"buffer":0,"byteOffset":36,"byteLength":6},
              {"buffer":0,"byteOffset":44,"byteLength":24,"byteStride":8}],
            "buffers":[{"uri":"a.bin","byteLength":68}]}
            """;

    private static final String PLY_HEADER = """
            ply
            format %s 1.0
            element vertex 4
            property float x
            property float y
            property double z
            property uchar red
            property uchar green
            property uchar blue
            element face 1
            property list uchar int vertex_indices
            property list uchar float texcoord
            element tristrips 1
            property list int short vertex_indices
            end_header
            """;

    static final String PLY = PLY_HEADER.formatted("ascii") + """
            0 0 0 255 0 51
            1 0 0 255 0 51
            0 1 0 255 0 51
            1 1 0 255 0 51
            4 0 1 3 2 8 0 0 1 0 1 1 0 1
            5 0 1 2 3 -1
            """;

    private static final Map<String, byte[]> ASSETS =
            Map.of("a.mtl", MTL.getBytes(UTF_8), "a.bin", buffer(), "my map.png", png(0xFF8080FF, 0x008080FF));

    static final Resolver RESOLVER =
            path -> ASSETS.containsKey(path) ? new ByteArrayInputStream(ASSETS.get(path)) : null;

    private Samples() {}

    static Map<String, byte[]> all() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("text.obj", OBJ.getBytes(UTF_8));
        files.put("text.mtl", MTL.getBytes(UTF_8));
        files.put("text.stl", STL.getBytes(UTF_8));
        files.put("binary.stl", binaryStl());
        files.put("text.ply", PLY.getBytes(UTF_8));
        files.put("little.ply", binaryPly(ByteOrder.LITTLE_ENDIAN));
        files.put("big.ply", binaryPly(ByteOrder.BIG_ENDIAN));
        files.put("plain.ply", plainPly());
        files.put("text.gltf", GLTF.getBytes(UTF_8));
        files.put("binary.glb", glb());
        return files;
    }

    static Model read(String name, String text) throws ReadException {
        return read(name, text.getBytes(UTF_8));
    }

    /** A material library is read through the sample OBJ. */
    static Model read(String name, byte[] bytes) throws ReadException {
        ReadOptions options = ReadOptions.DEFAULT.withExecutor(Runnable::run);
        if (name.endsWith(".mtl")) {
            Resolver withLibrary = path -> path.equals("a.mtl") ? new ByteArrayInputStream(bytes) : RESOLVER.open(path);
            return Models.read(OBJ.getBytes(UTF_8), "a.obj", withLibrary, options);
        }
        return Models.read(bytes, name, RESOLVER, options);
    }

    static byte[] png(int... row) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            Images.write(Frame.wrap(row, row.length, 1), png, Images.Format.PNG);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    private static byte[] binaryStl() {
        ByteBuffer file = ByteBuffer.allocate(134).order(ByteOrder.LITTLE_ENDIAN);
        return file.put("solid".getBytes(UTF_8))
                .putInt(80, 1)
                .putFloat(108, 1)
                .putFloat(124, 1)
                .array();
    }

    private static byte[] binaryPly(ByteOrder order) {
        byte[] header = PLY_HEADER
                .formatted(order.equals(ByteOrder.BIG_ENDIAN) ? "binary_big_endian" : "binary_little_endian")
                .getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(header.length + 140).order(order).put(header);
        for (int vertex = 0; vertex < 4; vertex++) {
            file.putFloat(vertex & 1).putFloat(vertex >> 1).putDouble(0).put(new byte[] {-1, 0, 51});
        }
        file.put((byte) 4).putInt(0).putInt(1).putInt(3).putInt(2).put((byte) 8);
        for (float uv : new float[] {0, 0, 1, 0, 1, 1, 0, 1}) {
            file.putFloat(uv);
        }
        file.putInt(5).asShortBuffer().put(new short[] {0, 1, 2, 3, -1});
        return file.array();
    }

    /** Float positions and int triangles, which are read in bulk, and then a quad, which is not. */
    private static byte[] plainPly() {
        byte[] header = """
                ply
                format binary_little_endian 1.0
                element vertex 4
                property uchar red
                property uchar green
                property uchar blue
                property float x
                property float y
                property float z
                element face 2
                property list uchar int vertex_index
                end_header
                """.getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(header.length + 90)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header);
        for (int vertex = 0; vertex < 4; vertex++) {
            file.put(new byte[] {-1, 0, 51})
                    .putFloat(vertex & 1)
                    .putFloat(vertex >> 1)
                    .putFloat(0);
        }
        file.put((byte) 3).putInt(0).putInt(1).putInt(2);
        return file.put((byte) 4).putInt(0).putInt(1).putInt(3).putInt(2).array();
    }

    private static byte[] buffer() {
        ByteBuffer buffer = ByteBuffer.allocate(68).order(ByteOrder.LITTLE_ENDIAN);
        buffer.putFloat(12, 1).putFloat(28, 1).putShort(38, (short) 1).putShort(40, (short) 2);
        return buffer.putInt(48, 255).putInt(56, 255).putInt(64, 255).array();
    }

    private static byte[] glb() {
        String text = GLTF.replace("\"uri\":\"a.bin\",", "");
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + json.length + 68).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
        return file.putInt(68).put("BIN\0".getBytes(UTF_8)).put(buffer()).array();
    }
}
