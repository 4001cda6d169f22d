package dev.halflight.verify.harness;

import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Texture;
import dev.halflight.shader.Shader;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** Writes a failure's cause and input with enough digits to rebuild it. */
final class Description {
    private static final int MOST_ITEMS = 36;
    private static final Material DEFAULT = Material.builder().build();

    private Description() {}

    static String of(@Nullable Object value) {
        return switch (value) {
            case null -> "none";
            case AssertionError broken -> "" + broken.getMessage();
            case TestAbortedException skipped -> "" + skipped.getMessage();
            case Throwable thrown ->
                thrown + " at " + Stream.of(thrown.getStackTrace()).limit(4).toList();
            case List<?> list -> items(list.size(), list::get);
            case Map<?, ?> map -> of(List.copyOf(map.values()));
            case FloatBuffer numbers -> items(numbers.limit(), numbers::get);
            case IntBuffer numbers -> items(numbers.limit(), numbers::get);
            case Vector3dc vector -> items(3, vector::get);
            case Matrix4dc matrix -> items(16, i -> matrix.get(i / 4, i % 4));
            case Matrix3x2fc matrix -> of(FloatBuffer.wrap(matrix.get(new float[6])));
            case Texture texture ->
                texture.width() + "x" + texture.height() + " "
                        + items(
                                texture.width() * texture.height(),
                                i -> Integer.toHexString(texture.argb(i % texture.width(), i / texture.width())));
            case Shader _ -> "shader";
            case Mesh mesh -> mesh(mesh);
            case Material material -> material(material);
            case Record record -> record(record);
            default -> value.toString();
        };
    }

    private static String items(int count, IntFunction<@Nullable Object> item) {
        StringJoiner text = new StringJoiner(", ", "[", count > MOST_ITEMS ? ", ... " + count + " in all]" : "]");
        for (int i = 0; i < Math.min(count, MOST_ITEMS); i++) {
            text.add(of(item.apply(i)));
        }
        return text.toString();
    }

    private static String mesh(Mesh mesh) {
        return "\n    " + mesh.topology() + "(positions " + of(mesh.positions()) + ", indices " + of(mesh.indices())
                + ", normals " + of(mesh.normals()) + ", uv " + of(mesh.uv(0)) + ", second uv " + of(mesh.uv(1))
                + (mesh.hasSrgbColors() ? ", sRGB colors " : ", colors ") + of(mesh.colors()) + ")";
    }

    /** Lists what differs from the default material. */
    private static String material(Material material) {
        StringJoiner text = new StringJoiner(", ", "\n    Material(", ")");
        Stream.of(Material.class.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .forEach(field -> {
                    Object value = call(material, field.getName());
                    if (!Objects.equals(value, call(DEFAULT, field.getName()))) {
                        text.add(field.getName() + " " + of(value));
                    }
                });
        return text.toString();
    }

    private static String record(Record record) {
        StringJoiner text = new StringJoiner(", ", record.getClass().getSimpleName() + "(", ")");
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            text.add(of(call(record, component.getName())));
        }
        return text.toString();
    }

    private static @Nullable Object call(Object target, String accessor) {
        try {
            return target.getClass().getMethod(accessor).invoke(target);
        } catch (ReflectiveOperationException _) {
            return "(not public)";
        }
    }
}
