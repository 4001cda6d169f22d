package dev.halflight.verify.picture;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.reference.geometry.Lens;
import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The reference's picture, and four more from a camera that has moved by a hair. A picture jumps at edges, cutoffs and
 * texel borders, where one rounding may pick either side; anything within the five pictures' range is right.
 */
final class Nearby {
    /** Reads the numbers of one pixel. */
    interface Reading {
        double[] of(Frame frame, int pixel);
    }

    /** The share of pixels that may stray: two surfaces that nearly tie, or a shadow texel that is flipped by rounding. */
    static final double STRAYS = 0.01;

    /** Smaller pictures count as this many pixels, so that one stray pixel is not all of them. */
    private static final int LEAST_AREA = 400;

    private static final double HAIR_IN_PIXELS = 0.01;

    private final Shot shot;
    private final Output[] outputs;
    private final List<Frame> frames = new ArrayList<>();

    Nearby(Shot shot, Output... outputs) {
        this.shot = shot;
        this.outputs = outputs;
        frames.add(shot.reference(outputs));
    }

    Frame expected() {
        return frames.getFirst();
    }

    /** Returns the share of a frame's pixels that lie outside the range by more than the tolerance. */
    double strays(Frame actual, Reading reading, double tolerance) {
        if (frames.size() == 1 && count(actual, reading, tolerance) > 0) {
            for (int corner = 0; corner < 4; corner++) {
                Vec hair = new Vec((corner & 1) * 2 - 1, (corner & 2) - 1, 0).times(HAIR_IN_PIXELS);
                float alphaError = (corner == 0 || corner == 3 ? 3 : -3) / 255f;
                List<Instance> instances = shot.scene().instances().stream()
                        .map(instance -> instance.withMaterial(withAlphaOffBy(alphaError, instance.material())))
                        .toList();
                frames.add(shot.withCamera(moved(hair)).withInstances(instances).reference(outputs));
            }
        }
        return (double) count(actual, reading, tolerance) / Math.max(actual.pixels().length, LEAST_AREA);
    }

    /** A filtered alpha may be three levels off, which decides a test wherever it is that close to the cutoff. */
    private Material withAlphaOffBy(float error, Material material) {
        if (material.albedoMap() == null) {
            return material;
        }
        Material.Builder changed = material.toBuilder().alphaCutoff(Math.max(0, material.alphaCutoff() - error));
        if (outputs.length > 0 && material.alphaMode() == AlphaMode.BLEND) {
            changed.alphaMode(AlphaMode.MASK).alphaCutoff(0.5f - error);
        }
        return changed.build();
    }

    private long count(Frame actual, Reading reading, double tolerance) {
        return IntStream.range(0, actual.pixels().length)
                .filter(pixel -> {
                    Range range = new Range();
                    frames.forEach(frame -> range.add(reading.of(frame, pixel)));
                    return !(range.distanceTo(reading.of(actual, pixel)) <= tolerance);
                })
                .count();
    }

    /** Turns a perspective camera and slides an orthographic one, so that all depths shift alike. */
    private Camera moved(Vec pixels) {
        Camera camera = shot.camera();
        View view = View.of(camera);
        Lens lens = Lens.of(camera, shot.width(), shot.height());
        Vec target = Vec.of(camera.target());
        Vec step = view.directionToWorld(pixels).times(lens.pixelWidthAt(view.pointFromWorld(target)));
        return new Camera(
                Numbers.joml(lens.perspective() ? view.eye() : view.eye().plus(step)),
                Numbers.joml(target.plus(step)),
                camera.up(),
                camera.projection(),
                camera.near(),
                camera.far());
    }
}
