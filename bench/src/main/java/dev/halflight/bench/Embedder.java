package dev.halflight.bench;

import dev.halflight.Renderer;
import dev.halflight.bench.workload.Workload;
import dev.halflight.frame.Frame;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;

/** Halflight as an application uses it: default renderers that last for the whole run. */
final class Embedder implements AutoCloseable {
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(30);

    private final Map<Integer, Renderer> renderers = new HashMap<>();
    private final Duration quietSpell;

    /** Takes the JIT for quiet once it has compiled for under a fiftieth of {@code quietSpell}. */
    Embedder(Duration quietSpell) {
        this.quietSpell = quietSpell;
    }

    Renderer renderer(int threads) {
        return renderers.computeIfAbsent(
                threads, _ -> Renderer.builder().threads(threads).build());
    }

    Frame draw(Workload workload, int frame, Frame into) {
        return renderer(workload.threads())
                .render(workload.sceneAt(frame), workload.cameraAt(frame), workload.settings(), into);
    }

    /** Draws until the renderer is on its vectors and the JIT is quiet; returns what draws further frames. */
    IntConsumer warmedUp(Workload workload) {
        Frame target = workload.newFrame();
        IntConsumer runner = frame -> draw(workload, frame, target);
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long giveUp = System.nanoTime() + LONGEST_WARM_UP.toNanos();
        int frame = 0;
        while (System.nanoTime() < giveUp) {
            long compiledBefore = jit.getTotalCompilationTime();
            long end = System.nanoTime() + quietSpell.toNanos();
            boolean warm = true;
            do {
                runner.accept(--frame);
                warm &= renderer(workload.threads()).isWarm();
            } while (System.nanoTime() < end);
            if (warm && jit.getTotalCompilationTime() - compiledBefore < quietSpell.toMillis() / 50) {
                return runner;
            }
        }
        System.err.println("The next row is still warming up after " + LONGEST_WARM_UP.toSeconds() + " s.");
        return runner;
    }

    @Override
    public void close() {
        renderers.values().forEach(Renderer::close);
    }
}
