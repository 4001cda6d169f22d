package dev.halflight.viewer.showcase;

import dev.halflight.formats.Images;
import dev.halflight.formats.Limits;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Shading;
import dev.halflight.scene.TextureMap;
import dev.halflight.viewer.options.LightingModel;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4dc;

/** The showcase's lettering: rows of one picture, which scripts/draw-labels makes. */
final class Labels {
    /** The colour behind the letters. */
    static final Color PAPER = Color.srgb(0x262B34);

    private static final int FREQUENCY_ROWS = 2;

    private final List<Shading> models =
            Arrays.stream(LightingModel.values()).map(LightingModel::shading).toList();
    private final Mesh[] rows = new Mesh[FREQUENCY_ROWS + 2 * models.size()];
    private final Material ink;

    Labels() {
        for (int row = 0; row < rows.length; row++) {
            float top = 1 - (float) row / rows.length;
            float span = row < FREQUENCY_ROWS ? 0.4f : 1;
            rows[row] = Shapes.plate(3.6f * span, 0.375f, span, top - 1f / rows.length, top);
        }
        try (InputStream picture = Objects.requireNonNull(Labels.class.getResourceAsStream("labels.png"))) {
            ink = Material.builder()
                    .name("label")
                    .shading(Shading.UNLIT)
                    .doubleSided(false)
                    .albedoMap(TextureMap.of(Images.read(picture, "labels.png", Limits.DEFAULT)))
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Instance title(Shading shading, Matrix4dc place) {
        return new Instance(rows[FREQUENCY_ROWS + 2 * models.indexOf(shading)], ink, place);
    }

    Instance equation(Shading shading, Matrix4dc place) {
        return new Instance(rows[FREQUENCY_ROWS + 2 * models.indexOf(shading) + 1], ink, place);
    }

    Instance frequency(Material material, Matrix4dc place) {
        boolean perVertex = material.perVertex() && !(material.shading() instanceof Shading.Custom);
        return new Instance(rows[perVertex ? 0 : 1], ink, place);
    }
}
