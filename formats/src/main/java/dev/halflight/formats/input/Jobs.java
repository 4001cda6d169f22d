package dev.halflight.formats.input;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;

/**
 * Work that one thread shares with an executor. The owner does whatever has not been started by the time it needs a
 * result, so a busy or saturated executor never blocks it.
 */
public final class Jobs implements AutoCloseable {
    private final Executor executor;
    private final Queue<FutureTask<?>> unclaimed = new ArrayDeque<>();

    public Jobs(Executor executor) {
        this.executor = executor;
    }

    public <T> Future<T> start(Callable<T> work) {
        while (!unclaimed.isEmpty() && unclaimed.element().isDone()) {
            unclaimed.remove();
        }
        FutureTask<T> task = new FutureTask<>(work);
        unclaimed.add(task);
        try {
            executor.execute(task);
        } catch (RejectedExecutionException _) {
            // The owner will run it.
        }
        return task;
    }

    /** Returns a job's result or throws its failure, and works on other jobs while it waits. */
    public <T> T finish(Future<T> job) {
        try {
            while (!job.isDone()
                    && !unclaimed.isEmpty()
                    && !Thread.currentThread().isInterrupted()) {
                // A task that another thread has started returns at once.
                unclaimed.remove().run();
            }
            return job.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }

    /** Drops the jobs that nobody has started. */
    @Override
    public void close() {
        for (FutureTask<?> task : unclaimed) {
            task.cancel(false);
        }
    }
}
