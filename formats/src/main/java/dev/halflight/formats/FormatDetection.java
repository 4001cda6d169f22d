package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.halflight.formats.Model.Format;
import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Bytes;
import dev.halflight.formats.stl.StlReader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides a model's format: by a signature, then by the extension, then by the look of the content. */
final class FormatDetection {
    private FormatDetection() {}

    static @Nullable Format byExtension(String name) {
        return switch (Bytes.extension(name)) {
            case "obj" -> Format.OBJ;
            case "gltf", "glb" -> Format.GLTF;
            case "stl" -> Format.STL;
            case "ply" -> Format.PLY;
            default -> null;
        };
    }

    static Format of(byte[] bytes, String name) {
        if (bytes.length == 0) {
            throw new BadInput("the file is empty");
        }
        if (Bytes.has(bytes, 0, "version https://git-lfs")) {
            throw new BadInput("this is a Git LFS pointer, not the model; run git lfs pull");
        }
        // A binary STL may begin with any text at all.
        if (StlReader.hasBinarySize(bytes)) {
            return Format.STL;
        }
        if (Bytes.has(bytes, 0, "glTF\2\0\0\0")) {
            return Format.GLTF;
        }
        if (Bytes.has(bytes, 0, "ply\n") || Bytes.has(bytes, 0, "ply\r")) {
            return Format.PLY;
        }
        Format named = byExtension(name);
        return named == null ? byLook(bytes) : named;
    }

    private static Format byLook(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 1 << 16), ISO_8859_1)
                .replace("\357\273\277", "")
                .strip();
        if (start.startsWith("{")) {
            return Format.GLTF;
        }
        if (start.startsWith("solid")) {
            return Format.STL;
        }
        if (Pattern.compile("(?m)^[ \t]*+v[ \t]++[-+.0-9]").matcher(start).find()) {
            return Format.OBJ;
        }
        throw new BadInput("this is not an OBJ, glTF, GLB, STL or PLY file");
    }
}
