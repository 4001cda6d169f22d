package dev.halflight.formats.ply;

import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.TextScanner;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a PLY file says it holds.
 *
 * @param order null for text
 * @param textureFile empty if it names none
 */
record PlyHeader(@Nullable ByteOrder order, List<Element> elements, String textureFile) {
    enum ScalarType {
        INT8(1),
        UINT8(1),
        INT16(2),
        UINT16(2),
        INT32(4),
        UINT32(4),
        FLOAT32(4),
        FLOAT64(8);

        final int size;

        ScalarType(int size) {
            this.size = size;
        }
    }

    /** A list has a {@code countType}. */
    record Property(String name, ScalarType type, @Nullable ScalarType countType) {}

    record Element(String name, int count, List<Property> properties) {
        /** Returns the bytes that the properties before this place take in a binary row without lists. */
        int offsetOf(int place) {
            return properties.subList(0, place).stream()
                    .mapToInt(property -> property.type.size)
                    .sum();
        }

        /** Returns the place of the first property with one of these names, or -1. */
        int find(boolean list, String... names) {
            for (int i = 0; i < properties.size(); i++) {
                if ((properties.get(i).countType != null) == list
                        && List.of(names).contains(properties.get(i).name)) {
                    return i;
                }
            }
            return -1;
        }
    }

    /** Reads up to and including the word that ends the header. */
    static PlyHeader read(TextScanner text) {
        if (!text.nextWord() || !text.accept("ply")) {
            throw text.expected("'ply'");
        }
        ByteOrder order = null;
        List<Element> elements = new ArrayList<>();
        String textureFile = "";
        while (true) {
            text.skipLine();
            if (!text.nextWord()) {
                throw text.expected("'end_header'");
            }
            String keyword = text.keyword();
            if (keyword.equals("end_header")) {
                return new PlyHeader(order, elements, textureFile);
            } else if (keyword.equals("format")) {
                order = order(text);
            } else if (keyword.equals("element")) {
                elements.add(element(text));
            } else if (keyword.equals("property") && !elements.isEmpty()) {
                elements.getLast().properties.add(property(text));
            } else if (!elements.isEmpty() && !keyword.equals("comment") && !keyword.equals("obj_info")) {
                // Above the elements, a stray line is an exporter's signature. Among them, it may be a lost property.
                throw text.fault(BadInput.quote(keyword) + " is not a keyword of a PLY header");
            } else if (text.keyword().equals("texturefile") && textureFile.isEmpty()) {
                textureFile = TextScanner.decode(text.rawLine());
            }
        }
    }

    private static @Nullable ByteOrder order(TextScanner text) {
        String name = text.keyword();
        return switch (name) {
            case "ascii" -> null;
            case "binary_little_endian" -> ByteOrder.LITTLE_ENDIAN;
            case "binary_big_endian" -> ByteOrder.BIG_ENDIAN;
            default -> throw text.fault(BadInput.quote(name) + " is not a PLY format");
        };
    }

    private static Element element(TextScanner text) {
        String name = text.keyword();
        text.hasWord();
        int count = text.integer();
        if (count < 0) {
            throw text.fault("a count must not be negative");
        }
        return new Element(name, count, new ArrayList<>());
    }

    private static Property property(TextScanner text) {
        ScalarType countType = text.hasWord() && text.accept("list") ? type(text) : null;
        ScalarType type = type(text);
        return new Property(text.keyword(), type, countType);
    }

    private static ScalarType type(TextScanner text) {
        String name = text.keyword();
        return switch (name) {
            case "char", "int8" -> ScalarType.INT8;
            case "uchar", "uint8" -> ScalarType.UINT8;
            case "short", "int16" -> ScalarType.INT16;
            case "ushort", "uint16" -> ScalarType.UINT16;
            case "int", "int32" -> ScalarType.INT32;
            case "uint", "uint32" -> ScalarType.UINT32;
            case "float", "float32" -> ScalarType.FLOAT32;
            case "double", "float64" -> ScalarType.FLOAT64;
            default -> throw text.fault(BadInput.quote(name) + " is not a PLY type");
        };
    }
}
