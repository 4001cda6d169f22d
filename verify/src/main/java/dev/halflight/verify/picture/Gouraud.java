package dev.halflight.verify.picture;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.PictureDifference;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.verify.generate.Maps;
import dev.halflight.verify.generate.Materials;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.PictureTopic;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.joml.Vector3d;

/** Per-vertex lighting is per-pixel lighting, sampled more coarsely. */
public final class Gouraud extends PictureTopic {
    private static final Mesh COARSE = Shapes.plane(4);
    private static final Mesh FINE = Shapes.plane(32);

    /** Under a directional light, an orthographic camera sees the same n, l and v all over a plane. */
    @Property(tries = 30)
    @Bound(1)
    void equalsPerPixelWhereTheLightingIsConstant(
            @ForAll("textured") Material material,
            @ForAll("directions") Vec toLight,
            @ForAll("directions") Vec toEye,
            @ForAll ColorSpace space) {
        Scene scene = Scene.of(new Instance(COARSE, material))
                .withLights(Light.from(toLight.x(), toLight.y(), toLight.z()))
                .withAmbient(Color.grey(0.1f));
        Camera camera = Camera.orthographic(Numbers.joml(toEye.times(3)), new Vector3d(), 2);
        Shot shot = new Shot(scene, camera, RenderSettings.DEFAULT.withColorSpace(space), 12, 12);
        compare(kernels().render(shot), kernels().render(shot.withEachMaterial(m -> m.perVertex(true))));
    }

    /**
     * Linear interpolation is of second order, and of first at the kink of {@code sat}. So cells an eighth as wide leave
     * at most a quarter of the difference, with room to spare; the error is what remains beyond that.
     */
    @Property(tries = 12)
    @Bound(2)
    void convergesToPerPixelUnderTessellation(@ForAll("smooth") Material material, @ForAll("directions") Vec side) {
        Light bulb = new Light.Point(Numbers.joml(side.plus(Vec.Z.times(2))), Color.WHITE, 1);
        Shot shot = new Shot(
                Scene.of(new Instance(COARSE, material)).withLights(bulb),
                Camera.perspective(new Vector3d(0, -1, 2), new Vector3d(), 50),
                RenderSettings.DEFAULT.withColorSpace(ColorSpace.GAMMA).withSamples(1),
                24,
                24);
        Frame perPixel = kernels().render(shot);
        Shot perVertex = shot.withEachMaterial(m -> m.perVertex(true));
        Frame coarse = kernels().render(perVertex);
        Frame fine = kernels()
                .render(perVertex.withInstances(perVertex.scene().instances().stream()
                        .map(instance -> instance.withMesh(FINE))
                        .toList()));
        measure(worstInside(perPixel, fine) - worstInside(perPixel, coarse) / 4.0, perPixel, fine);
    }

    @Provide
    Arbitrary<Material> textured() {
        return Combinators.combine(smooth(), Maps.maps(Maps.textures()))
                .as((material, map) -> material.toBuilder().albedoMap(map).build());
    }

    /** Returns materials whose highlights are wider than a fine cell. */
    @Provide
    Arbitrary<Material> smooth() {
        return Materials.plain(Materials.litModels())
                .map(material -> material.toBuilder()
                        .gloss(Math.min(material.gloss(), 32))
                        .roughness(Math.max(material.roughness(), 0.5f))
                        .build());
    }

    /** Leaves out the outline, where more corners snap to a slightly different edge. */
    private static int worstInside(Frame expected, Frame actual) {
        int[] inside = actual.pixels().clone();
        for (int i = 0; i < inside.length; i++) {
            inside[i] = inside[i] == 0 || expected.pixels()[i] == 0 ? expected.pixels()[i] : inside[i];
        }
        return PictureDifference.between(expected, Frame.wrap(inside, actual.width(), actual.height()))
                .worst();
    }
}
