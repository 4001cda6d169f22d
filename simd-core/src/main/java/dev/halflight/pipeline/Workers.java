package dev.halflight.pipeline;

import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks between the calling thread and helpers. The caller works too and waits only for tasks that have
 * begun, so a helper that comes late or never costs only time.
 */
final class Workers implements AutoCloseable {
    /** How long a thread looks for more work before it sleeps; waking it would cost about as much. */
    private static final long SPIN_NANOS = 150_000;

    private final int threads;
    private final Executor executor;
    private final @Nullable ThreadPoolExecutor ownPool;
    private final Queue<Thread> ownThreads = new ConcurrentLinkedQueue<>();
    private final AtomicInteger helpers = new AtomicInteger();
    private final Runnable help = this::help;
    private volatile @Nullable Round current;

    /** What is done for each task. No two threads have the same {@code worker} number at once. */
    interface Task {
        void run(int worker, int task);
    }

    Workers(int threads, @Nullable Executor borrowed) {
        this.threads = threads;
        if (borrowed != null) {
            ownPool = null;
            executor = borrowed;
        } else {
            ownPool = new ThreadPoolExecutor(
                    threads, threads, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this::newThread);
            ownPool.setCorePoolSize(Math.max(1, threads - 1));
            ownPool.allowCoreThreadTimeOut(true);
            executor = ownPool;
        }
    }

    /** Runs tasks 0 to {@code count - 1}, and throws what the first failed one threw. */
    void run(int count, Task task) {
        Round round = new Round(count, task);
        current = round;
        for (int wanted = Math.min(threads, count) - 1; wanted > 0 && enlist(); wanted--) {
            try {
                executor.execute(help);
            } catch (RejectedExecutionException e) {
                helpers.decrementAndGet();
                break;
            } catch (RuntimeException | Error e) {
                helpers.decrementAndGet();
                round.fail(e);
                break;
            }
        }
        round.work(0);
        round.await();
        current = null;
        if (round.failure instanceof Error error) {
            throw error;
        } else if (round.failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    @Override
    public void close() {
        if (ownPool != null) {
            ownPool.close();
            for (Thread thread : ownThreads) {
                while (thread.isAlive()) {
                    LockSupport.parkNanos(SPIN_NANOS);
                }
            }
        }
    }

    private Thread newThread(Runnable body) {
        ownThreads.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        Thread thread = Thread.ofPlatform()
                .name("halflight-worker")
                .daemon()
                .inheritInheritableThreadLocals(false)
                .unstarted(body);
        ownThreads.add(thread);
        return thread;
    }

    private boolean enlist() {
        if (helpers.incrementAndGet() < threads) {
            return true;
        }
        helpers.decrementAndGet();
        return false;
    }

    private void help() {
        // Asked again after leaving, since a round that began meanwhile counted on this helper.
        do {
            try {
                helpUntilIdle();
            } finally {
                helpers.decrementAndGet();
            }
        } while (hasWork(current) && enlist());
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding matters only where threads outnumber cores.
    private void helpUntilIdle() {
        for (long idleSince = System.nanoTime(); System.nanoTime() - idleSince < SPIN_NANOS; Thread.yield()) {
            Round round = current;
            if (round != null && hasWork(round)) {
                round.work(round.joined.incrementAndGet());
                idleSince = System.nanoTime();
            }
        }
    }

    private static boolean hasWork(@Nullable Round round) {
        return round != null && round.next.get() < round.count;
    }

    private static final class Round {
        final int count;
        final AtomicInteger next = new AtomicInteger();
        /** A helper leaves only when no task is left, so those that get one have numbers below the thread count. */
        final AtomicInteger joined = new AtomicInteger();

        volatile @Nullable Throwable failure;

        private final Task task;
        private final Thread caller = Thread.currentThread();
        private final AtomicInteger finished = new AtomicInteger();

        Round(int count, Task task) {
            this.count = count;
            this.task = task;
        }

        void work(int worker) {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                try {
                    if (failure == null && caller.isInterrupted()) {
                        throw new CancellationException("the render was interrupted");
                    } else if (failure == null) {
                        task.run(worker, index);
                    }
                } catch (RuntimeException | Error e) {
                    fail(e);
                }
                if (finished.incrementAndGet() == count && worker > 0) {
                    LockSupport.unpark(caller);
                }
            }
        }

        synchronized void fail(Throwable cause) {
            if (failure == null) {
                failure = cause;
            }
        }

        void await() {
            for (long start = System.nanoTime(); finished.get() < count; ) {
                if (System.nanoTime() - start < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.park(this);
                }
            }
        }
    }
}
