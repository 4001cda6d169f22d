package dev.halflight.verify.raster;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.verify.generate.Canvas;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Place;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Sketch;
import dev.halflight.verify.generate.Transforms;
import dev.halflight.verify.harness.Bound;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Which samples a triangle covers. */
@PropertyDefaults(tries = 100)
public final class Coverage extends Films {
    /** Corners are moved off the grid by less than half a step, and must snap back. */
    @Property(tries = 200)
    @Bound(1)
    void equalsExactIntegerArithmetic(
            @ForAll("canvases") Canvas canvas,
            @ForAll("sketches") List<Sketch> sketches,
            @ForAll("nudges") Vec nudge,
            @ForAll AlphaMode mode,
            @ForAll boolean doubleSided,
            @ForAll boolean mirrored) {
        List<ExactTriangle> triangles = sketches.stream()
                .map(sketch -> ExactTriangle.of(sketch.corners(canvas.width(), canvas.height())))
                .toList();
        Vec mirror = new Vec(mirrored ? -1 : 1, 1, 1);
        List<Vec> corners = triangles.stream()
                .flatMap(triangle -> triangle.corners().stream())
                .map(corner ->
                        corner.plus(corner.length() < 256 ? nudge : Vec.ZERO).times(mirror))
                .toList();
        Instance instance = new Instance(
                meshOf(corners).build(),
                film(mode).toBuilder().doubleSided(doubleSided).build(),
                new Matrix4d().scale(Numbers.joml(mirror)));
        compareLayers(
                canvas,
                canvas.shot(List.of(instance)),
                mode,
                sample -> triangles.stream()
                        .filter(triangle -> doubleSided || triangle.isCounterClockwise() != mirrored)
                        .filter(triangle -> triangle.covers(sample))
                        .count());
    }

    /**
     * Edge functions are at their largest in the longest frames, and with corners near the guard band. A float holds
     * whole pixels there with room to spare, so far corners lie on them.
     */
    @Property(tries = 6)
    @Bound(1)
    void isExactInTheLongestFrames(
            @ForAll("strips") Canvas canvas, @ForAll("farCorners") List<Vec> corners, @ForAll AlphaMode mode) {
        Vec centre = new Vec(canvas.width(), canvas.height(), 0).times(0.5);
        List<Vec> fan = new ArrayList<>();
        for (int i = 1; i < corners.size(); i++) {
            Stream.of(0, i - 1, i).forEach(corner -> fan.add(centre.plus(corners.get(corner))));
        }
        compareWithExact(canvas, fan, mode);
    }

    @Property(tries = 60)
    @Bound(1)
    void isExactForCrowdsOfTinyTriangles(
            @ForAll("canvases") Canvas canvas, @ForAll("crowds") List<Vec> corners, @ForAll AlphaMode mode) {
        compareWithExact(canvas, corners, mode);
    }

