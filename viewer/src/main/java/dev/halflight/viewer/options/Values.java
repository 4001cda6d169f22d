package dev.halflight.viewer.options;

import dev.halflight.formats.ReadOptions;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Sampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** How options' values are written. What {@link #text} writes reads back as the same value. */
public final class Values {
    private Values() {}

    /** Teaches a command line these spellings. */
    public static void register(CommandLine commandLine) {
        register(commandLine, Size.class, Values::size);
        register(commandLine, Color.class, Values::color);
        register(commandLine, Vector3dc.class, Values::vector);
        register(commandLine, Vector2fc.class, Values::pair);
        registerNames(commandLine, LightingModel.class);
        registerNames(commandLine, Toggle.class);
        registerNames(commandLine, ColorSpace.class);
        registerNames(commandLine, Environment.class);
        registerNames(commandLine, Sampler.Wrap.class);
        registerNames(commandLine, SurfaceOptions.Materials.class);
        registerNames(commandLine, SurfaceOptions.Cull.class);
        registerNames(commandLine, SurfaceOptions.Filter.class);
        registerNames(commandLine, LightOptions.Lights.class);
        registerNames(commandLine, EngineOptions.Kind.class);
        registerNames(commandLine, ReadOptions.Normals.class);
    }

    /** Lets options of an enum type take its constants in lower case with dashes. */
    public static <E extends Enum<E>> void registerNames(CommandLine commandLine, Class<E> type) {
        register(commandLine, type, text -> {
            List<String> names =
                    Arrays.stream(type.getEnumConstants()).map(Values::text).toList();
            int index = names.indexOf(text.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw new IllegalArgumentException("expected one of " + String.join(", ", names));
            }
            return type.getEnumConstants()[index];
        });
    }

    /** Returns a value as the command line spells it. */
    public static String text(Object value) {
        return switch (value) {
            case Enum<?> constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
            case Vector3dc vector -> text(vector.x()) + "," + text(vector.y()) + "," + text(vector.z());
            case Vector2fc pair -> text(pair.x()) + "," + text(pair.y());
            case Color color -> colorText(color);
            case Number number -> number.toString().replaceFirst("\\.0$", "");
            default -> value.toString();
        };
    }

    /** Returns the arguments that set the options of {@code mixin} that differ from those of {@code defaults}. */
    public static <T> List<String> changedOptions(T mixin, T defaults) {
        CommandSpec unchanged = CommandSpec.forAnnotatedObject(defaults);
        List<String> arguments = new ArrayList<>();
        for (OptionSpec option : CommandSpec.forAnnotatedObject(mixin).options()) {
            Object value = option.getValue();
            String name = option.longestName();
            if (value != null && !value.equals(unchanged.findOption(name).getValue())) {
                arguments.add(value instanceof Boolean ? name : name + "=" + text(value));
            }
        }
        return arguments;
    }

    private static <T> void register(CommandLine commandLine, Class<T> type, Function<String, T> parse) {
        commandLine.registerConverter(type, text -> {
            try {
                return parse.apply(text.strip());
            } catch (IllegalArgumentException e) {
                String cause = e instanceof NumberFormatException ? "expected numbers" : e.getMessage();
                throw new TypeConversionException("'" + text + "': " + cause);
            }
        });
    }

    private static Size size(String text) {
        String[] sides = text.toLowerCase(Locale.ROOT).split("x", -1);
        if (sides.length > 2) {
            throw new IllegalArgumentException("expected WxH, such as 1920x1080");
        }
        return new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1]));
    }

    private static Color color(String text) {
        if (text.matches("#\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            Color opaque = Color.srgb(HexFormat.fromHexDigits(text, 1, 7));
            return text.length() == 7 ? opaque : opaque.withAlpha(HexFormat.fromHexDigits(text, 7, 9) / 255f);
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "transparent" -> Color.TRANSPARENT;
            case "black" -> Color.BLACK;
            case "white" -> Color.WHITE;
            default -> {
                double[] c = numbers(text, "a grey level, r,g,b, #rrggbb, black, white or transparent", 1, 3, 4);
                yield c.length == 1
                        ? Color.grey((float) c[0])
                        : new Color((float) c[0], (float) c[1], (float) c[2], c.length == 4 ? (float) c[3] : 1, false);
            }
        };
    }

    private static String colorText(Color color) {
        if (color.srgb()) {
            String hex = "#" + hex(color.red()) + hex(color.green()) + hex(color.blue());
            return color.alpha() == 1 ? hex : hex + hex(color.alpha());
        }
        if (color.equals(Color.grey(color.red()))) {
            return text(color.red());
        }
        String rgb = text(color.red()) + "," + text(color.green()) + "," + text(color.blue());
        return color.alpha() == 1 ? rgb : rgb + "," + text(color.alpha());
    }

    private static String hex(float component) {
        return HexFormat.of().toHexDigits((byte) Math.round(255 * component));
    }

    private static Vector3dc vector(String text) {
        if (text.matches("[-+]?[xyzXYZ]")) {
            int axis = Character.toLowerCase(text.charAt(text.length() - 1)) - 'x';
            return new Vector3d().setComponent(axis, text.startsWith("-") ? -1 : 1);
        }
        return new Vector3d(numbers(text, "x,y,z or an axis such as z or -y", 3));
    }

    private static Vector2fc pair(String text) {
        double[] uv = numbers(text, "one number, or two with a comma between", 1, 2);
        return new Vector2f((float) uv[0], (float) uv[uv.length - 1]);
    }

    private static double[] numbers(String text, String expected, Integer... counts) {
        String[] parts = text.split(",", -1);
        double[] numbers = new double[parts.length];
        for (int i = 0; i < parts.length; i++) {
            boolean decimal = parts[i].strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
            numbers[i] = decimal ? Double.parseDouble(parts[i]) : Double.NaN;
            if (!Double.isFinite(numbers[i]) || !List.of(counts).contains(parts.length)) {
                throw new IllegalArgumentException("expected " + expected);
            }
        }
        return numbers;
    }
}
