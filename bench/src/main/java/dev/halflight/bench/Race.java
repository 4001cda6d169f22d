package dev.halflight.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;

/** Times ways of drawing a frame against each other. They take turns, so that a slow spell of the machine hits all. */
final class Race {
    /** A turn is several frames, so that most find the caches as an animation would leave them. */
    private static final double TURN_MILLIS = 100;

    private static final int LEAST_ROUNDS = 3;

    private Race() {}

    /** Returns each runner's median milliseconds. All draw the same frames, and none twice. */
    static double[] medians(List<IntConsumer> runners, Duration budget) {
        List<DoubleStream.Builder> times = new ArrayList<>();
        runners.forEach(_ -> times.add(DoubleStream.builder()));
        long end = System.nanoTime() + budget.toNanos();
        int first = 1;
        int turn = 2;
        for (int round = 0; round < LEAST_ROUNDS || System.nanoTime() < end; round++) {
            double slowest = 0;
            for (int runner = 0; runner < runners.size(); runner++) {
                for (int frame = first; frame < first + turn; frame++) {
                    double millis = millis(runners.get(runner), frame);
                    times.get(runner).add(millis);
                    slowest = Math.max(slowest, millis);
                }
            }
            first += turn;
            turn = Math.clamp((long) (TURN_MILLIS / slowest), 2, 50);
        }
        return times.stream().mapToDouble(each -> median(each.build())).toArray();
    }

    static double millis(IntConsumer runner, int frame) {
        long start = System.nanoTime();
        runner.accept(frame);
        return (System.nanoTime() - start) / 1e6;
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
