package dev.halflight.formats.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;

/** Reads whole files within a budget, and looks at their signatures. */
public final class Bytes {
    /** The longest array that every JVM allocates. */
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    /** The JDK copies each read through native memory of the same size, which had better stay in the cache. */
    private static final int CHUNK = 1 << 18;

    private Bytes() {}

    public static byte[] read(Path file, Budget budget) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            throw new BadInput("this is a folder, not a file");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            if (!attributes.isRegularFile()) {
                return read(stream, budget);
            }
            spend(attributes.size(), budget);
            byte[] bytes = new byte[(int) attributes.size()];
            for (int at = 0; at < bytes.length; ) {
                int count = stream.read(bytes, at, Math.min(CHUNK, bytes.length - at));
                if (count < 0) {
                    throw new BadInput("byte " + at, "the file shrank while it was read");
                }
                at += count;
            }
            return bytes;
        }
    }

    public static byte[] read(InputStream stream, Budget budget) throws IOException {
        byte[] bytes = stream.readNBytes((int) Math.min(budget.left(), LONGEST_ARRAY));
        spend(bytes.length + (stream.read() < 0 ? 0L : 1L), budget);
        return bytes;
    }

    /** Returns whether {@code signature}, one byte a character, stands at {@code at}. */
    public static boolean has(byte[] bytes, int at, String signature) {
        if (signature.length() > bytes.length - at) {
            return false;
        }
        for (int i = 0; i < signature.length(); i++) {
            if (bytes[at + i] != (byte) signature.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns what follows the last dot, in lower case; empty without one. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns a count of numbers as the length of an array. */
    public static int arrayLength(long count) {
        if (count > LONGEST_ARRAY) {
            throw new BadInput("a mesh has more numbers than the limit of " + LONGEST_ARRAY + " in one attribute");
        }
        return (int) count;
    }

    /** Returns the next capacity of a full list. */
    static int grown(int size) {
        return Math.max(arrayLength(size + 1L), (int) Math.min(2L * size + 16, LONGEST_ARRAY));
    }

    private static void spend(long size, Budget budget) {
        if (size > LONGEST_ARRAY) {
            throw new BadInput("a single file must be smaller than the limit of 2 GiB");
        }
        budget.spend(size);
    }
}
