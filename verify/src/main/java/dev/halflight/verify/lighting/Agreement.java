package dev.halflight.verify.lighting;

import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Maps;
import dev.halflight.verify.generate.Materials;
import dev.halflight.verify.harness.Bound;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Each lighting model gives the reference's colour. {@link Exact} defines the error. */
@PropertyDefaults(tries = 60)
public final class Agreement extends Pointwise {
    @Property
    @Bound(ROUNDING)
    void unlit(@ForAll("lit") LitPoints batch) {
        compareAs(Shading.UNLIT, batch);
    }

    @Property
    @Bound(2 * ROUNDING)
    void lambert(@ForAll("lit") LitPoints batch) {
        compareAs(Shading.LAMBERT, batch);
    }

    @Property
    @Bound(2 * ROUNDING)
    void halfLambert(@ForAll("lit") LitPoints batch) {
        compareAs(Shading.HALF_LAMBERT, batch);
    }

    @Property
    @Bound(POLYNOMIAL)
    void phong(@ForAll("lit") LitPoints batch) {
        compareAs(Shading.PHONG, batch);
    }

    @Property
    @Bound(POLYNOMIAL)
    void blinnPhong(@ForAll("lit") LitPoints batch) {
        compareAs(Shading.BLINN_PHONG, batch);
    }

    @Property
    @Bound(POLYNOMIAL)
    void normalizedBlinnPhong(@ForAll("lit") LitPoints batch, @ForAll boolean specularAboveOne) {
        Color specular =
                specularAboveOne ? Color.of(1.5f, 1, 0.5f) : batch.material().specular();
        compareAs(Shading.NORMALIZED_BLINN_PHONG, batch.withMaterial(material -> material.specular(specular)));
    }

    @Property
    @Bound(POLYNOMIAL)
    void pbr(@ForAll("lit") LitPoints batch) {
        compareAs(Shading.PBR, batch);
    }

    /** Maps of one texel in gamma space are stored and filtered exactly, which leaves only their use to be judged. */
    @Property
    @Bound(POLYNOMIAL)
    void anyModelWithAnyMaps(@ForAll("mapped") LitPoints batch) {
        compareWithReference(new LitPoints(batch.material(), batch.scene(), ColorSpace.GAMMA, batch.points()));
    }

    @Provide
    Arbitrary<LitPoints> mapped() {
        Arbitrary<TextureMap> maps = Maps.texels().map(argb -> TextureMap.of(Texture.of(1, 1, argb)));
        return LitPoints.of(Materials.mapped(Materials.plain(Materials.litModels()), maps, 0.8));
    }

    private static void compareAs(Shading model, LitPoints batch) {
        compareWithReference(batch.withMaterial(material -> material.shading(model)));
    }
}
