package dev.halflight.viewer.cli;

import dev.halflight.formats.Models;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Finds the models that a command line's files and folders stand for. */
final class ModelFiles {
    /** A model, and its path below the folder that it was found in. */
    record Found(Path file, Path relative) {}

    private ModelFiles() {}

    /** Searches a folder to any depth, in order of name, but not its hidden entries or its links to folders. */
    static List<Found> in(Path fileOrFolder, Consumer<IOException> onUnreadable) throws IOException {
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(new Found(fileOrFolder, fileOrFolder.getFileName()));
        }
        Path start = fileOrFolder.toRealPath();
        List<Found> found = new ArrayList<>();
        Files.walkFileTree(start, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return folder.equals(start) || !isHidden(folder)
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file) && Models.isModel(file) && Files.isRegularFile(file)) {
                    Path relative = start.relativize(file);
                    found.add(new Found(fileOrFolder.resolve(relative), relative));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException problem) {
                onUnreadable.accept(problem);
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(Comparator.comparing(Found::relative));
        return found;
    }

    /** This also leaves out the ._name.obj files that macOS puts into archives. */
    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }
}
