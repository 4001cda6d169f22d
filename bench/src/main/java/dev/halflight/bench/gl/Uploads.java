package dev.halflight.bench.gl;

import static org.lwjgl.opengl.GL45C.*;

import dev.halflight.scene.Mesh;
import dev.halflight.scene.Texture;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** The static buffers, textures and programs of one context. Each is made once and ends with the context. */
final class Uploads {
    private record TextureKey(Texture texture, boolean srgb) {}

    private final Map<Mesh, Integer> vertexArrays = new HashMap<>();
    private final Map<TextureKey, Integer> textures = new HashMap<>();
    private final Map<List<String>, Program> programs = new HashMap<>();

    int vertexArray(Mesh mesh) {
        return vertexArrays.computeIfAbsent(mesh, Uploads::newVertexArray);
    }

    /** Returns a trilinear, repeating texture. */
    int texture(Texture texture, boolean srgb) {
        return textures.computeIfAbsent(new TextureKey(texture, srgb), _ -> newTexture(texture, srgb));
    }

    Program program(List<String> definitions) {
        return programs.computeIfAbsent(definitions, Program::new);
    }

    /** Returns a vertex array that is not shared, and leaves it bound. */
    static int newVertexArray(Mesh mesh) {
        int array = glGenVertexArrays();
        glBindVertexArray(array);
        attribute(0, 3, mesh.positions());
        attribute(1, 3, mesh.normals());
        attribute(2, 2, mesh.uv(0));
        attribute(3, 4, mesh.tangents());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, inCacheOrder(mesh), GL_STATIC_DRAW);
        return array;
    }

    /** Halflight regroups a mesh's triangles once, so llvmpipe gets them in the order that suits its vertex cache. */
    private static IntBuffer inCacheOrder(Mesh mesh) {
        IntBuffer indices = BufferUtils.createIntBuffer(mesh.indices().remaining())
                .put(mesh.indices())
                .flip();

        MeshOptimizer.meshopt_optimizeVertexCache(indices, indices, mesh.vertexCount());
        return indices;
    }

    private static void attribute(int location, int width, @Nullable FloatBuffer values) {
        if (values != null) {
            FloatBuffer direct = BufferUtils.createFloatBuffer(values.remaining());
            glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
            glBufferData(GL_ARRAY_BUFFER, direct.put(values).flip(), GL_STATIC_DRAW);
            glVertexAttribPointer(location, width, GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(location);
        }
    }

    private static int newTexture(Texture texture, boolean srgb) {
        int width = texture.width();
        int height = texture.height();
        int[] bottomFirst = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                bottomFirst[y * width + x] = texture.argb(x, height - 1 - y);
            }
        }
        int name = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, name);
        int format = srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
        glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, bottomFirst);
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        return name;
    }
}
