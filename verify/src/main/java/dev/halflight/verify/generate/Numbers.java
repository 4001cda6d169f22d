package dev.halflight.verify.generate;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Color;
import java.nio.FloatBuffer;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Generators of numbers and vectors. They shrink toward zero, one and the axes. */
public final class Numbers {
    private static final int STEPS = 1_000_000;

    private Numbers() {}

    public static Arbitrary<Integer> whole(int min, int max) {
        return Arbitraries.integers().between(min, max).withDistribution(RandomDistribution.uniform());
    }

    public static Arbitrary<Boolean> oneIn(int count) {
        return whole(1, count).map(choice -> choice == count);
    }

    public static Arbitrary<Double> between(double min, double max) {
        double simplest = Math.clamp(0, min, max);
        double step = (max - min) / STEPS;
        return whole((int) ((min - simplest) / step), (int) ((max - simplest) / step))
                .map(steps -> Math.clamp(simplest + steps * step, min, max));
    }

    /** Every order of magnitude is as likely as any other. */
    public static Arbitrary<Double> logUniform(double min, double max) {
        return between(Math.log(min), Math.log(max)).map(log -> Math.clamp(Math.exp(log), min, max));
    }

    /** Takes one of the special values a third of the time, and shrinks toward the first. */
    public static <T> Arbitrary<T> leaning(Arbitrary<T> general, List<T> special) {
        return leaning(3, general, special);
    }

    /** Like {@link #leaning(Arbitrary, List)}, for special values that would leave little to check if they were common. */
    public static <T> Arbitrary<T> seldom(Arbitrary<T> general, List<T> special) {
        return leaning(8, general, special);
    }

    private static <T> Arbitrary<T> leaning(int oneIn, Arbitrary<T> general, List<T> special) {
        return Combinators.combine(whole(0, oneIn * special.size() - 1), general)
                .as((choice, value) -> choice < special.size() ? special.get(choice) : value);
    }

    public static Arbitrary<Float> fractions() {
        return seldom(between(0, 1).map(Double::floatValue), List.of(1f, 0f));
    }

    public static Arbitrary<Vec> vectors(Arbitrary<Double> component) {
        return Combinators.combine(component, component, component).as(Vec::new);
    }

    public static Arbitrary<Vec> directions() {
        Arbitrary<Vec> uniform = Combinators.combine(between(-1, 1), between(-Math.PI, Math.PI))
                .as((z, angle) -> {
                    double radius = Math.sqrt(1 - z * z);
                    return new Vec(radius * Math.cos(angle), radius * Math.sin(angle), z);
                });
        return leaning(uniform, List.of(Vec.Z, Vec.Y, Vec.X, new Vec(0, 0, -1), new Vec(0, -1, 0), new Vec(-1, 0, 0)));
    }

    public static Arbitrary<Quaterniondc> rotations() {
        Arbitrary<Double> angles = leaning(between(-Math.PI, Math.PI), List.of(0.0, Math.PI / 2));
        return Combinators.combine(angles, directions())
                .as((angle, axis) -> new Quaterniond().rotationAxis(angle, axis.x(), axis.y(), axis.z()));
    }

    /** Returns lists whose every length from 1 to {@code most} is as likely as any other. */
    public static <T> Arbitrary<List<T>> batches(Arbitrary<T> item, int most) {
        return item.list().ofMinSize(1).ofMaxSize(most).withSizeDistribution(RandomDistribution.uniform());
    }

    /** Rounds to what the kernels will be given, so that the reference gets the very same input. */
    public static Vec inFloats(Vec vector) {
        return vector.map(value -> (float) value);
    }

    /** Returns the first {@code components} numbers of each vector, one vector after another. */
    public static float[] floats(List<Vec> vectors, int components) {
        float[] packed = new float[components * vectors.size()];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (float) vectors.get(i / components).get(i % components);
        }
        return packed;
    }

    /** Returns red, green, blue, alpha of each colour, one colour after another. */
    public static float[] floats(List<Color> colors) {
        FloatBuffer packed = FloatBuffer.allocate(4 * colors.size());
        colors.forEach(color ->
                packed.put(color.red()).put(color.green()).put(color.blue()).put(color.alpha()));
        return packed.array();
    }

    public static Vector3d joml(Vec vector) {
        return new Vector3d(vector.x(), vector.y(), vector.z());
    }

    public static Vec rotated(Vec vector, Quaterniondc rotation) {
        return Vec.of(joml(vector).rotate(rotation));
    }
}
