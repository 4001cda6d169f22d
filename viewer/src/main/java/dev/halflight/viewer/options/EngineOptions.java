package dev.halflight.viewer.options;

import dev.halflight.Backend;
import dev.halflight.Renderer;
import picocli.CommandLine.Option;

/** Which code draws the picture. */
public final class EngineOptions {
    /** The library's back ends, and the reference renderer. */
    public enum Kind {
        AUTO,
        SIMD,
        SCALAR,
        REFERENCE
    }

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description = "auto starts scalar and moves to vectors; simd uses vectors at once or fails; scalar;"
                    + " or the slow reference.")
    public Kind kind = Kind.AUTO;

    @Option(names = "--lanes", paramLabel = "16|8|4|1", description = "The most pixels worked on at once.")
    public int lanes = 16;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
    public int threads = Runtime.getRuntime().availableProcessors();

    /** One setting of these options, which can be compared and kept. */
    public record Choice(Kind kind, int lanes, int threads) {
        /** Returns the builder of a renderer with these threads and lanes. */
        public Renderer.Builder builder() {
            Backend backend = switch (kind) {
                // The launcher sets this where it leaves the vector module out on purpose.
                case AUTO -> Boolean.getBoolean("halflight.oneOff") ? Backend.SCALAR : Backend.AUTO;
                case SIMD -> Backend.SIMD;
                case SCALAR, REFERENCE -> Backend.SCALAR;
            };
            return Renderer.builder().threads(threads).maxLanes(lanes).backend(backend);
        }
    }

    public Choice choice() {
        return new Choice(kind, lanes, threads);
    }
}
