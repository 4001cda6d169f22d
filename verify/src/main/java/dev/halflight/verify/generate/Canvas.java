package dev.halflight.verify.generate;

import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Camera;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Vector3d;

/** A picture to draw on in pixels: its points are (column, row, depth), seen by an orthographic camera. */
public record Canvas(int width, int height, int samples) {
    /** Returns sizes that lean toward one pixel, odd numbers and a tile's border. */
    public static Arbitrary<Canvas> canvases() {
        Arbitrary<Integer> sides = Numbers.seldom(Numbers.whole(12, 48), List.of(1, 2, 3, 64, 65, 131));
        return Combinators.combine(Numbers.whole(0, 39), sides, sides, Arbitraries.of(1, 4))
                .as((choice, width, height, samples) ->
                        choice == 0 ? new Canvas(1, 1, samples) : new Canvas(width, height, samples));
    }

    public static Mesh.Builder mesh(List<Vec> points) {
        return Mesh.builder()
                .positions(Numbers.floats(
                        points.stream().map(p -> new Vec(p.x(), -p.y(), -p.z())).toList(), 3));
    }

    /** Returns a shot in gamma space on a transparent background, where bytes are plain fractions of 255. */
    public Shot shot(List<Instance> instances) {
        Vector3d eye = new Vector3d(width / 2.0, -height / 2.0, 0);
        return new Shot(
                Scene.of(instances),
                Camera.orthographic(eye, new Vector3d(eye).sub(0, 0, 1), height).withDepthRange(0, 100),
                RenderSettings.DEFAULT.withColorSpace(ColorSpace.GAMMA).withSamples(samples),
                width,
                height);
    }

    /** Returns where the samples of a pixel lie, counting pixels row by row. */
    public List<Vec> samplesOf(int pixel) {
        Vec corner = new Vec(pixel % width, Math.floorDiv(pixel, width), 0);
        List<Vec> offsets = samples == 1
                ? List.of(new Vec(4, 4, 0))
                : List.of(new Vec(3, 1, 0), new Vec(7, 3, 0), new Vec(1, 5, 0), new Vec(5, 7, 0));
        return offsets.stream()
                .map(eighths -> corner.plus(eighths.times(0.125)))
                .toList();
    }

    public Canvas withSamples(int samples) {
        return new Canvas(width, height, samples);
    }
}
