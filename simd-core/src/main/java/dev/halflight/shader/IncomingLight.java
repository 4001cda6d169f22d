package dev.halflight.shader;

/**
 * One light as it arrives at a surface.
 *
 * @param direction the view-space unit vector toward the light
 * @param color the light's colour times its intensity, attenuation and shadow
 */
public record IncomingLight(Vec3 direction, Vec3 color) {
    /** Returns the unit vector midway between the light and the eye, or zero where they are opposite. */
    public Vec3 halfway(Vec3 toEye) {
        Vec3 sum = direction.add(toEye);
        Lanes squared = sum.dot(sum);
        // Shorter than this, the sum is only the rounding error of its terms.
        return sum.mul(squared.greaterThan(1e-12).select(Lanes.ONE.div(squared.sqrt()), Lanes.ZERO));
    }
}
