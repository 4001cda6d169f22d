package dev.halflight.shader;

/** A filtered texture value for each lane, with components in [0, 1]. */
public record Texel(Vec3 rgb, Lanes alpha) {}
