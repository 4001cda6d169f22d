package dev.halflight.formats.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.halflight.formats.input.BadInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON value, possibly absent, that knows its path and names it when it is not what the reader needs. */
final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(200)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final @Nullable Json parent;
    private final Object key;
    private Map<String, Json> members = Map.of();
    private List<Json> elements = List.of();
    private JsonToken kind = JsonToken.VALUE_NULL;
    private String text = "";
    private double number;

    private Json(@Nullable Json parent, Object key) {
        this.parent = parent;
        this.key = key;
    }

    static Json parse(byte[] bytes, int start, int length) {
        try (JsonParser parser = FACTORY.createParser(bytes, start, length)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadInput("this is neither glTF's JSON nor a GLB");
            }
            return new Json(null, "").fill(parser);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new BadInput(
                    place, "bad JSON: " + String.valueOf(e.getOriginalMessage()).split(" \\(", 2)[0], e);
        } catch (IOException e) {
            throw new BadInput("", "bad JSON: " + BadInput.describe(e), e);
        }
    }

    private Json fill(JsonParser parser) throws IOException {
        kind = parser.currentToken();
        if (kind == JsonToken.START_OBJECT) {
            members = HashMap.newHashMap(4);
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                members.put(name, new Json(this, name).fill(parser));
            }
        } else if (kind == JsonToken.START_ARRAY) {
            elements = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                elements.add(new Json(this, elements.size()).fill(parser));
            }
        } else if (kind == JsonToken.VALUE_STRING) {
            text = parser.getText();
        } else if (kind.isNumeric()) {
            number = parser.getDoubleValue();
        }
        return this;
    }

    boolean exists() {
        return kind != JsonToken.VALUE_NULL;
    }

    Json get(String name) {
        require(!exists() || kind == JsonToken.START_OBJECT, "an object");
        Json member = members.get(name);
        return member == null ? new Json(this, name) : member;
    }

    Json extension(String name) {
        return get("extensions").get(name);
    }

    Set<String> names() {
        return members.keySet();
    }

    /** An absent array is empty. */
    List<Json> list() {
        require(!exists() || kind == JsonToken.START_ARRAY, "an array");
        return elements;
    }

    /** Returns the element of {@code array} that this number refers to. */
    Json in(Json array) {
        return array.list().get(indexIn(array));
    }

    int indexIn(Json array) {
        int index = integer();
        if (index >= array.list().size()) {
            throw fault(index + " is out of range: " + array.path() + " has "
                    + array.list().size());
        }
        return index;
    }

    /** glTF has no negative integers. */
    int integer() {
        require(kind.isNumeric() && number >= 0 && number == (int) number, "a whole number from 0 to 2^31 - 1");
        return (int) number;
    }

    int integer(int absent) {
        return exists() ? integer() : absent;
    }

    double number() {
        require(kind.isNumeric() && Double.isFinite(number), "a finite number");
        return number;
    }

    double number(double absent) {
        return exists() ? number() : absent;
    }

    /** Returns as many numbers as {@code absent} has. */
    double[] numbers(double... absent) {
        if (!exists()) {
            return absent;
        }
        require(list().size() >= absent.length, "an array of " + absent.length + " numbers");
        double[] numbers = new double[absent.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = elements.get(i).number();
        }
        return numbers;
    }

    /** An absent string is empty. */
    String text() {
        require(!exists() || kind == JsonToken.VALUE_STRING, "a string");
        return text;
    }

    /** A name is never worth refusing a file for. */
    String name() {
        return get("name").text;
    }

    boolean isTrue() {
        return kind == JsonToken.VALUE_TRUE;
    }

    BadInput fault(String reason) {
        return new BadInput(path(), reason);
    }

    String path() {
        String start = parent == null ? "" : parent.path();
        return key instanceof Integer ? start + "[" + key + "]" : start.isEmpty() ? key.toString() : start + "." + key;
    }

    private void require(boolean condition, String what) {
        if (!condition) {
            throw fault((exists() ? "it must be " : "it is missing, and must be ") + what);
        }
    }
}
