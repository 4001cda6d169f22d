package dev.halflight.verify.raster;

import dev.halflight.frame.Frame;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Mesh;
import dev.halflight.verify.generate.Canvas;
import dev.halflight.verify.generate.Lights;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Sketch;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.PictureTopic;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Alpha: masks, blending and the edges of a transparent picture. */
@PropertyDefaults(tries = 60)
public final class Transparency extends PictureTopic {
    /** A sloping triangle that covers the whole canvas, with its depth at each corner. */
    public record Sheet(Vec depths, Color color) {
        List<Vec> corners(Canvas canvas) {
            return List.of(
                    new Vec(0, 0, depths.x()),
                    new Vec(2 * canvas.width(), 0, depths.y()),
                    new Vec(0, 2 * canvas.height(), depths.z()));
        }

        double depthAt(Vec pixel, Canvas canvas) {
            double right = pixel.x() / (2 * canvas.width());
            double down = pixel.y() / (2 * canvas.height());
            return depths.dot(new Vec(1 - right - down, right, down));
        }
    }

    /** However little of a pixel is covered, its colour is the surface's own; here the error ignores alpha. */
    @Property
    @Bound(1)
    void edgesHaveNoDarkFringe(
            @ForAll("canvases") Canvas given,
            @ForAll("sketches") List<Sketch> sketches,
            @ForAll("rgbs") int color,
            @ForAll AlphaMode mode,
            @ForAll ColorSpace space) {
        Canvas canvas = given.withSamples(4);
        Mesh mesh = Canvas.mesh(sketches.stream()
                        .flatMap(sketch -> sketch.corners(canvas.width(), canvas.height()).stream())
                        .map(corner -> corner.plus(Vec.Z))
                        .toList())
                .build();
        Shot shot = canvas.shot(List.of(new Instance(
                mesh, unlit(Color.srgb(color).withAlpha(0.6f), mode).build())));
        Frame frame = kernels().render(shot.withSettings(shot.settings().withColorSpace(space)));
        int worst = IntStream.of(frame.pixels())
                .filter(pixel -> pixel != 0)
                .map(pixel -> (int) rgb(pixel).minus(rgb(color)).map(Math::abs).max())
                .max()
                .orElse(0);
        measure(worst, shot.reference(), frame);
    }

    /** The sheets cut through each other, so no order of whole triangles is right. */
    @Property
    @Bound(1)
    void oneMeshBlendsInDepthOrderAtEachPixel(@ForAll("canvases") Canvas canvas, @ForAll("sheets") List<Sheet> sheets) {
        Mesh mesh = Canvas.mesh(sheets.stream()
                        .flatMap(sheet -> sheet.corners(canvas).stream())
                        .toList())
                .colors(Numbers.floats(sheets.stream()
                        .flatMap(sheet -> Stream.of(sheet.color(), sheet.color(), sheet.color()))
                        .toList()))
                .build();
        Shot shot = canvas.shot(
                List.of(new Instance(mesh, unlit(Color.WHITE, AlphaMode.BLEND).build())));
        Frame frame = kernels().render(shot.withSettings(shot.settings().withBackground(Color.BLACK)));
        compare(
                i -> {
                    Vec centre = canvas.withSamples(1).samplesOf(i).getFirst();
                    Rgba color = new Rgba(Vec.ZERO, 1);
                    double behind = Double.POSITIVE_INFINITY;
                    for (Sheet sheet : sheets.stream()
                            .sorted(Comparator.comparingDouble(sheet -> -sheet.depthAt(centre, canvas)))
                            .toList()) {
                        if (behind - sheet.depthAt(centre, canvas) < 1e-4) {
                            // A tie, which floats may break either way.
                            return frame.pixels()[i];
                        }
                        behind = sheet.depthAt(centre, canvas);
                        color = Rgba.of(sheet.color(), ColorSpace.GAMMA).over(color);
                    }
                    return argb(color.rgb(), 1);
                },
                frame);
    }

    @Property
    @Bound(1)
    void atEqualDepthTheLaterInstanceIsInFront(
            @ForAll("canvases") Canvas canvas, @ForAll("sheets") List<Sheet> sheets) {
        Mesh mesh = Canvas.mesh(sheets.getFirst().corners(canvas)).build();
        Rgba color = Rgba.ZERO;
        for (Sheet sheet : sheets) {
            color = Rgba.of(sheet.color(), ColorSpace.GAMMA).over(color);
        }
        int expected = color.alpha() == 0 ? 0 : argb(color.rgb().times(1 / color.alpha()), color.alpha());
        compare(
                _ -> expected,
                kernels()
                        .render(canvas.shot(sheets.stream()
                                .map(sheet -> new Instance(
                                        mesh,
                                        unlit(sheet.color(), AlphaMode.BLEND).build()))
                                .toList())));
    }

    /** Alpha rises from 0 at the left to 1 at twice the width, in front of a wall that shows through the cut. */
    @Property
    void aMaskCutsWholePixelsAtItsCutoff(@ForAll("canvases") Canvas canvas, @ForAll("cutoffs") float cutoff) {
        Mesh ramp = Canvas.mesh(new Sheet(Vec.all(1), Color.WHITE).corners(canvas))
                .colors(1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0)
                .build();
        Mesh wall =
                Canvas.mesh(new Sheet(Vec.all(2), Color.WHITE).corners(canvas)).build();
        Frame frame = kernels()
                .render(canvas.shot(List.of(
                        new Instance(
                                ramp,
                                unlit(Color.WHITE, AlphaMode.MASK)
                                        .alphaCutoff(cutoff)
                                        .build()),
                        new Instance(wall, unlit(Color.BLACK, AlphaMode.OPAQUE).build()))));
        compare(
                i -> {
                    double alpha = (i % canvas.width() + 0.5) / (2 * canvas.width());
                    return Math.abs(alpha - cutoff) < 1e-5
                            ? frame.pixels()[i]
                            : argb(alpha >= cutoff ? Vec.ONE : Vec.ZERO, 1);
                },
                frame);
    }

    @Provide
    Arbitrary<Integer> rgbs() {
        return Numbers.whole(0, 0xFFFFFF);
    }

    @Provide
    Arbitrary<Float> cutoffs() {
        return Numbers.between(0, 0.55).map(Double::floatValue);
    }

    @Provide
    Arbitrary<List<Sheet>> sheets() {
        return Numbers.batches(
                Combinators.combine(Numbers.vectors(Numbers.between(1, 50)), Lights.translucentColors())
                        .as(Sheet::new),
                24);
    }
}
