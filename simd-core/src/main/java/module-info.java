import org.jspecify.annotations.NullMarked;

/** The renderer: describe a {@link dev.halflight.scene.Scene} and draw it with a {@link dev.halflight.Renderer}. */
@NullMarked
module dev.halflight.core {
    requires transitive org.joml;
    requires static transitive org.jspecify;
    requires static jdk.incubator.vector;

    exports dev.halflight;
    exports dev.halflight.frame;
    exports dev.halflight.scene;
    exports dev.halflight.shader;

    // The reference evaluates users' shaders from their recorded expressions.
    exports dev.halflight.lanes to
            dev.halflight.reference,
            dev.halflight.verify;
    exports dev.halflight.probe to
            dev.halflight.verify;

    // File readers build their meshes in place.
    exports dev.halflight.surface to
            dev.halflight.formats;
}
