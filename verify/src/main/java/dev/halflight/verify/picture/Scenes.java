package dev.halflight.verify.picture;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.verify.generate.Lights;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Shots;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.PictureTopic;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.joml.Vector3d;

/** Random scenes against the reference. The error is the share of pixels that stray from its {@link Nearby} range. */
@PropertyDefaults(tries = 20)
public final class Scenes extends PictureTopic {
    /** The three levels that a texture sample may be off, and one for rounding. */
    private static final int LEVELS = 4;

    @Property(tries = 80)
    @Bound(Nearby.STRAYS)
    void matchTheReference(@ForAll("shots") Shot shot) {
        Nearby reference = new Nearby(shot);
        Frame actual = kernels().render(shot);
        measure(reference.strays(actual, Scenes::overBlack, LEVELS), reference.expected(), actual);
    }

    @Property
    @Bound(Nearby.STRAYS)
    void matchTheReferenceWithShadows(@ForAll("shots") Shot shot) {
        matchTheReference(shot.withSettings(shot.settings().withShadows(true)));
    }

    @Property
    @Bound(Nearby.STRAYS)
    void matchTheReferenceWithNormalMaps(@ForAll("bumpy") Shot shot) {
        matchTheReference(shot);
    }

    @Property
    @Bound(Nearby.STRAYS)
    void matchTheReferenceWithAWireframe(@ForAll("shots") Shot shot, @ForAll("wires") Color wire) {
        matchTheReference(shot.withSettings(shot.settings().withWireframe(wire)));
    }

    /** A glowing surface shows the tone mapper and the encoding alone, so here the error is in levels. */
    @Property(tries = 40)
    @Bound(1)
    void areToneMappedLikeTheReference(@ForAll("glows") Vec glow, @ForAll ColorSpace space) {
        Material material = Material.builder()
                .shading(Shading.PBR)
                .emissive(Color.of((float) glow.x(), (float) glow.y(), (float) glow.z()))
                .build();
        Shot shot = new Shot(
                Scene.of(new Instance(Shapes.plane(1), material)),
                Camera.orthographic(new Vector3d(0, 0, 1), new Vector3d(), 1),
                RenderSettings.DEFAULT.withColorSpace(space),
                1,
                1);
        compare(shot.reference(), kernels().render(shot));
    }

    @Provide
    Arbitrary<Vec> glows() {
        return Numbers.vectors(Numbers.logUniform(0.005, 5));
    }

    @Provide
    Arbitrary<Shot> bumpy() {
        return Shots.shots(
                Combinators.combine(Shots.materials(), Shots.bumps()).as(Shots::withNormalMap), Shots.settings());
    }

    @Provide
    Arbitrary<Color> wires() {
        return Lights.translucentColors();
    }

    private static double[] overBlack(Frame frame, int pixel) {
        int alpha = frame.pixels()[pixel] >>> 24;
        Vec color = rgb(frame.pixels()[pixel]).times(alpha / 255.0);
        return new double[] {color.x(), color.y(), color.z(), alpha};
    }
}
