package dev.halflight.scene;

/** What a surface's alpha (texture times tint times vertex colour) does. */
public enum AlphaMode {
    /** Nothing. */
    OPAQUE,
    /** The surface is opaque where alpha reaches the cutoff and absent elsewhere. */
    MASK,
    /** The surface is laid over what is behind it, in depth order at each pixel. */
    BLEND
}
