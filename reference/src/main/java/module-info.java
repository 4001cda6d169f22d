import org.jspecify.annotations.NullMarked;

/** The renderer's pictures from plain scalar code: start at {@link dev.halflight.reference.ReferenceRenderer}. */
@NullMarked
module dev.halflight.reference {
    requires transitive dev.halflight.core;

    exports dev.halflight.reference;

    // Pointwise properties compare single steps.
    exports dev.halflight.reference.geometry to
            dev.halflight.verify;
    exports dev.halflight.reference.math to
            dev.halflight.verify;
    exports dev.halflight.reference.shading to
            dev.halflight.verify;
    exports dev.halflight.reference.texture to
            dev.halflight.verify;
}
