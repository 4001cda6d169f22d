package dev.halflight.formats.input;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;

/** Finds files by name below a folder, whatever their case or Unicode form. It lists the folder on first use. */
final class FolderIndex {
    /** Keeps a model in a home folder quick. The listing is breadth first, so what is dropped lies deepest. */
    private static final int MOST_ENTRIES = 20_000;

    private final Path folder;
    private final Map<String, List<Path>> filesByName = new HashMap<>();
    private boolean listed;

    FolderIndex(Path folder) {
        this.folder = folder;
    }

    Path folder() {
        return folder;
    }

    /** Returns the files of that name whose folders agree longest with the reference's, and of those the shallowest. */
    List<Path> bestMatches(Reference reference) {
        if (!listed) {
            listed = true;
            list();
        }
        List<Path> best = new ArrayList<>();
        int longest = 0;
        for (Path file : filesByName.getOrDefault(fold(reference.lastName()), List.of())) {
            int agreeing = agreeingNames(file, reference.names());
            if (agreeing > longest) {
                longest = agreeing;
                best.clear();
            }
            if (agreeing == longest
                    && (best.isEmpty() || file.getNameCount() == best.getFirst().getNameCount())) {
                best.add(file);
            }
        }
        return best;
    }

    private int agreeingNames(Path file, List<String> names) {
        int count = 0;
        for (Path path = file; path != null && !path.equals(folder) && count < names.size(); path = path.getParent()) {
            if (!foldedName(path).equals(fold(names.get(names.size() - 1 - count)))) {
                break;
            }
            count++;
        }
        return count;
    }

    private void list() {
        Queue<Path> folders = new ArrayDeque<>(List.of(folder));
        for (int entries = 0; entries < MOST_ENTRIES && !folders.isEmpty(); ) {
            for (Path entry : entriesOf(folders.remove())) {
                entries++;
                if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    filesByName
                            .computeIfAbsent(foldedName(entry), _ -> new ArrayList<>())
                            .add(entry);
                } else if (!foldedName(entry).startsWith(".")) {
                    folders.add(entry);
                }
            }
        }
    }

    private static List<Path> entriesOf(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(entries::add);
        } catch (IOException | DirectoryIteratorException _) {
            // A folder that cannot be listed offers nothing.
        }
        entries.sort(null);
        return entries;
    }

    private static String foldedName(Path path) {
        String name = String.valueOf(path.getFileName());
        // In the C locale the JVM cannot spell names beyond ASCII, but a URI still carries their UTF-8 bytes.
        String uriPath = name.indexOf('\uFFFD') < 0 ? null : path.toUri().getPath();
        return fold(uriPath == null ? name : List.of(uriPath.split("/", 0)).getLast());
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
