package dev.halflight.shading;

/** What a program works out. */
public enum Purpose {
    /** The colour to show, with alpha and depth if it is blended. */
    COLOR,
    /** The two sums of per-vertex lighting, at corners. */
    CORNER_LIGHT,
    /** Alpha alone, for the alpha test. */
    ALPHA,
    /** The world-space normal. */
    NORMAL,
    /** The colour before tone mapping and clamping, at points whose positions are given. */
    RADIANCE
}
