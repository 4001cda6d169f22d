package dev.halflight.verify.raster;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.verify.generate.Canvas;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Prop;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Sketch;
import dev.halflight.verify.generate.Stage;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.PictureTopic;
import dev.halflight.verify.harness.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What lies between a triangle's corners, against rays cast at it (Moeller and Trumbore, 1997). */
@PropertyDefaults(tries = 100)
public final class Interpolation extends PictureTopic {
    /** Snapping moves a triangle by up to 1/512 of a pixel and float clipping by a little more. Rays go this far round. */
    private static final double LEEWAY = 1.0 / 64;

    /** Where a ray meets a triangle's plane. */
    private record Hit(Vec weights, double depth) {
        boolean isInside() {
            return weights.min() > 0 && depth > Stage.NEAR && depth < Stage.FAR;
        }
    }

    /** The corners are red, green and blue, so a pixel's colour is its weights. */
    @Property
    @Bound(1)
    void attributesMatchARayCast(@ForAll("stages") Stage stage, @ForAll("shards") Prop.Shard shard) {
        compareWithRays(stage, shard, (hits, seen) -> {
            Range range = new Range();
            hits.forEach(hit -> range.add(hit.weights.x(), hit.weights.y(), hit.weights.z()));
            return 255 * range.distanceTo(seen.weights.x(), seen.weights.y(), seen.weights.z());
        });
    }

    /** The error is relative. */
    @Property
    @Bound(1e-4)
    void depthMatchesARayCast(@ForAll("stages") Stage stage, @ForAll("shards") Prop.Shard shard) {
        compareWithRays(stage, shard, (hits, seen) -> {
            Range range = new Range();
            hits.forEach(hit -> range.add(hit.depth));
            return range.distanceTo(seen.depth) / hits.getFirst().depth;
        });
    }

    /** Were a partly covered pixel shaded at its centre, colours would run past those of the corners. */
    @Property
    @Bound(1)
    void partlyCoveredPixelsNeverExtrapolate(
            @ForAll("canvases") Canvas given, @ForAll("sketches") List<Sketch> sketches) {
        Canvas canvas = given.withSamples(4);
        List<Color> colors = IntStream.range(0, 3 * sketches.size())
                .mapToObj(i -> Color.grey(i % 3 == 2 ? 0.4f : 0.6f))
                .toList();
        Frame frame = kernels().render(canvas.shot(List.of(slabs(canvas, sketches, 0, colors))));
        compare(
                i -> argb(
                        rgb(frame.pixels()[i]).map(level -> Math.clamp(level / 255, 0.4, 0.6)),
                        (frame.pixels()[i] >>> 24) / 255.0),
                frame);
    }

    /** Each triangle slopes within a slab of its own, so no depths tie. */
    @Property
    void opaqueOrderDoesNotMatter(
            @ForAll("canvases") Canvas canvas,
            @ForAll("sketches") List<Sketch> first,
            @ForAll("sketches") List<Sketch> second) {
        List<Instance> instances =
                List.of(slabs(canvas, first, 0, rainbow(first)), slabs(canvas, second, 0.5, rainbow(second)));
        List<Instance> reversed = instances.reversed().stream()
                .map(instance -> instance.withMesh(reversed(instance.mesh())))
                .toList();
        compare(kernels().render(canvas.shot(instances)), kernels().render(canvas.shot(reversed)));
    }

    @Provide
    Arbitrary<Prop.Shard> shards() {
        return Prop.shards();
    }

    private static List<Color> rainbow(List<Sketch> sketches) {
        return IntStream.range(0, 3 * sketches.size())
                .mapToObj(i -> Color.srgb((i + sketches.size()) * 0x3779B1))
                .toList();
    }

