package dev.halflight.bench;

import dev.halflight.bench.gl.GlScene;
import dev.halflight.bench.gl.Llvmpipe;
import dev.halflight.bench.workload.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Measures a workload on Halflight and on llvmpipe. */
final class Peer implements AutoCloseable {
    /** A way of drawing that is this much slower in a trial cannot be the better one, and is not timed further. */
    private static final double OUT_OF_THE_RACE = 1.4;

    /** Median milliseconds; {@code prePass} says whether llvmpipe's better time was with a depth pre-pass. */
    record Times(double halflight, double llvmpipe, boolean prePass) {}

    private Llvmpipe llvmpipe;

    Peer(int threads) {
        llvmpipe = new Llvmpipe(threads);
    }

    String describe() {
        return llvmpipe.describe();
    }

    GlScene prepare(Workload workload) {
        if (llvmpipe.threads() != workload.threads()) {
            llvmpipe.close();
            llvmpipe = new Llvmpipe(workload.threads());
        }
        return llvmpipe.prepare(workload);
    }

    static Times race(IntConsumer halflight, GlScene scene, Duration budget) {
        double without = trial(frame -> scene.draw(frame, false));
        double with = trial(frame -> scene.draw(frame, true));
        List<Boolean> prePasses = without > OUT_OF_THE_RACE * with
                ? List.of(true)
                : with > OUT_OF_THE_RACE * without ? List.of(false) : List.of(false, true);
        List<IntConsumer> runners = new ArrayList<>(List.of(halflight));
        prePasses.forEach(prePass -> runners.add(frame -> scene.draw(frame, prePass)));
        double[] medians = Race.medians(runners, budget);
        int best = medians[1] <= medians[medians.length - 1] ? 1 : 2;
        return new Times(medians[0], medians[best], prePasses.get(best - 1));
    }

    /** Returns the best of three frames, the first of which also compiles the shaders. */
    private static double trial(IntConsumer runner) {
        return Math.min(Race.millis(runner, 0), Math.min(Race.millis(runner, -1), Race.millis(runner, -2)));
    }

    @Override
    public void close() {
        llvmpipe.close();
    }
}
