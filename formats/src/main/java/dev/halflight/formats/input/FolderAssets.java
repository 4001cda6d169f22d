package dev.halflight.formats.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** The files inside a model's folder and the caller's asset root. Links are resolved before that is checked. */
public final class FolderAssets extends Assets {
    private final class Found implements Asset {
        private final Path file;

        Found(Path file) {
            this.file = file;
        }

        @Override
        public String folder() {
            Path parent = Objects.requireNonNull(file.getParent());
            // On Windows the asset root may lie on another drive.
            return Objects.equals(parent.getRoot(), folder.getRoot())
                    ? folder.relativize(parent).toString().replace('\\', '/')
                    : "";
        }

        @Override
        public byte[] read() throws IOException {
            return Bytes.read(file, size);
        }
    }

    private final Path folder;
    private final List<FolderIndex> roots = new ArrayList<>();
    private final Map<Path, Asset> files = new LinkedHashMap<>();
    private final Budget size;
    private final Warnings warnings;

    public FolderAssets(Path model, @Nullable Path assetRoot, Budget size, Warnings warnings) throws IOException {
        this.size = size;
        this.warnings = warnings;
        folder = Objects.requireNonNull(model.toAbsolutePath().getParent()).toRealPath();
        // A pipe has no folder of its own, and no real path.
        if (Files.isRegularFile(model)) {
            found(model.toRealPath());
            roots.add(new FolderIndex(folder));
        }
        if (assetRoot != null) {
            if (!Files.isDirectory(assetRoot)) {
                throw new BadInput("the asset root " + BadInput.quote(assetRoot.toString()) + " is not a folder");
            }
            roots.add(new FolderIndex(assetRoot.toRealPath()));
        }
    }

    @Override
    public String notFound(String kind, String name) {
        return kind + " " + BadInput.quote(name)
                + " is not in the model's folder; if it lies elsewhere, name a folder that holds it with --asset-root";
    }

    @Override
    public List<Path> files() {
        return List.copyOf(files.keySet());
    }

    @Override
    public void mention(String folder, String path) {
        find(folder, path);
    }

    @Override
    @Nullable
    Asset locate(List<Reference> spellings) {
        for (Reference spelling : spellings) {
            Path file = asWritten(spelling);
            if (file != null) {
                return found(file);
            }
        }
        for (FolderIndex root : roots) {
            for (Reference spelling : spellings) {
                Path file = byName(root, spelling);
                if (file != null) {
                    return found(file);
                }
            }
        }
        return null;
    }

    private Asset found(Path file) {
        return files.computeIfAbsent(file, Found::new);
    }

    private @Nullable Path asWritten(Reference spelling) {
        try {
            // A reference has one leading slash at most, so Windows never takes it for a network share.
            return allowed(folder.resolve((spelling.rooted() ? "/" : "") + spelling.path())
                    .normalize());
        } catch (InvalidPathException _) {
            return null;
        }
    }

    private @Nullable Path byName(FolderIndex root, Reference spelling) {
        SequencedSet<Path> matches = new LinkedHashSet<>();
        for (Path match : root.bestMatches(spelling)) {
            Path file = allowed(match);
            if (file != null) {
                matches.add(file);
            }
        }
        if (matches.size() > 1) {
            warnings.add(matches.size() + " files could be " + BadInput.quote(spelling.path()) + "; using "
                    + BadInput.quote(matches.getFirst().toString()));
        }
        return matches.isEmpty() ? null : matches.getFirst();
    }

    /** Returns the real path of an ordinary file inside a root. Reading a pipe or a device might never end. */
    private @Nullable Path allowed(Path path) {
        try {
            Path real = path.toRealPath();
            for (FolderIndex root : roots) {
                if (real.startsWith(root.folder()) && Files.isRegularFile(real)) {
                    return real;
                }
            }
            return null;
        } catch (IOException _) {
            return null;
        }
    }
}
