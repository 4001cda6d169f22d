package dev.halflight.bench;

import dev.halflight.Backend;
import dev.halflight.Renderer;
import dev.halflight.bench.workload.RandomJob;
import dev.halflight.bench.workload.Workload;
import dev.halflight.formats.Models;
import dev.halflight.formats.ReadException;
import dev.halflight.formats.ReadOptions;
import dev.halflight.formats.Resolver;
import dev.halflight.frame.Frame;
import dev.halflight.scene.Scene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A server's long day: many callers, renderers that come and go, new materials and shaders, and some bad files. */
@Command(name = "soak", description = "Checks that many small renders stay right and leak nothing, in 512 MB of heap.")
final class Soak implements Callable<Integer> {
    private static final int CALLERS = 8;
    private static final int DIFFERENT_JOBS = 1000;
    private static final int ROUNDS = 10;
    private static final double SLACK_MEGABYTES = 4;
    /** The kept renderers' own threads, which retire when idle and come back. A leak would add four in each round. */
    private static final int SLACK_THREADS = 3;

    private record Footprint(double heap, double metaspace, int threads) {
        static Footprint now() {
            double heap = HeapUse.liveMegabytes();
            long metaspace = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getName().equals("Metaspace"))
                    .findFirst()
                    .orElseThrow()
                    .getUsage()
                    .getUsed();
            return new Footprint(
                    heap, metaspace / 1e6, ManagementFactory.getThreadMXBean().getThreadCount());
        }

        boolean isWithin(Footprint earlier) {
            return heap <= earlier.heap + SLACK_MEGABYTES
                    && metaspace <= earlier.metaspace + SLACK_MEGABYTES
                    && threads <= earlier.threads + SLACK_THREADS;
        }
    }

    @Option(names = "--renders", paramLabel = "N", description = "How many pictures to draw.")
    private int renders = 50_000;

    private final int[] expected = new int[DIFFERENT_JOBS];
    private final AtomicInteger drawn = new AtomicInteger();
    private final AtomicInteger refused = new AtomicInteger();
    private final AtomicInteger wrong = new AtomicInteger();

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        try (Renderer alone =
                Renderer.builder().threads(1).backend(Backend.SCALAR).build()) {
            for (int job = 0; job < DIFFERENT_JOBS; job++) {
                expected[job] = hashOfPicture(alone, job);
            }
        }
        String title = "After each round and a collection; every picture is compared with one scalar thread's.";
        Table.start(title, "Pictures", "Bad files refused", "Wrong", "Heap, MB", "Metaspace, MB", "Threads");
        List<Footprint> footprints = new ArrayList<>();
        // Half the callers keep one renderer throughout, and the others open one for each round.
        try (ExecutorService pool = Executors.newFixedThreadPool(CALLERS);
                Renderer first = open(1);
                Renderer second = open(2);
                Renderer third = open(3);
                Renderer borrowing =
                        Renderer.builder().threads(2).executor(pool).build()) {
            List<Callable<Integer>> callers = new ArrayList<>(Collections.nCopies(CALLERS / 2, this::serveAndClose));
            List.of(first, second, third, borrowing).forEach(kept -> callers.add(() -> serve(kept)));
            for (int round = 0; round < ROUNDS; round++) {
                for (Future<Integer> caller : pool.invokeAll(callers)) {
                    wrong.addAndGet(caller.get());
                }
                footprints.add(report());
            }
        }
        // Caches fill and the JIT settles during the first half.
        Footprint halfway = footprints.get(ROUNDS / 2 - 1);
        boolean flat = footprints.subList(ROUNDS / 2, ROUNDS).stream().allMatch(later -> later.isWithin(halfway));
        System.out.println("\nMemory and threads " + (flat ? "were flat" : "GREW") + " over the second half.");
        return flat && wrong.get() == 0 ? 0 : 1;
    }

    private int serveAndClose() throws IOException {
        try (Renderer renderer = open(2)) {
            return serve(renderer);
        }
    }

    /** Does one caller's share of a round, and returns how many results were wrong. */
    private int serve(Renderer renderer) throws IOException {
        int mistakes = 0;
        for (int i = 0; i < renders / ROUNDS / CALLERS; i++) {
            int serial = drawn.getAndIncrement();
            mistakes += hashOfPicture(renderer, serial) == expected[serial % DIFFERENT_JOBS] ? 0 : 1;
            mistakes += serial % 25 != 0 || refusesBadFile(serial) ? 0 : 1;
        }
        return mistakes;
    }

    private static int hashOfPicture(Renderer renderer, int serial) throws IOException {
        RandomJob job = new RandomJob(serial % DIFFERENT_JOBS);
        Workload workload = job.workload(serial % 10 == 0 ? read("good.obj", job.obj()) : job.scene(serial));
        Frame frame = renderer.render(workload.scene(), workload.camera(), workload.settings(), workload.newFrame());
        return Arrays.hashCode(frame.pixels());
    }

    private boolean refusesBadFile(int serial) {
        String name = "bad." + List.of("obj", "glb", "gltf", "ply", "stl").get(serial / 25 % 5);
        try {
            read(name, new RandomJob(serial).obj() + "f 1 2 99999\n");
            return false;
        } catch (ReadException asItShould) {
            refused.incrementAndGet();
            return true;
        }
    }

    private static Scene read(String name, String text) throws ReadException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return Scene.of(
                Models.read(bytes, name, Resolver.NONE, ReadOptions.DEFAULT).instances());
    }

    private Footprint report() {
        Footprint now = Footprint.now();
        Table.row(
                drawn.toString(),
                refused.toString(),
                wrong.toString(),
                Table.figure(now.heap),
                Table.figure(now.metaspace),
                Integer.toString(now.threads));
        return now;
    }

    private static Renderer open(int threads) {
        return Renderer.builder().threads(threads).build();
    }
}
