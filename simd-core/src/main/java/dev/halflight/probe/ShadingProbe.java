package dev.halflight.probe;

import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;

/** Runs the shading kernels on points of the caller's choice, so that properties can see colours before rounding. */
public final class ShadingProbe {
    /** Creates a probe that runs on 8, 4 or 1 lanes from its first call. It is for one thread at a time. */
    public ShadingProbe(int lanes) {}

    /**
     * Shades points seen from an eye at the origin that looks along -Z, so view space is world space. Points may lie
     * behind the eye. The scene gives only its light; normal maps and shadows do not apply.
     *
     * @param positions x, y, z for each point
     * @param normals x, y, z for each point, as interpolation leaves them: of any length from 1e-12 to 1e12
     * @param uv u, v for each point; textures are read at their largest level
     * @return red, green, blue for each point in the working colour space, before tone mapping and clamping
     */
    public float[] shade(
            Material material, Scene scene, ColorSpace space, float[] positions, float[] normals, float[] uv) {
        throw new UnsupportedOperationException("the pipeline is not written yet");
    }
}
