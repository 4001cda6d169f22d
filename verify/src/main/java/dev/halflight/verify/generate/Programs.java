package dev.halflight.verify.generate;

import dev.halflight.shader.Fragment;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generates users' shaders. Each step is continuous and keeps values near [-1, 1], so errors stay comparable. */
public final class Programs {
    /** The name of the number that every program reads. */
    public static final String KNOB = "knob";

    /** The name of the vector that every program reads. */
    public static final String TONE = "tone";

    /** What a step does with its two operands. */
    public enum Operation {
        MEAN,
        DIFFERENCE,
        PRODUCT,
        QUOTIENT,
        LESSER,
        GREATER,
        ROOT,
        SINE,
        POWER,
        SMOOTHSTEP;

        Lanes apply(Lanes a, Lanes b) {
            return switch (this) {
                case MEAN -> a.mix(b, Lanes.of(0.5));
                case DIFFERENCE -> a.sub(b).mul(0.5);
                case PRODUCT -> a.mul(b).negate();
                case QUOTIENT -> a.div(b.abs().add(1));
                case LESSER -> a.min(b);
                case GREATER -> a.max(b);
                case ROOT -> a.squared().add(0.25).sqrt().sub(0.25);
                case SINE -> a.sin();
                case POWER -> a.saturate().mul(0.5).add(0.5).pow(b.abs());
                case SMOOTHSTEP -> a.smoothstep(-1, 1).oneMinus();
            };
        }
    }

    /** An operation on two earlier values, each counted back from the latest. */
    public record Step(Operation operation, int first, int second) {}

    /** Steps on the surface's values, then more for each light. */
    public record Program(List<Step> surface, List<Step> perLight) {
        public Shader shader() {
            return Shader.of(f -> {
                List<Lanes> values = run(surface, inputs(f));
                return lastThree(values).mul(0.5).add(f.sumOverLights(light -> {
                    List<Lanes> withLight = new ArrayList<>(values);
                    withLight.add(light.direction().dot(f.normal()));
                    withLight.add(light.direction().cross(f.toEye()).y());
                    return lastThree(run(perLight, withLight)).mul(light.color());
                }));
            });
        }
    }

    private Programs() {}

    public static Arbitrary<Program> programs() {
        Arbitrary<Step> steps = Combinators.combine(
                        Arbitraries.of(Operation.class), Numbers.whole(0, 3), Numbers.whole(0, 40))
                .as(Step::new);
        return Combinators.combine(Numbers.batches(steps, 12), Numbers.batches(steps, 5))
                .as(Program::new);
    }

    private static List<Lanes> inputs(Fragment f) {
        List<Lanes> values = new ArrayList<>(List.of(f.uniform(KNOB), Lanes.ONE.div(f.gloss())));
        for (Vec3 vector : List.of(
                f.uniform3(TONE),
                f.ambientLight(),
                f.emissive(),
                f.specular(),
                f.albedo(),
                f.position().normalize(),
                f.worldNormal(),
                f.toEye(),
                f.normal())) {
            values.addAll(List.of(vector.x(), vector.y(), vector.z()));
        }
        values.addAll(List.of(f.u().mul(0.5), f.v().mul(0.5)));
        return values;
    }

    private static List<Lanes> run(List<Step> steps, List<Lanes> values) {
        for (Step step : steps) {
            List<Lanes> latestFirst = values.reversed();
            values.add(step.operation()
                    .apply(latestFirst.get(step.first()), latestFirst.get(step.second() % values.size())));
        }
        return values;
    }

    private static Vec3 lastThree(List<Lanes> values) {
        return Vec3.of(values.reversed()::get);
    }
}
