package dev.halflight.shading;

import dev.halflight.scene.Light;

/** The lights that need different code. */
enum LightKind {
    DIRECTIONAL,
    DIRECTIONAL_WITH_SHADOW,
    POINT,
    SPOT,
    SPOT_WITH_SHADOW;

    static LightKind of(Light light, boolean shadows) {
        if (light instanceof Light.Directional) {
            return shadows ? DIRECTIONAL_WITH_SHADOW : DIRECTIONAL;
        } else if (light instanceof Light.Spot) {
            return shadows ? SPOT_WITH_SHADOW : SPOT;
        }
        return POINT;
    }

    boolean hasShadow() {
        return this == DIRECTIONAL_WITH_SHADOW || this == SPOT_WITH_SHADOW;
    }

    boolean hasPosition() {
        return this != DIRECTIONAL && this != DIRECTIONAL_WITH_SHADOW;
    }

    boolean hasCone() {
        return this == SPOT || this == SPOT_WITH_SHADOW;
    }
}
