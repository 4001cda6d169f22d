package dev.halflight.formats.image;

import dev.halflight.formats.input.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file under another name and renames it, so that it is either whole or as it was. */
public final class AtomicFile {
    /** Writes the bytes of a file. */
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    private AtomicFile() {}

    /** Writes through links, and into pipes and devices, without replacing them. */
    public static void write(Path file, Content content) throws IOException {
        try {
            if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content, true);
            } else if (Files.exists(file)) {
                writeTo(file, content, StandardOpenOption.WRITE);
            } else {
                replace(file, content, false);
            }
        } catch (IOException e) {
            throw new IOException(file + ": cannot be written: " + BadInput.describe(e), e);
        }
    }

    private static void replace(Path file, Content content, boolean exists) throws IOException {
        // Files.createTempFile would make the picture private to its owner, and is slow to start.
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = file.resolveSibling(".halflight-" + unique + ".tmp");
        try {
            writeTo(temporary, content, StandardOpenOption.CREATE_NEW);
            if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void writeTo(Path file, Content content, StandardOpenOption option) throws IOException {
        try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(file, option), 1 << 16)) {
            content.writeTo(stream);
        }
    }
}
