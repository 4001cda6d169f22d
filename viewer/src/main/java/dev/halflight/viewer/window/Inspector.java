package dev.halflight.viewer.window;

import dev.halflight.reference.PixelInspection;
import dev.halflight.reference.ReferenceRenderer;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3dc;

/** Explains one pixel's lighting equation as a table, with the reference renderer's numbers. */
final class Inspector {
    private static final int MOST_LIGHTS = 3;

    private Inspector() {}

    /** Returns rows of cells; a row of one cell is a heading. */
    static List<List<String>> explain(Shot shot, Size size, int x, int y) {
        String pixel = "Pixel " + x + ", " + y;
        return ReferenceRenderer.inspect(
                        shot.scene(), shot.camera(), shot.settings(), size.width(), size.height(), x, y)
                .map(seen -> table(
                        pixel,
                        seen,
                        shot.scene().instances().get(seen.instance()).material()))
                .orElse(List.of(List.of(pixel + ": background")));
    }

    private static List<List<String>> table(String pixel, PixelInspection seen, Material material) {
        boolean hasTerms = material.shading() instanceof Shading.Classic || material.shading() instanceof Shading.Pbr;
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(pixel + ": instance " + seen.instance() + "  " + material.name()));
        rows.add(row("n", seen.normal()));
        rows.add(row("v", seen.toEye()));
        rows.add(row("albedo", seen.albedo()));
        for (int i = 0; i < Math.min(seen.lights().size(), MOST_LIGHTS); i++) {
            PixelInspection.LightTerms light = seen.lights().get(i);
            rows.add(List.of("Light " + (i + 1) + " of " + seen.lights().size()));
            rows.add(row("l", light.toLight()));
            rows.add(List.of("n·l", number(seen.normal().dot(light.toLight()))));
            rows.add(row("C", light.color()));
            if (hasTerms) {
                rows.add(row("diffuse", light.diffuse()));
                rows.add(row("specular", light.specular()));
            }
        }
        rows.add(List.of(material.perVertex() && hasTerms ? "Sum, lit per vertex" : "Sum"));
        if (hasTerms) {
            rows.add(row("ambient", seen.ambient()));
            rows.add(row("emissive", seen.emissive()));
        }
        rows.add(row("colour", seen.color()));
        return rows;
    }

    private static List<String> row(String name, Vector3dc value) {
        return List.of(name, number(value.x()), number(value.y()), number(value.z()));
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }
}
