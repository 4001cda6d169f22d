package dev.halflight.viewer.cli;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Names a batch's pictures after their models so that no two files collide, even where case is ignored. */
final class OutputNames {
    private final Path folder;
    private final String extension;
    private final Function<Path, List<Path>> filesOfPicture;
    private final Set<String> taken = new HashSet<>();

    /** {@code filesOfPicture} lists a picture and the files written beside it. */
    OutputNames(Path folder, String extension, Function<Path, List<Path>> filesOfPicture) {
        this.folder = folder;
        this.extension = extension;
        this.filesOfPicture = filesOfPicture;
    }

    /** Returns the first of {@code a.png}, {@code a.obj.png}, {@code a.obj-2.png}... that is free and allowed. */
    Path claim(Path relativeModel, Predicate<Path> forbidden) {
        Path base = folder.resolve(relativeModel);
        for (int attempt = 0; ; attempt++) {
            String name = attempt == 0 ? stem(base) : base.getFileName() + (attempt == 1 ? "" : "-" + attempt);
            Path picture = base.resolveSibling(name + "." + extension);
            List<Path> files = filesOfPicture.apply(picture);
            if (files.stream().noneMatch(file -> taken.contains(key(file)) || forbidden.test(file))) {
                files.forEach(file -> taken.add(key(file)));
                return picture;
            }
        }
    }

    /** Returns the file's name without its extension. */
    static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    private static String key(Path file) {
        return Normalizer.normalize(file.toString(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
