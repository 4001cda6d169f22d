package dev.halflight.verify.harness;

import dev.halflight.frame.Frame;
import dev.halflight.reference.PictureDifference;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import dev.halflight.verify.generate.Canvas;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Shots;
import dev.halflight.verify.generate.Sketch;
import dev.halflight.verify.generate.Stage;
import dev.halflight.verify.generate.Transforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import org.joml.Matrix4dc;

/** Properties in which each picture is a case. Unless one says otherwise, its error is in 8-bit levels. */
public abstract class PictureTopic extends Topic {
    protected PictureTopic() {}

    @Provide
    protected Arbitrary<Canvas> canvases() {
        return Canvas.canvases();
    }

    @Provide
    protected Arbitrary<List<Sketch>> sketches() {
        return Numbers.batches(Sketch.sketches(), 20);
    }

    /**
     * Returns the corners of several clusters' worth of overlapping triangles of a few pixels. They lie on a grid of half
     * pixels, so that many edges pass through pixel centres.
     */
    @Provide
    protected Arbitrary<List<Vec>> crowds() {
        return Combinators.combine(Numbers.whole(1, 200), Numbers.whole(2, 12), Numbers.whole(0, 9999))
                .as((count, reach, seed) -> {
                    Random random = new Random(seed);
                    List<Vec> corners = new ArrayList<>();
                    for (int i = 0; i < count; i++) {
                        Vec place = new Vec(random.nextInt(-4, 48), random.nextInt(-4, 48), 0);
                        for (int corner = 0; corner < 3; corner++) {
                            corners.add(place.plus(new Vec(random.nextInt(reach), random.nextInt(reach), 0))
                                    .times(0.5));
                        }
                    }
                    return corners;
                });
    }

    @Provide
    protected Arbitrary<Stage> stages() {
        return Stage.stages();
    }

    @Provide
    protected Arbitrary<Shot> shots() {
        return Shots.shots();
    }

    @Provide
    protected Arbitrary<Matrix4dc> worlds() {
        return Transforms.worlds();
    }

    @Provide
    protected Arbitrary<Vec> directions() {
        return Numbers.directions();
    }

    protected static Material.Builder unlit(Color tint, AlphaMode mode) {
        return Material.builder().shading(Shading.UNLIT).tint(tint).alphaMode(mode);
    }

    /** Measures the largest difference in any channel of any pixel. */
    protected static void compare(Frame expected, Frame actual) {
        measure(PictureDifference.between(expected, actual).worst(), expected, actual);
    }

    /** Compares with the {@code 0xAARRGGBB} that is expected of each pixel, counted row by row. */
    protected static void compare(IntUnaryOperator expected, Frame actual) {
        Frame picture = Frame.of(actual.width(), actual.height());
        Arrays.setAll(picture.pixels(), expected);
        compare(picture, actual);
    }

    /** Returns the {@code 0xAARRGGBB} of components from 0 to 1. */
    protected static int argb(Vec color, double alpha) {
        return (level(alpha) << 24) | (level(color.x()) << 16) | (level(color.y()) << 8) | level(color.z());
    }

    /** Returns red, green and blue from 0 to 255. */
    protected static Vec rgb(int argb) {
        return new Vec((argb >> 16) & 255, (argb >> 8) & 255, argb & 255);
    }

    protected static Vec normalAt(Frame frame, int pixel) {
        float[] normals = frame.normals();
        return new Vec(normals[3 * pixel], normals[3 * pixel + 1], normals[3 * pixel + 2]);
    }

    private static int level(double fraction) {
        return (int) Math.round(255 * Vec.sat(fraction));
    }
}
