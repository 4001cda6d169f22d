package dev.halflight.viewer.showcase;

import dev.halflight.scene.Color;
import dev.halflight.scene.Framing;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.TextureMap;
import dev.halflight.viewer.options.LightingModel;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;

/** The built-in scene: a card for each lighting model, with a sphere and a knot lit per vertex and per pixel. */
public final class Showcase {
    /** From the front through a long lens, so that every card sees the light alike. */
    public static final Framing FRAMING = Framing.DEFAULT.withAngles(0, 0).withFov(10);

    private static final int COLUMNS = 4;
    private static final int EXHIBITS_PER_CARD = 4;
    private static final double RADIUS = 0.72;
    private static final double[] SIDES = {-0.9, 0.9};

    private final Labels labels = new Labels();
    private final Mesh card = Shapes.plate(3.85f, 4.35f, 1, 0, 1);
    private final Material cardMaterial = Material.builder()
            .name("card")
            .shading(Shading.UNLIT)
            .tint(Labels.PAPER)
            .doubleSided(false)
            .build();

    /** Returns what the lighting options apply to. */
    public Scene exhibits(boolean flatNormals) {
        Mesh sphere = flatNormals ? Shapes.sphere().withFlatNormals() : Shapes.sphere();
        Mesh knot = flatNormals ? Shapes.knot().withFlatNormals() : Shapes.knot();
        TextureMap checker = TextureMap.of(Shapes.checker());
        List<Instance> exhibits = new ArrayList<>();
        for (LightingModel model : LightingModel.values()) {
            int index = exhibits.size() / EXHIBITS_PER_CARD;
            for (double side : SIDES) {
                Material.Builder common = Material.builder()
                        .shading(model.shading())
                        .perVertex(side < 0)
                        .specular(Color.grey(model == LightingModel.NORMALIZED_BLINN_PHONG ? 0.14f : 0.7f))
                        .gloss(40)
                        .roughness(0.3f)
                        .doubleSided(false);
                Material paint = common.name("sphere").albedoMap(checker).build();
                Material enamel = common.name("knot")
                        .albedoMap(null)
                        .tint(Color.srgb(model == LightingModel.PBR ? 0xF2C879 : 0x3FA9C9))
                        .metallic(model == LightingModel.PBR ? 1 : 0)
                        .build();
                Matrix4d above = onCard(index, side, 0.5, 0);
                Matrix4d below = onCard(index, side, -1.03, 0);
                exhibits.add(new Instance(
                        sphere, paint, above.rotateXYZ(0.45, 0, -0.3).scale(0.92 * RADIUS)));
                exhibits.add(new Instance(knot, enamel, below.scale(RADIUS)));
            }
        }
        return Scene.of(exhibits).withLights(Light.from(-0.55, 0.55, 0.63)).withAmbient(Color.grey(0.1f));
    }

    /** Returns the exhibits with cards behind them, labelled with the lighting that they now have. */
    public List<Instance> onCards(List<Instance> exhibits) {
        List<Instance> all = new ArrayList<>(exhibits);
        for (int index = 0; index < exhibits.size() / EXHIBITS_PER_CARD; index++) {
            Material left = exhibits.get(index * EXHIBITS_PER_CARD).material();
            Material right = exhibits.get(index * EXHIBITS_PER_CARD + 2).material();
            all.add(new Instance(card, cardMaterial, onCard(index, 0, 0, -0.8)));
            all.add(labels.title(left.shading(), onCard(index, 0, 1.8, -0.79)));
            all.add(labels.equation(left.shading(), onCard(index, 0, 1.45, -0.785)));
            all.add(labels.frequency(left, onCard(index, SIDES[0], -1.92, -0.79)));
            all.add(labels.frequency(right, onCard(index, SIDES[1], -1.92, -0.785)));
        }
        return all;
    }

    private static Matrix4d onCard(int index, double x, double y, double z) {
        int row = index / COLUMNS;
        // Cards spread with their depth, or perspective would slide the outer ones from behind their exhibits.
        double spread = 1 - z / 56;
        return new Matrix4d()
                .translation((4.0 * (index % COLUMNS) - 6) * spread + x, (2.25 - 4.5 * row) * spread + y, z);
    }
}
