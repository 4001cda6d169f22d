package dev.halflight.reference.raster;

import dev.halflight.reference.geometry.Primitive;
import dev.halflight.reference.math.Vec;

/**
 * A primitive at one place in the picture.
 *
 * @param weights of the primitive's three vertices, with perspective correction
 * @param weightsPerColumn their derivative by x, in pixels
 * @param weightsPerRow their derivative by y, in pixels
 */
public record Fragment(
        Primitive primitive, boolean backFace, Subpixel at, Vec weights, Vec weightsPerColumn, Vec weightsPerRow) {}
