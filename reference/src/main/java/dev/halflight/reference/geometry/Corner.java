package dev.halflight.reference.geometry;

import dev.halflight.reference.math.Vec;

/**
 * A corner of a polygon before the perspective divide, where everything is still linear along an edge.
 *
 * @param projected see {@link Lens#project}
 * @param depth the distance along the view axis
 * @param weights how much of each of the primitive's vertices is in this corner
 */
public record Corner(Vec projected, double depth, Vec weights) {
    Corner mix(Corner other, double amount) {
        return new Corner(
                projected.mix(other.projected, amount),
                depth + (other.depth - depth) * amount,
                weights.mix(other.weights, amount));
    }

    Corner movedByPixels(double right, double down) {
        return new Corner(projected.plus(new Vec(right, down, 0).times(projected.z())), depth, weights);
    }
}