    private static void compareWithExact(Canvas canvas, List<Vec> corners, AlphaMode mode) {
        List<ExactTriangle> triangles = IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> ExactTriangle.of(corners.subList(3 * i, 3 * i + 3)))
                .toList();
        compareLayers(
                canvas,
                canvas.shot(List.of(new Instance(meshOf(corners).build(), film(mode)))),
                mode,
                sample -> triangles.stream().filter(t -> t.covers(sample)).count());
    }

    @Property
    @Bound(1)
    void anyTriangulationCoversEachSampleOnce(
            @ForAll("canvases") Canvas canvas,
            @ForAll("margins") int margin,
            @ForAll("places") List<Place> splits,
            @ForAll AlphaMode mode) {
        List<ExactTriangle> triangles = ExactTriangle.rectangle(
                new Vec(-margin, -margin, 0), new Vec(canvas.width() + margin, canvas.height() + margin, 0));
        for (Place split : splits) {
            triangles = triangles.stream()
                    .flatMap(triangle -> triangle.splitAt(split.in(canvas.width(), canvas.height())).stream())
                    .toList();
        }
        Mesh mesh = meshOf(triangles.stream().flatMap(t -> t.corners().stream()).toList())
                .build();
        compareLayers(canvas, canvas.shot(List.of(new Instance(mesh, film(mode)))), mode, _ -> 1);
    }

    /**
     * From inside a box, every ray meets one wall. The walls pass behind the eye and through the guard band, and the
     * near plane may cut a hole in them; pixels that touch the hole may be covered less, but never more.
     */
    @Property
    @Bound(1)
    void clippingLeavesNoGapAndNoOverlap(
            @ForAll("canvases") Canvas canvas,
            @ForAll("cells") int cells,
            @ForAll("rooms") Matrix4dc room,
            @ForAll("fieldsOfView") double fov,
            @ForAll("nears") double near,
            @ForAll AlphaMode mode) {
        Camera camera =
                Camera.perspective(new Vector3d(), new Vector3d(0, 0, -1), fov).withDepthRange(near, 100);
        Scene scene = Scene.of(new Instance(Shapes.box(cells), film(mode), room));
        Frame frame = kernels()
                .render(new Shot(
                        scene,
                        camera,
                        RenderSettings.DEFAULT.withSamples(canvas.samples()),
                        canvas.width(),
                        canvas.height()));
        Matrix4d boxFromView = room.invert(new Matrix4d());
        double pixel = near * 2 * Math.tan(Math.toRadians(fov) / 2) / canvas.height();
        int once = argb(Vec.ZERO, opacity(mode));
        compare(
                i -> {
                    // The part of the near plane inside the box is convex, so a pixel's corners decide for all of it.
                    boolean whole = IntStream.range(0, 4).allMatch(corner -> {
                        double x = i % canvas.width() + (corner & 1) - canvas.width() / 2.0;
                        double y = canvas.height() / 2.0 - Math.floorDiv(i, canvas.width()) - (corner >> 1);
                        Vec inBox = Vec.of(boxFromView.transformPosition(new Vector3d(x * pixel, y * pixel, -near)));
                        return inBox.map(Math::abs).max() < 0.999;
                    });
                    return whole || Integer.compareUnsigned(frame.pixels()[i], once) > 0 ? once : frame.pixels()[i];
                },
                frame);
    }

    @Provide
    Arbitrary<Canvas> strips() {
        return Combinators.combine(Numbers.oneIn(2), Arbitraries.of(1, 4))
                .as((tall, samples) ->
                        tall ? new Canvas(2, Frame.MAX_SIZE, samples) : new Canvas(Frame.MAX_SIZE, 2, samples));
    }

    @Provide
    Arbitrary<List<Vec>> farCorners() {
        Arbitrary<Integer> offsets = Numbers.leaning(Numbers.whole(-15_900, 15_900), List.of(0, 15_900, -15_900));
        return Combinators.combine(offsets, offsets)
                .as((x, y) -> new Vec(x, y, 0))
                .list()
                .ofSize(5);
    }

    @Provide
    Arbitrary<Vec> nudges() {
        return Numbers.vectors(Numbers.between(-0.4 / 256, 0.4 / 256));
    }

    @Provide
    Arbitrary<Integer> margins() {
        return Arbitraries.of(0, 3, 3000);
    }

    @Provide
    Arbitrary<Integer> cells() {
        return Numbers.whole(1, 5);
    }

    @Provide
    Arbitrary<Matrix4dc> rooms() {
        return Combinators.combine(Transforms.distortions(2), Numbers.vectors(Numbers.between(-0.7, 0.7)))
                .as((distortion, offset) -> distortion.translate(Numbers.joml(offset), new Matrix4d()));
    }

    @Provide
    Arbitrary<Double> fieldsOfView() {
        return Numbers.logUniform(0.05, 120);
    }

    @Provide
    Arbitrary<Double> nears() {
        return Numbers.leaning(Numbers.logUniform(1e-5, 1), List.of(0.5));
    }
}
