package dev.halflight.reference.shading;

import dev.halflight.reference.math.Vec;

/** The Khronos PBR Neutral tone mapper. */
final class ToneMapper {
    private static final double FRESNEL = 0.04;
    private static final double KNEE = 0.8 - FRESNEL;
    private static final double DESATURATION = 0.15;

    private ToneMapper() {}

    static Vec apply(Vec color) {
        // Take away the 4% that every dielectric mirrors, so that base colours come out as they went in.
        double least = color.min();
        double offset = least < 2 * FRESNEL ? least - least * least / (4 * FRESNEL) : FRESNEL;
        Vec shifted = color.minus(Vec.all(offset));
        double peak = shifted.max();
        if (peak < KNEE) {
            return shifted;
        }
        // Squeeze what is above the knee under 1, and fade it toward white.
        double newPeak = 1 - Math.pow(1 - KNEE, 2) / (peak + 1 - 2 * KNEE);
        double whiteness = 1 - 1 / (DESATURATION * (peak - newPeak) + 1);
        return shifted.times(newPeak / peak).mix(Vec.all(newPeak), whiteness);
    }
}
