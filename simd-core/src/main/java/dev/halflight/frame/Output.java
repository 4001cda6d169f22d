package dev.halflight.frame;

/**
 * What a frame can hold beside its colours. Each describes the nearest surface at the pixel's centre, so it is never
 * averaged across an edge. A blended surface counts where its alpha is at least one half.
 */
public enum Output {
    DEPTH,
    NORMAL,
    INSTANCE_ID
}
