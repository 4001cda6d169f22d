package dev.halflight.formats.input;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the reader of one model has to say about it. Each warning is given once, and there are never very many. */
public final class Warnings {
    private static final int MOST = 100;

    private final boolean strict;
    private final Set<String> warnings = new LinkedHashSet<>();

    public Warnings(boolean strict) {
        this.strict = strict;
    }

    public void add(String warning) {
        warnings.add(warnings.size() < MOST ? BadInput.printable(warning) : "further warnings are left out");
    }

    /** Reports a part that the picture will lack, which strict reading refuses. */
    public void missing(String warning) {
        if (strict) {
            throw new BadInput(warning);
        }
        add(warning);
    }

    public List<String> all() {
        return List.copyOf(warnings);
    }
}
