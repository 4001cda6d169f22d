package dev.halflight.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.halflight.Renderer;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a server may rely on about a renderer's threads. The time limit only turns a deadlock into a failure. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadsTest {
    private static final int CALLERS = 6;
    private static final int[] EXPECTED = StillLife.drawAlone(0);

    private final Scene scene = StillLife.scene();

    @Test
    void theSceneIsWorthComparing() {
        assertThat(Arrays.stream(EXPECTED).distinct().count()).isGreaterThan(1000);
    }

    @Test
    void manyRenderersShareASceneAndDrawWhatEachWouldAlone() throws Exception {
        assertEachCallerGetsItsOwnView(view -> {
            try (Renderer renderer = Renderer.builder().threads(1 + view % 3).build()) {
                return StillLife.draw(renderer, scene, view);
            }
        });
    }

    @Test
    void callersOfOneRendererTakeTurns() throws Exception {
        try (Renderer renderer = Renderer.builder().threads(2).build()) {
            assertEachCallerGetsItsOwnView(view -> StillLife.draw(renderer, scene, view));
        }
    }

    @Test
    void oneThreadMeansOnlyTheCallers() {
        Set<Thread> before = threads();
        try (Renderer renderer = Renderer.builder().threads(1).build()) {
            assertThat(StillLife.draw(renderer, scene, 0)).isEqualTo(EXPECTED);
            assertThat(threads()).isSubsetOf(before);
        }
    }

    @Test
    void theCallersExecutorGetsTheWorkAndStaysOpen() throws Exception {
        try (ExecutorService pool = Executors.newSingleThreadExecutor()) {
            pool.submit(() -> {}).get();
            Set<Thread> before = threads();
            AtomicInteger tasks = new AtomicInteger();
            try (Renderer renderer = borrowing(task -> {
                tasks.incrementAndGet();
                pool.execute(task);
            })) {
                assertThat(StillLife.draw(renderer, scene, 0)).isEqualTo(EXPECTED);
                assertThat(threads()).isSubsetOf(before);
            }
            assertThat(tasks).hasPositiveValue();
            assertThat(pool.submit(() -> "still running").get()).isEqualTo("still running");
        }
    }

    @Test
    void aRendererMayRunInsideItsOwnFullExecutor() throws Exception {
        try (ExecutorService pool = Executors.newSingleThreadExecutor();
                Renderer renderer = borrowing(pool)) {
            assertThat(pool.submit(() -> StillLife.draw(renderer, scene, 0)).get())
                    .isEqualTo(EXPECTED);
        }
    }

    @Test
    void tasksThatRunLateHarmNoFrame() {
        Queue<Runnable> backlog = new ConcurrentLinkedQueue<>();
        try (Renderer renderer = borrowing(backlog::add)) {
            int[] first = StillLife.draw(renderer, scene, 0);
            List.copyOf(backlog).forEach(Runnable::run);
            assertThat(first).isEqualTo(EXPECTED);
            assertThat(StillLife.draw(renderer, scene, 0)).isEqualTo(EXPECTED);
        }
    }

    @Test
    void anExecutorMayRunTasksAtOnceOrRefuseThem() {
        Executor refusing = _ -> {
            throw new RejectedExecutionException("the queue is full");
        };
        for (Executor executor : List.<Executor>of(Runnable::run, refusing)) {
            try (Renderer renderer = borrowing(executor)) {
                assertThat(StillLife.draw(renderer, scene, 0)).isEqualTo(EXPECTED);
            }
        }
    }

    @Test
    void anInterruptedCallerIsRefused() {
        try (Renderer renderer = Renderer.builder().threads(2).build()) {
            Thread.currentThread().interrupt();
            assertCancelledThenUsable(renderer);
        }
    }

    @Test
    void anInterruptStopsAFrameInProgress() {
        Thread caller = Thread.currentThread();
        AtomicBoolean interrupted = new AtomicBoolean();
        try (ExecutorService pool = Executors.newCachedThreadPool();
                Renderer renderer = borrowing(task -> {
                    if (!interrupted.getAndSet(true)) {
                        caller.interrupt();
                    }
                    pool.execute(task);
                })) {
            assertCancelledThenUsable(renderer);
        }
    }

    @Test
    void aFailureInAWorkerReachesTheCallerAndLeavesTheRendererUsable() {
        Mesh broken = StillLife.scene().instances().getFirst().mesh();
        // Nothing valid makes a worker fail, so a mesh is damaged behind its back.
        Arrays.fill(broken.data().indices(), Integer.MAX_VALUE);
        List<Instance> instances = new ArrayList<>(scene.instances());
        instances.add(instances.getFirst().withMesh(broken));
        Queue<Throwable> uncaught = new ConcurrentLinkedQueue<>();
        // Each helper runs to its end before the caller goes on, so the helpers do all the tasks.
        Executor helpersFirst = task -> CompletableFuture.runAsync(task, body -> new Thread(body).start())
                .exceptionally(thrown -> {
                    uncaught.add(thrown);
                    return null;
                })
                .join();
        try (Renderer renderer = borrowing(helpersFirst)) {
            assertThatThrownBy(() -> StillLife.draw(renderer, scene.withInstances(instances), 0))
                    .isInstanceOf(IndexOutOfBoundsException.class)
                    .satisfies(thrown -> assertThat(thrown.getStackTrace())
                            .as("thrown on a helper")
                            .noneMatch(frame -> frame.getClassName().equals(Renderer.class.getName())));
            assertThat(StillLife.draw(renderer, scene, 0)).isEqualTo(EXPECTED);
        }
        assertThat(uncaught).isEmpty();
    }

    @Test
    void closeEndsTheRenderersThreadsWhichAreDaemons() throws InterruptedException {
        Set<Thread> before = threads();
        Renderer renderer = Renderer.builder().threads(4).build();
        StillLife.draw(renderer, scene, 0);
        Set<Thread> started = threads();
        started.removeAll(before);
        assertThat(started).isNotEmpty().allMatch(Thread::isDaemon);

        renderer.close();
        for (Thread thread : started) {
            assertThat(thread.join(Duration.ofSeconds(20))).as(thread.getName()).isTrue();
        }
        renderer.close();
        assertThatIllegalStateException()
                .isThrownBy(() -> StillLife.draw(renderer, scene, 0))
                .withMessageContaining("closed");
    }

    private void assertCancelledThenUsable(Renderer renderer) {
        assertThatThrownBy(() -> StillLife.draw(renderer, scene, 0)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).as("still interrupted").isTrue();
        assertThat(StillLife.draw(renderer, scene, 0)).isEqualTo(EXPECTED);
    }

    private static void assertEachCallerGetsItsOwnView(IntFunction<int[]> draw) throws Exception {
        CyclicBarrier start = new CyclicBarrier(CALLERS);
        List<Callable<int[]>> callers = new ArrayList<>();
        for (int i = 0; i < CALLERS; i++) {
            int view = i;
            callers.add(() -> {
                start.await();
                return draw.apply(view);
            });
        }
        try (ExecutorService pool = Executors.newFixedThreadPool(CALLERS)) {
            List<Future<int[]>> pictures = pool.invokeAll(callers);
            for (int view = 0; view < CALLERS; view++) {
                assertThat(pictures.get(view).get()).isEqualTo(StillLife.drawAlone(view));
            }
        }
    }

    private static Renderer borrowing(Executor executor) {
        return Renderer.builder().threads(3).executor(executor).build();
    }

    private static Set<Thread> threads() {
        return new HashSet<>(Thread.getAllStackTraces().keySet());
    }
}
