package dev.halflight.verify.picture;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.shader.Shader;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.PictureTopic;
import java.util.List;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Example;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * Scenes whose answers are worked out from the equations, to catch what the renderer and the reference get wrong alike.
 * Both draw each. The surface is a square at the origin with n = v = +Z.
 */
public final class Analytic extends PictureTopic {
    /** With this light, n.l = v.r = 0.8 and (n.h)^2 = 0.9. */
    private static final Light SLANTED = Light.from(0, 0.6, 0.8);

    private static final Light HEAD_ON = Light.from(0, 0, 1);
    private static final RenderSettings GAMMA = RenderSettings.DEFAULT.withColorSpace(ColorSpace.GAMMA);

    @Example
    @Bound(1)
    void classicModels() {
        for (boolean perVertex : List.of(false, true)) {
            Material.Builder grey =
                    grey(0.5f).specular(Color.grey(0.25f)).gloss(2).perVertex(perVertex);
            expectGrey(0.5, square(grey.shading(Shading.UNLIT), SLANTED));
            expectGrey(0.5 * 0.8, square(grey.shading(Shading.LAMBERT), SLANTED));
            expectGrey(0.5 * 0.9, square(grey.shading(Shading.HALF_LAMBERT), SLANTED));
            expectGrey(0.4 + 0.25 * 0.64, square(grey.shading(Shading.PHONG), SLANTED));
            expectGrey(0.4 + 0.25 * 0.9, square(grey.shading(Shading.BLINN_PHONG), SLANTED));
            // The factor for gloss 2 is 4 * 6 / (8 * 2.5).
            expectGrey(
                    0.4 * 0.75 + 0.25 * 0.9 * 0.8 * 1.2, square(grey.shading(Shading.NORMALIZED_BLINN_PHONG), SLANTED));
            // The classic highlight has no n.l gate: from behind, (n.h)^2 is still 0.1.
            expectGrey(0.25 * 0.1, square(grey.shading(Shading.BLINN_PHONG), Light.from(0, 0.6, -0.8)));
        }
    }

    /** Head-on, V is 1/4, F is 0.04 or the albedo, and pi D is 1 / roughness^4. Tone mapping takes 0.04 from a grey. */
    @Example
    @Bound(1)
    void pbrAndToneMapping() {
        Shot plastic = square(grey(0.5f).shading(Shading.PBR).roughness(1), HEAD_ON);
        expectGrey(0.96 * 0.5 + 0.04 / 4, plastic.withSettings(GAMMA.withToneMapping(false)));
        expectGrey(0.49 - 0.04, plastic);
        expectGrey(0.1 * 16 / 4 - 0.04, square(grey(0.1f).shading(Shading.PBR).metallic(1), HEAD_ON));
        // Above the knee, 1.96 becomes 1 - 0.24^2 / (1.96 - 0.52), and each channel fades 3/23 of the way to it.
        expectGrey(0.96, square(grey(0).shading(Shading.PBR).emissive(Color.grey(2))));
        Shot red = square(grey(0).shading(Shading.PBR).emissive(Color.of(1.96f, 0, 0)));
        expect(_ -> argb(new Vec(1, 3.0 / 23, 3.0 / 23).times(0.96), 1), red);
        // Below 0.08 the toe leaves 6.25 x^2.
        expectGrey(0.0225, square(grey(0).shading(Shading.PBR).emissive(Color.grey(0.06f))));
    }

    @Example
    @Bound(1)
    void ambientAndEmissiveLight() {
        Material.Builder material = grey(0.5f).emissive(Color.grey(0.1f));
        expectGrey(0.1 + 0.4 * 0.5, inAmbient(square(material)));
        expectGrey(0.1 + 0.4, inAmbient(square(material.ambientReflectance(Color.WHITE))));
        expectGrey(
                0.1 + 0.4 * 0.6,
                inAmbient(square(material.occlusionMap(texel(0x33FFFF)).occlusionStrength(0.5f))));
    }

    @Example
    @Bound(1)
    void pointAndSpotLights() {
        Vector3d above = new Vector3d(0, 0, 2);
        expectGrey(2.0 / 4, square(grey(1), new Light.Point(above, Color.WHITE, 2)));
        expectGrey(2 * (1 - 1.0 / 16) / 4, square(grey(1), new Light.Point(above, Color.WHITE, 2, 4)));
        // The cosine from the spot's axis is 0.8, which is 0.6 of the way from cos 60 to cos 0.
        Light spot = new Light.Spot(above, new Vector3d(0.6, 0, -0.8), Color.WHITE, 4, Double.POSITIVE_INFINITY, 0, 60);
        expectGrey(0.36, square(grey(1), spot));
    }

