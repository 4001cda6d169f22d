package dev.halflight.viewer.window;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A background thread on which only the newest job matters. */
final class Worker implements AutoCloseable {
    private final ThreadPoolExecutor thread;

    Worker(String name) {
        thread = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().name(name).daemon().factory());
    }

    /** Drops any job that has not started, and runs this one next. */
    void submit(Runnable job) {
        thread.getQueue().clear();
        thread.execute(job);
    }

    /** Returns whether a job waits for the running one. */
    boolean hasNext() {
        return !thread.getQueue().isEmpty();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
