package dev.halflight.formats.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that one model may refer to. */
public abstract sealed class Assets permits FolderAssets, SuppliedAssets {
    /** A file that was found. There is one object for each file, however it was spelled. */
    public interface Asset {
        /** Returns the folder that its own references start from, relative to the model's. */
        String folder();

        byte[] read() throws IOException;
    }

    private final Map<String, @Nullable Asset> known = new HashMap<>();

    /** Looks for a path written in a text format, relative to {@code folder}. */
    public final @Nullable Asset find(String folder, String path) {
        return lookUp(folder, path, false);
    }

    /** Looks for a relative URI. */
    public final @Nullable Asset findUri(String uri) {
        return lookUp("", uri, true);
    }

    /** Reads a file that was found by {@code name}. */
    public static byte[] read(Asset asset, String name) {
        try {
            return asset.read();
        } catch (IOException e) {
            throw new BadInput(BadInput.quote(name), BadInput.describe(e), e);
        } catch (BadInput e) {
            throw e.inside(BadInput.quote(name));
        }
    }

    /** Says that a file of some {@code kind} was not found, and what to do about it. */
    public abstract String notFound(String kind, String name);

    /** Returns the real paths of the model and of all that was found. */
    public abstract List<Path> files();

    /** Takes a file that will not be read into {@link #files()}, since it is still part of the model. */
    public abstract void mention(String folder, String path);

    abstract @Nullable Asset locate(List<Reference> spellings) throws IOException;

    private @Nullable Asset lookUp(String folder, String text, boolean isUri) {
        String key = folder + "\0" + isUri + text;
        if (!known.containsKey(key)) {
            try {
                known.put(key, locate(Reference.spellings(folder, text, isUri)));
            } catch (IOException e) {
                throw new BadInput(BadInput.quote(text), BadInput.describe(e), e);
            }
        }
        return known.get(key);
    }
}