    /** Half the light is sRGB 188, and a checkerboard from afar is half the light. */
    @Example
    @Bound(1)
    void colourSpaces() {
        TextureMap checks =
                TextureMap.of(Texture.of(2, 2, 0xFF000000, -1, -1, 0xFF000000)).withTiling(64, 64, 0, 0);
        Shot far = square(grey(1).albedoMap(checks), HEAD_ON);
        expectGrey(0.5, far);
        expectGrey(188 / 255.0, far.withSettings(RenderSettings.DEFAULT));
        expectGrey(188 / 255.0, square(grey(0.5f), HEAD_ON).withSettings(RenderSettings.DEFAULT));
        for (int level = 0; level < 256; level++) {
            Shot stored = square(grey(1).albedoMap(texel(level * 0x010101)), HEAD_ON);
            expectGrey(level / 255.0, stored.withSettings(RenderSettings.DEFAULT));
        }
    }

    @Example
    void texturesStandUpright() {
        int[] texels = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};
        TextureMap map = TextureMap.of(Texture.of(2, 2, texels)).withSampler(Sampler.NEAREST);
        Shot shot = square(grey(1).albedoMap(map), HEAD_ON);
        expect(i -> texels[i], new Shot(shot.scene(), shot.camera(), GAMMA, 2, 2));
    }

    /** The texel (128, 204, 230) is the normal (0, 0.6, 0.8): green leans toward growing v, which is up. */
    @Example
    @Bound(1)
    void normalMapsLeanTowardGreen() {
        Material.Builder bumpy = grey(1).normalMap(texel(0x80CCE6));
        expectGrey(1, square(bumpy, SLANTED));
        expectGrey(0.64 - 0.36, square(bumpy, Light.from(0, -0.6, 0.8)));
    }

    /** With a 90 degree view, a square of side 2 at a distance of 2 fills the middle half of the picture's height. */
    @Example
    void perspective() {
        Scene scene = Scene.of(new Instance(Shapes.plane(1), grey(1).build(), new Matrix4d().translate(1, 1, 0)))
                .withLights(HEAD_ON);
        Camera camera = Camera.perspective(new Vector3d(0, 0, 2), new Vector3d(), 90);
        expect(i -> i / 8 < 2 && (i % 8 == 4 || i % 8 == 5) ? 0xFFFFFFFF : 0, new Shot(scene, camera, GAMMA, 8, 4));
    }

    @Example
    @Bound(1)
    void blendingAndBackgrounds() {
        Shot glass = square(unlit(Color.of(1, 0, 0).withAlpha(0.5f), AlphaMode.BLEND));
        expect(_ -> argb(Vec.X, 0.5), glass);
        expect(
                _ -> argb(new Vec(2.0 / 3, 0, 1.0 / 3), 0.75),
                glass.withSettings(GAMMA.withBackground(Color.of(0, 0, 1).withAlpha(0.5f))));
    }

    @Example
    @Bound(1)
    void shadersSeeWorldAndViewSpace() {
        Shot shot = square(
                grey(1).shader(Shader.of(f -> f.worldPosition().add(f.position().mul(-0.1)))));
        Instance moved = shot.scene().instances().getFirst().withTransform(new Matrix4d().translate(0.2, 0.4, 0.1));
        Camera camera = Camera.orthographic(new Vector3d(0.2, 0.4, 5.1), new Vector3d(0.2, 0.4, 0), 2);
        expect(
                _ -> argb(new Vec(0.2, 0.4, 0.6), 1),
                shot.withInstances(List.of(moved)).withCamera(camera));
    }

    private static Material.Builder grey(float albedo) {
        return Material.builder().shading(Shading.LAMBERT).tint(Color.grey(albedo));
    }

    private static TextureMap texel(int rgb) {
        return TextureMap.of(Texture.of(1, 1, 0xFF000000 | rgb));
    }

    private static Shot square(Material.Builder material, Light... lights) {
        Scene scene = Scene.of(new Instance(Shapes.plane(1), material.build())).withLights(lights);
        return new Shot(
                scene, Camera.orthographic(new Vector3d(0, 0, 5), new Vector3d(), 2), GAMMA.withSamples(1), 1, 1);
    }

    private static Shot inAmbient(Shot shot) {
        return shot.withScene(shot.scene().withAmbient(Color.grey(0.4f)));
    }

    private static void expectGrey(double level, Shot shot) {
        expect(_ -> argb(Vec.all(level), 1), shot);
    }

    private static void expect(IntUnaryOperator pixels, Shot shot) {
        for (Frame frame : List.of(shot.reference(), kernels().render(shot))) {
            compare(pixels, frame);
        }
    }
}
