package dev.halflight.scene;

/** The shape of the ambient light, as {@link Shading#PBR} surfaces see it. Other models always see it uniform. */
public enum Environment {
    /** The same from everywhere, and never mirrored. */
    UNIFORM,
    /** A photo studio that moves with the camera and that shiny surfaces mirror. */
    STUDIO
}
