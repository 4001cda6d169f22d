import org.jspecify.annotations.NullMarked;

/**
 * Files in and out: {@link dev.halflight.formats.Models} reads OBJ, glTF, STL and PLY, and
 * {@link dev.halflight.formats.Images} reads textures and writes frames.
 */
@NullMarked
module dev.halflight.formats {
    requires transitive dev.halflight.core;
    requires transitive java.desktop;
    requires com.fasterxml.jackson.core;
    requires com.twelvemonkeys.imageio.core;
    requires com.twelvemonkeys.imageio.tga;
    requires com.twelvemonkeys.imageio.webp;

    exports dev.halflight.formats;
}
