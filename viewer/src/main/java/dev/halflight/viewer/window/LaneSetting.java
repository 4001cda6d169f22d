package dev.halflight.viewer.window;

import dev.halflight.viewer.options.EngineOptions;
import dev.halflight.viewer.options.EngineOptions.Kind;

/** The back end and lane count as one choice. Vectors start scalar, so that a switch never stalls the window. */
enum LaneSetting {
    SIXTEEN("SIMD, up to 16 lanes", Kind.AUTO, 16),
    EIGHT("SIMD, up to 8 lanes", Kind.AUTO, 8),
    FOUR("SIMD, 4 lanes", Kind.AUTO, 4),
    SCALAR("scalar", Kind.SCALAR, 16),
    REFERENCE("reference", Kind.REFERENCE, 16);

    final String label;
    private final Kind kind;
    private final int lanes;

    LaneSetting(String label, Kind kind, int lanes) {
        this.label = label;
        this.kind = kind;
        this.lanes = lanes;
    }

    static LaneSetting of(EngineOptions engine) {
        return switch (engine.kind) {
            case REFERENCE -> REFERENCE;
            case SCALAR -> SCALAR;
            case AUTO, SIMD ->
                switch (engine.lanes) {
                    case 16 -> SIXTEEN;
                    case 8 -> EIGHT;
                    case 4 -> FOUR;
                    default -> SCALAR;
                };
        };
    }

    void applyTo(EngineOptions engine) {
        engine.kind = kind;
        engine.lanes = lanes;
    }
}
