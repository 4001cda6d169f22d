package dev.halflight.scene;

import dev.halflight.storage.Require;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/**
 * A texture as a material applies it.
 *
 * @param uvSet which of the mesh's coordinate sets to use, 0 or 1; a set that the mesh lacks is (0, 0) throughout
 * @param textureFromUv the affine transform applied to the coordinates; copied
 */
public record TextureMap(Texture texture, Sampler sampler, int uvSet, Matrix3x2fc textureFromUv) {
    public TextureMap {
        Objects.requireNonNull(texture, "texture");
        Objects.requireNonNull(sampler, "sampler");
        Require.inRange("uvSet", uvSet, 0, 1);
        // JOML's copy constructor goes through sun.misc.Unsafe, about which the JVM prints warnings.
        Matrix3x2fc m = textureFromUv;
        textureFromUv = new Matrix3x2f(m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
        Require.that(textureFromUv.isFinite(), "the texture transform must be finite");
    }

    /** Returns a trilinear, repeating map on the first coordinate set. */
    public static TextureMap of(Texture texture) {
        return new TextureMap(texture, Sampler.TRILINEAR, 0, new Matrix3x2f());
    }

    public TextureMap withSampler(Sampler sampler) {
        return new TextureMap(texture, sampler, uvSet, textureFromUv);
    }

    /** Returns this map read at {@code uv * tiling + offset}, in place of its present transform. */
    public TextureMap withTiling(float tilingU, float tilingV, float offsetU, float offsetV) {
        return new TextureMap(texture, sampler, uvSet, new Matrix3x2f(tilingU, 0, 0, tilingV, offsetU, offsetV));
    }
}
