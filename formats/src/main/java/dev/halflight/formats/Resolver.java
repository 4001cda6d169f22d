package dev.halflight.formats;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Supplies the files that a model read from a stream refers to: buffers, material libraries and textures. */
@FunctionalInterface
public interface Resolver {
    /** Has no files. Enough for GLB, STL and other models that hold everything themselves. */
    Resolver NONE = _ -> null;

    /**
     * Opens a file, or returns null if there is none. It is called on the reading thread, which closes the stream.
     *
     * @param path relative to the model, with {@code /} between names. It never holds {@code ..}, a root, a drive or a
     *     URL scheme: a reference that points elsewhere, or is not found, is asked for by its last name alone.
     */
    @Nullable
    InputStream open(String path) throws IOException;
}
