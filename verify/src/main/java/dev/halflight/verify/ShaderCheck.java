package dev.halflight.verify;

import dev.halflight.scene.Material;
import dev.halflight.verify.harness.Session;
import dev.halflight.verify.lighting.ShaderRange;
import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * Checks a shader of your own for range and NaN, on the suite's awkward points: grazing angles, a light opposite the
 * eye, normals that face away. Each point has one light of any kind and an ambient light, both with components in
 * [0, 1] where they arrive, and texture coordinates in [-2, 2].
 *
 * {@snippet :
 * Outcome outcome = ShaderCheck.staysWithin(Material.builder().shader(toon).build(), 0, 1, 42);
 * if (outcome.failed()) {
 *     throw new AssertionError(outcome);
 * }
 * }
 */
public final class ShaderCheck {
    private ShaderCheck() {}

    /**
     * Checks that red, green and blue are never NaN, and lie from {@code min} to {@code max} before they are clamped,
     * give or take 1e-4 for rounding. A failure's detail has the simplest input that was found to break this.
     *
     * @param material the shader with its uniforms and textures
     * @param seed the same seed gives the same points
     */
    public static Outcome staysWithin(Material material, double min, double max, long seed) {
        if (!(min <= max)) {
            throw new IllegalArgumentException("min (" + min + ") must not be above max (" + max + ")");
        }
        // The folder goes unused, since this property draws no picture.
        try (Session session = new Session(seed, OptionalInt.empty(), Path.of(""), Session.SHRINKING)) {
            return ScopedValue.where(ShaderRange.CLAIM, new ShaderRange.Claim(material, min, max))
                    .call(() ->
                            session.run(Session.propertiesOf(ShaderRange.class).getFirst()));
        }
    }
}
