package dev.halflight.viewer.cli;

import dev.halflight.frame.Output;
import java.nio.file.Path;

/** A file that can be written beside a picture. */
enum ExtraOutput {
    DEPTH(Output.DEPTH, ".depth.pfm"),
    NORMAL(Output.NORMAL, ".normal.png"),
    ID(Output.INSTANCE_ID, ".id.png");

    final Output source;
    private final String suffix;

    ExtraOutput(Output source, String suffix) {
        this.source = source;
        this.suffix = suffix;
    }

    Path beside(Path picture) {
        return picture.resolveSibling(OutputNames.stem(picture) + suffix);
    }
}
