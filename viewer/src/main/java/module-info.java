import org.jspecify.annotations.NullMarked;

/** The application: the command line in {@code cli} and the live viewer in {@code window}. It has no API. */
@NullMarked
module dev.halflight.viewer {
    requires dev.halflight.formats;
    requires dev.halflight.reference;
    requires dev.halflight.verify;
    requires com.fasterxml.jackson.core;
    requires com.formdev.flatlaf.fonts.inter;
    requires info.picocli;
    requires jdk.management;
    requires org.lwjgl.glfw;
    requires org.lwjgl.nuklear;
    requires org.lwjgl.opengl;

    opens dev.halflight.viewer.cli to
            info.picocli;
    opens dev.halflight.viewer.options to
            info.picocli;
    opens dev.halflight.viewer.stage to
            info.picocli;
}
