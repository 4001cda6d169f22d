package dev.halflight.verify.picture;

import dev.halflight.frame.Frame;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Color;
import dev.halflight.verify.generate.Lights;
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
