package dev.halflight.formats.gltf;

import dev.halflight.formats.input.Assets;
import dev.halflight.formats.input.Assets.Asset;
import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A glTF or GLB file's JSON, and its buffers, which are loaded on first use. */
final class Document {
    private static final int JSON_START = 20;
    private static final int BIN_CHUNK = 0x004E4942;
    /** Accessors may overlap, so a small file could ask for any amount of work. No real one comes near this. */
    private static final int NUMBERS_PER_BYTE = 64;

    private final Json root;
    private final Assets assets;
    private final Map<Object, ByteBuffer> buffers = new HashMap<>();
    private @Nullable ByteBuffer binaryChunk;
    private long numbersLeft = 1 << 24;

    Document(byte[] bytes, Assets assets) {
        this.assets = assets;
        allowWorkFor(bytes);
        root = Bytes.has(bytes, 0, "glTF") ? readChunks(bytes) : Json.parse(bytes, 0, bytes.length);
    }

    Json get(String name) {
        return root.get(name);
    }

    static boolean isEmbedded(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, 5);
    }

    static byte[] embedded(Json uri) {
        String text = uri.text();
        int comma = text.indexOf(',');
        if (!text.startsWith(";base64", comma - 7)) {
            throw uri.fault("a data URI must be in base64");
        }
        try {
            boolean wrapped = text.indexOf('\n') >= 0;
            return (wrapped ? Base64.getMimeDecoder() : Base64.getDecoder()).decode(text.substring(comma + 1));
        } catch (IllegalArgumentException e) {
            throw uri.fault("bad base64: " + e.getMessage());
        }
    }

    /** Returns the little-endian bytes of the buffer view that {@code index} refers to. */
    ByteBuffer view(Json index) {
        Json view = index.in(get("bufferViews"));
        ByteBuffer buffer = buffer(view.get("buffer").in(get("buffers")));
        int offset = view.get("byteOffset").integer(0);
        int length = view.get("byteLength").integer();
        if ((long) offset + length > buffer.limit()) {
            throw view.fault("it ends at byte " + ((long) offset + length) + ", but its buffer has " + buffer.limit());
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Call it before allocating that many numbers. */
    void spendNumbers(long count, Json place) {
        numbersLeft -= count;
        if (numbersLeft < 0) {
            throw place.fault("the file asks for far more data than it could hold");
        }
    }

    private void allowWorkFor(byte[] bytes) {
        numbersLeft += (long) NUMBERS_PER_BYTE * bytes.length;
    }

    private ByteBuffer buffer(Json buffer) {
        Json uri = buffer.get("uri");
        if (!uri.exists()) {
            if (binaryChunk == null) {
                throw buffer.fault("it has no uri, and the file has no binary chunk");
            }
            return binaryChunk;
        }
        if (isEmbedded(uri.text())) {
            return buffers.computeIfAbsent(uri, _ -> ByteBuffer.wrap(embedded(uri)));
        }
        Asset file = assets.findUri(uri.text());
        if (file == null) {
            throw buffer.fault(assets.notFound("buffer", uri.text()));
        }
        return buffers.computeIfAbsent(file, _ -> {
            byte[] bytes = Assets.read(file, uri.text());
            allowWorkFor(bytes);
            return ByteBuffer.wrap(bytes);
        });
    }

    private Json readChunks(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < JSON_START) {
            throw new BadInput("byte " + bytes.length, "the file ends inside its header");
        }
        if (file.getInt(4) != 2) {
            throw new BadInput("byte 4", "only version 2 of GLB is supported, but this is " + file.getInt(4));
        }
        int jsonLength = chunkLength(file, 12);
        int next = JSON_START + jsonLength;
        if (bytes.length - next >= 8 && file.getInt(next + 4) == BIN_CHUNK) {
            binaryChunk = file.slice(next + 8, chunkLength(file, next));
        }
        return Json.parse(bytes, JSON_START, jsonLength);
    }

    private static int chunkLength(ByteBuffer file, int at) {
        long length = Integer.toUnsignedLong(file.getInt(at));
        if (length > file.limit() - at - 8) {
            throw new BadInput(
                    "byte " + at,
                    "a chunk of " + length + " bytes does not fit: the file ends at byte " + file.limit());
        }
        return (int) length;
    }
}
