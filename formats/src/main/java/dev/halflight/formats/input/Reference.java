package dev.halflight.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;

/**
 * A path as a model spells it, on any system.
 *
 * @param names without {@code .}, and with {@code ..} only at the start
 * @param rooted whether it began with a root, a drive or a URL scheme
 */
record Reference(List<String> names, boolean rooted) {
    /** Returns the ways to read {@code text}, which is relative to {@code folder}: as it is, and percent-decoded. */
    static List<Reference> spellings(String folder, String text, boolean isUri) {
        String bare = text.strip();
        if (bare.length() > 1 && bare.startsWith("\"") && bare.endsWith("\"")) {
            bare = bare.substring(1, bare.length() - 1);
        }
        List<Reference> spellings = new ArrayList<>(List.of(parse(folder, bare)));
        if (bare.contains("%")) {
            try {
                String decoded = URLDecoder.decode(bare.replace("+", "%2B"), UTF_8);
                spellings.add(isUri ? 0 : 1, parse(folder, decoded));
            } catch (IllegalArgumentException _) {
                // The percent sign is part of the name.
            }
        }
        spellings.removeIf(
                spelling -> spelling.names.isEmpty() || spelling.lastName().equals(".."));
        return spellings;
    }

    private static Reference parse(String folder, String text) {
        String path = text.replace('\\', '/');
        int colon = path.lastIndexOf(':');
        boolean rooted = path.startsWith("/") || colon >= 0;
        List<String> names = new ArrayList<>();
        for (String name : (rooted ? path.substring(colon + 1) : folder + "/" + path).split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(BadInput.printable(name));
            }
        }
        return new Reference(names, rooted);
    }

    String lastName() {
        return names.getLast();
    }

    String path() {
        return String.join("/", names);
    }

    boolean staysInside() {
        return !rooted && !names.getFirst().equals("..");
    }
}
