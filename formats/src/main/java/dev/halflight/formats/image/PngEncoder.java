package dev.halflight.formats.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.halflight.formats.input.Jobs;
import dev.halflight.frame.Frame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes 8-bit RGBA PNG. Strips of rows are deflated apart and joined into one stream, as pigz does. Where they are cut
 * depends only on the frame's width, so the bytes do not depend on the threads.
 */
public final class PngEncoder {
    private static final int STRIP_PIXELS = 1 << 16;
    private static final int STRIPS_IN_FLIGHT = 64;
    private static final int LEVEL = 2;
    private static final byte FILTER_UP = 2;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Strip(byte[] filtered, byte[] deflated) {}

    private PngEncoder() {}

    public static void write(Frame frame, OutputStream stream, Executor executor) throws IOException {
        stream.write("\211PNG\r\n\032\n".getBytes(ISO_8859_1));
        ByteBuffer header = ByteBuffer.allocate(13).putInt(frame.width()).putInt(frame.height());
        writeChunk(stream, "IHDR", header.put((byte) 8).put((byte) 6).array());
        writeChunk(stream, "IDAT", new byte[] {0x78, 0x5E});
        Adler32 checksum = new Adler32();
        int rows = Math.ceilDiv(STRIP_PIXELS, frame.width());
        try (Jobs jobs = new Jobs(frame.height() > rows ? executor : Runnable::run)) {
            Queue<Future<Strip>> strips = new ArrayDeque<>();
            for (int next = 0; next < frame.height() || !strips.isEmpty(); ) {
                for (; next < frame.height() && strips.size() < STRIPS_IN_FLIGHT; next += rows) {
                    int top = next;
                    strips.add(jobs.start(() -> encode(frame, top, Math.min(top + rows, frame.height()))));
                }
                Strip strip = jobs.finish(strips.remove());
                checksum.update(strip.filtered());
                writeChunk(stream, "IDAT", strip.deflated());
            }
        }
        writeChunk(stream, "IDAT", bigEndian((int) checksum.getValue()));
        writeChunk(stream, "IEND", new byte[0]);
    }

    private static Strip encode(Frame frame, int top, int bottom) {
        int width = frame.width();
        int stride = 1 + 4 * width;
        byte[] filtered = new byte[stride * (bottom - top)];
        int[] differences = new int[width];
        for (int y = top; y < bottom; y++) {
            subtractRowAbove(frame.pixels(), y, differences);
            filtered[stride * (y - top)] = FILTER_UP;
            ByteBuffer.wrap(filtered, stride * (y - top) + 1, 4 * width)
                    .asIntBuffer()
                    .put(differences);
        }
        return new Strip(filtered, deflate(filtered, bottom == frame.height()));
    }

    /** Subtracts four channels at once, keeping borrows out of their neighbours, and turns ARGB into RGBA. */
    private static void subtractRowAbove(int[] pixels, int y, int[] differences) {
        int start = y * differences.length;
        for (int x = 0; x < differences.length; x++) {
            int here = pixels[start + x];
            int above = y == 0 ? 0 : pixels[start + x - differences.length];
            int argb = ((here | 0x80808080) - (above & 0x7F7F7F7F)) ^ ((here ^ ~above) & 0x80808080);
            differences[x] = (argb << 8) | (argb >>> 24);
        }
    }

    private static byte[] deflate(byte[] bytes, boolean last) {
        try (Deflater deflater = new Deflater(LEVEL, true)) {
            deflater.setInput(bytes);
            if (last) {
                deflater.finish();
            }
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            byte[] buffer = new byte[1 << 16];
            int count;
            do {
                count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
                deflated.write(buffer, 0, count);
            } while (last ? !deflater.finished() : count == buffer.length);
            return deflated.toByteArray();
        }
    }

    private static void writeChunk(OutputStream stream, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(ISO_8859_1);
        CRC32 crc = new CRC32();
        crc.update(name);
        crc.update(data);
        stream.write(bigEndian(data.length));
        stream.write(name);
        stream.write(data);
        stream.write(bigEndian((int) crc.getValue()));
    }

    private static byte[] bigEndian(int value) {
        return ByteBuffer.allocate(4).putInt(value).array();
    }
}
