package dev.halflight.bench.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL45C.*;

import dev.halflight.scene.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;

/** The surface shaders, specialised by preprocessor definitions. Setting a uniform that they lack does nothing. */
final class Program {
    private final int name = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];
    private final float[] affine = new float[12];

    Program(List<String> definitions) {
        StringBuilder common = new StringBuilder("#version 450 core\n");
        definitions.forEach(definition -> common.append("#define " + definition + "\n"));
        common.append(source("lighting.glsl")).append(source("pbr.glsl"));
        attach(GL_VERTEX_SHADER, common + source("surface.vert"));
        attach(GL_FRAGMENT_SHADER, common + source("surface.frag"));
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(definitions + ": " + glGetProgramInfoLog(name));
        }
    }

    void use() {
        glUseProgram(name);
    }

    void set(String uniform, float value) {
        glUniform1f(location(uniform), value);
    }

    void setRgb(String uniform, Color color) {
        glUniform3f(location(uniform), color.red(), color.green(), color.blue());
    }

    void setRgba(String uniform, Color color) {
        glUniform4f(location(uniform), color.red(), color.green(), color.blue(), color.alpha());
    }

    void setVectors(String uniform, float[] xyz) {
        glUniform3fv(location(uniform), xyz);
    }

    void setMatrix(String uniform, Matrix4dc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(matrix));
    }

    void setAffine(String uniform, Matrix4dc value) {
        glUniformMatrix4x3fv(location(uniform), false, columns(value, affine, 0));
    }

    /** Writes the twelve numbers of a {@code mat4x3}. */
    static float[] columns(Matrix4dc affine, float[] into, int offset) {
        return new Matrix4x3f().set(new Matrix4f(affine)).get(into, offset);
    }

    private int location(String uniform) {
        return locations.computeIfAbsent(uniform, _ -> glGetUniformLocation(name, uniform));
    }

    private void attach(int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
    }

    private static String source(String file) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
