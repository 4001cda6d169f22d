package dev.halflight.bench.kernels;

import dev.halflight.probe.ShadingProbe;
import dev.halflight.scene.Shading;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Nanoseconds to light a pixel, without rasterizing, interpolating or texturing it. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(LitPoints.COUNT)
@Fork(1)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class LightingBenchmark {
    private final LitPoints points = new LitPoints();

    @Benchmark
    public void emitted(Loaded loaded) {
        loaded.probe.shadeLastBatchAgain();
    }

    @Benchmark
    public float[] handWritten() {
        return points.shadeByHand();
    }

    /** A probe that holds the batch. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls load.
    public static class Loaded {
        @Param({"LAMBERT", "HALF_LAMBERT", "PHONG", "BLINN_PHONG", "NORMALIZED_BLINN_PHONG", "PBR"})
        public String model;

        @Param({"1", "8"})
        public int lanes;

        ShadingProbe probe;

        @Setup
        public void load() throws ReflectiveOperationException {
            probe = new ShadingProbe(lanes);
            new LitPoints()
                    .shadeWith(probe, (Shading) Shading.class.getField(model).get(null));
        }
    }
}
