package dev.halflight.scene;

/** The space in which filtering, lighting and blending are computed. */
public enum ColorSpace {
    /** Decodes sRGB textures and colours first and encodes the result. */
    LINEAR,
    /** Computes on stored values, as Unity's gamma mode does. */
    GAMMA;

    /** Returns what a stored sRGB value in [0, 1] is in this space. */
    public float fromSrgb(float stored) {
        if (this == GAMMA) {
            return stored;
        }
        return (float) (stored <= 0.04045 ? stored / 12.92 : StrictMath.pow((stored + 0.055) / 1.055, 2.4));
    }
}
