package dev.halflight.scene;

import dev.halflight.shader.Shader;
import java.util.Objects;

/** The equation that turns light into a surface's colour. */
public sealed interface Shading {
    Shading LAMBERT = new Classic(Diffuse.LAMBERT, Highlight.NONE);
    Shading HALF_LAMBERT = new Classic(Diffuse.HALF_LAMBERT, Highlight.NONE);
    Shading PHONG = new Classic(Diffuse.LAMBERT, Highlight.PHONG);
    Shading BLINN_PHONG = new Classic(Diffuse.LAMBERT, Highlight.BLINN_PHONG);
    Shading NORMALIZED_BLINN_PHONG = new Classic(Diffuse.LAMBERT, Highlight.NORMALIZED_BLINN_PHONG);
    Shading UNLIT = new Unlit();
    Shading PBR = new Pbr();

    /** The diffuse term of a classic model. */
    enum Diffuse {
        LAMBERT,
        HALF_LAMBERT
    }

    /** The specular term of a classic model. */
    enum Highlight {
        NONE,
        PHONG,
        BLINN_PHONG,
        /** Conserves energy, for which it also scales the diffuse term by one minus the specular colour. */
        NORMALIZED_BLINN_PHONG
    }

    /** Any diffuse term with any highlight. */
    record Classic(Diffuse diffuse, Highlight highlight) implements Shading {
        public Classic {
            Objects.requireNonNull(diffuse, "diffuse");
            Objects.requireNonNull(highlight, "highlight");
        }
    }

    /** The albedo as it is. */
    record Unlit() implements Shading {}

    /** The metallic-roughness model of glTF 2.0. */
    record Pbr() implements Shading {}

    /** A shader of your own, always evaluated per pixel. */
    record Custom(Shader shader) implements Shading {
        public Custom {
            Objects.requireNonNull(shader, "shader");
        }
    }
}
