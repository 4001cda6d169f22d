package dev.halflight.formats.input;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that a caller supplies by name. It is only ever asked for plain relative paths. */
public final class SuppliedAssets extends Assets {
    /** The caller's resolver. */
    public interface Opener {
        @Nullable
        InputStream open(String path) throws IOException;
    }

    @SuppressWarnings("ArrayRecordComponent") // There is one for each path, so identity is equality.
    private record Supplied(String folder, byte[] read) implements Asset {}

    private final Opener opener;
    private final Budget size;
    private final Map<String, Asset> opened = new HashMap<>();

    public SuppliedAssets(Opener opener, Budget size) {
        this.opener = opener;
        this.size = size;
    }

    @Override
    public String notFound(String kind, String name) {
        return kind + " " + BadInput.quote(name) + " was not supplied by the resolver";
    }

    @Override
    public List<Path> files() {
        return List.of();
    }

    @Override
    public void mention(String folder, String path) {
        // There are no paths to protect.
    }

    @Override
    @Nullable
    Asset locate(List<Reference> spellings) throws IOException {
        Set<String> paths = new LinkedHashSet<>();
        for (Reference spelling : spellings) {
            if (spelling.staysInside()) {
                paths.add(spelling.path());
            }
        }
        for (Reference spelling : spellings) {
            paths.add(spelling.lastName());
        }
        for (String path : paths) {
            Asset asset = opened.containsKey(path) ? opened.get(path) : open(path);
            if (asset != null) {
                opened.put(path, asset);
                return asset;
            }
        }
        return null;
    }

    private @Nullable Asset open(String path) throws IOException {
        try (InputStream stream = opener.open(path)) {
            String folder = path.substring(0, path.lastIndexOf('/') + 1);
            return stream == null ? null : new Supplied(folder, Bytes.read(stream, size));
        } catch (NoSuchFileException | FileNotFoundException _) {
            return null;
        }
    }
}