    private static Instance slabs(Canvas canvas, List<Sketch> sketches, double offset, List<Color> colors) {
        List<Vec> corners = new ArrayList<>();
        for (Sketch sketch : sketches) {
            // Seven and twenty share no factor, so this visits the slabs out of order and each only once.
            double slab = 1 + offset + Math.floorDiv(corners.size(), 3) * 7 % 20;
            for (Vec corner : sketch.corners(canvas.width(), canvas.height())) {
                corners.add(corner.plus(Vec.Z.times(slab + 0.1 * (corners.size() % 3))));
            }
        }
        return new Instance(
                Canvas.mesh(corners).colors(Numbers.floats(colors)).build(),
                unlit(Color.WHITE, AlphaMode.OPAQUE).build());
    }

    private static Mesh reversed(Mesh mesh) {
        int last = mesh.primitiveCount() - 1;
        return mesh.toBuilder()
                .indices(IntStream.range(0, mesh.vertexCount())
                        .map(i -> 3 * (last - i / 3) + i % 3)
                        .toArray())
                .build();
    }

    /** Measures each pixel whose rays all hit, and requires those whose rays all miss alike to be empty. */
    private static void compareWithRays(Stage given, Prop.Shard shard, ToDoubleBiFunction<List<Hit>, Hit> error) {
        Canvas canvas = given.canvas().withSamples(1);
        Stage stage = new Stage(canvas, given.perspective(), given.fovDegrees());
        List<Vec> pixels = shard.sketch().corners(canvas.width(), canvas.height());
        List<Vec> corners = IntStream.range(0, 3)
                .mapToObj(i -> Numbers.inFloats(
                        stage.pointAt(pixels.get(i), shard.vertices().get(i).depth())))
                .toList();
        Mesh mesh = Mesh.builder()
                .positions(Numbers.floats(corners, 3))
                .colors(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1)
                .build();
        Shot shot = stage.shot(
                Scene.of(new Instance(mesh, unlit(Color.WHITE, AlphaMode.OPAQUE).build())),
                RenderSettings.DEFAULT.withColorSpace(ColorSpace.GAMMA));
        Frame frame = kernels().render(shot, Output.DEPTH);
        double worst = 0;
        for (int i = 0; i < frame.pixels().length; i++) {
            List<Hit> hits = hitsAround(canvas.samplesOf(i).getFirst(), stage, corners);
            if (hits.stream().allMatch(Hit::isInside)) {
                Hit seen = new Hit(rgb(frame.pixels()[i]).times(1 / 255.0), frame.depths()[i]);
                worst = Math.max(worst, error.applyAsDouble(hits, seen));
            } else if (frame.pixels()[i] != 0 && missAlike(hits)) {
                worst = Double.POSITIVE_INFINITY;
            }
        }
        measure(worst, shot.reference(), frame);
    }

    private static boolean missAlike(List<Hit> hits) {
        // Across the plane's horizon the depth changes sign, and anything may lie between two rays.
        boolean ahead = hits.stream().allMatch(hit -> hit.depth > 0);
        return ahead
                && (IntStream.range(0, 3).anyMatch(i -> hits.stream().allMatch(hit -> hit.weights.get(i) < -1e-9))
                        || hits.stream().allMatch(hit -> hit.depth < 0.9999 * Stage.NEAR)
                        || hits.stream().allMatch(hit -> hit.depth > 1.0001 * Stage.FAR));
    }

    private static List<Hit> hitsAround(Vec pixel, Stage stage, List<Vec> corners) {
        Vec toB = corners.get(1).minus(corners.get(0));
        Vec toC = corners.get(2).minus(corners.get(0));
        List<Hit> hits = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            Vec through = pixel.plus(new Vec((corner & 1) - 0.5, (corner >> 1) - 0.5, 0).times(2 * LEEWAY));
            Vec atDepthOne = stage.pointAt(through, 1);
            Vec direction = stage.pointAt(through, 2).minus(atDepthOne);
            Vec origin = atDepthOne.minus(direction).minus(corners.get(0));
            double volume = toB.dot(direction.cross(toC));
            double b = origin.dot(direction.cross(toC)) / volume;
            double c = direction.dot(origin.cross(toB)) / volume;
            hits.add(new Hit(new Vec(1 - b - c, b, c), toC.dot(origin.cross(toB)) / volume));
        }
        return hits;
    }
}
