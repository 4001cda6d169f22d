package dev.halflight.scene;

import java.util.Objects;

/** How a texture is filtered, and what lies outside [0, 1]. */
public record Sampler(Filter magnify, Filter minify, Mipmaps mipmaps, Wrap wrapU, Wrap wrapV) {
    public static final Sampler NEAREST =
            new Sampler(Filter.NEAREST, Filter.NEAREST, Mipmaps.NONE, Wrap.REPEAT, Wrap.REPEAT);
    public static final Sampler BILINEAR =
            new Sampler(Filter.LINEAR, Filter.LINEAR, Mipmaps.NONE, Wrap.REPEAT, Wrap.REPEAT);
    public static final Sampler TRILINEAR =
            new Sampler(Filter.LINEAR, Filter.LINEAR, Mipmaps.LINEAR, Wrap.REPEAT, Wrap.REPEAT);

    /** Filtering inside one mipmap level. */
    public enum Filter {
        NEAREST,
        LINEAR
    }

    /** Filtering between mipmap levels. */
    public enum Mipmaps {
        NONE,
        NEAREST,
        LINEAR
    }

    /** What lies outside [0, 1]. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    public Sampler {
        Objects.requireNonNull(magnify, "magnify");
        Objects.requireNonNull(minify, "minify");
        Objects.requireNonNull(mipmaps, "mipmaps");
        Objects.requireNonNull(wrapU, "wrapU");
        Objects.requireNonNull(wrapV, "wrapV");
    }

    public Sampler withWrap(Wrap wrapU, Wrap wrapV) {
        return new Sampler(magnify, minify, mipmaps, wrapU, wrapV);
    }
}
