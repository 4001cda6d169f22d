package dev.halflight.reference.shading;

import dev.halflight.reference.math.Vec;

/**
 * The shape of a surface at one point, in view space.
 *
 * @param normal n, of unit length
 * @param toEye v, of unit length
 * @param faceNormal the triangle's own; zero on lines and points
 */
public record SurfacePoint(Vec position, Vec normal, Vec toEye, Vec faceNormal) {}
