package dev.halflight;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.pipeline.Pipeline;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Scene;
import dev.halflight.storage.Require;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Draws scenes. The bytes depend only on the arguments of {@code render}: never on the machine, the lanes, the threads
 * or earlier frames.
 *
 * <p>A renderer keeps its working memory between frames, so reuse it. It draws one frame at a time, and other threads
 * that call it wait their turn; to draw several at once, use several renderers.
 */
public final class Renderer implements AutoCloseable {
    private final int threads;
    private final LaneChoice laneChoice;
    private final ReentrantLock turn = new ReentrantLock(true);
    private volatile @Nullable Pipeline pipeline;

    private Renderer(Builder builder) {
        threads = builder.threads;
        laneChoice = LanePolicy.choose(builder.backend, builder.maxLanes);
        pipeline = new Pipeline(laneChoice.lanes(), builder.backend == Backend.AUTO, threads, builder.executor);
    }

    /** Returns a renderer with a thread for each processor. */
    public static Renderer create() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Draws a new frame with the default settings. */
    public Frame render(Scene scene, Camera camera, int width, int height) {
        return render(scene, camera, RenderSettings.DEFAULT, Frame.of(width, height));
    }

    /**
     * Draws over all of {@code frame} and returns it.
     *
     * @throws CancellationException if the calling thread is interrupted. It stays interrupted, the frame is left
     *     partly drawn, and the renderer can be used again.
     * @throws IllegalStateException if the renderer is closed
     */
    public Frame render(Scene scene, Camera camera, RenderSettings settings, Frame frame) {
        Objects.requireNonNull(scene, "scene");
        Objects.requireNonNull(camera, "camera");
        Objects.requireNonNull(settings, "settings");
        Objects.requireNonNull(frame, "frame");
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the render was interrupted");
        }
        try {
            Pipeline open = pipeline;
            if (open == null) {
                throw new IllegalStateException("the renderer is closed");
            }
            open.render(scene, camera, settings, frame);
            return frame;
        } finally {
            turn.unlock();
        }
    }

    /** Returns the lane count in use, and the reason for it. */
    public LaneChoice laneChoice() {
        return laneChoice;
    }

    /** Returns whether the last frame ran wholly on the chosen lanes; with {@link Backend#AUTO}, early ones do not. */
    public boolean isWarm() {
        Pipeline open = pipeline;
        return open != null && open.isWarm();
    }

    /** Returns how many threads draw a frame, the caller's included. */
    public int threads() {
        return threads;
    }

    /** Waits for a frame in progress, then ends the renderer's own threads. */
    @Override
    public void close() {
        turn.lock();
        try {
            Pipeline open = pipeline;
            pipeline = null;
            if (open != null) {
                open.close();
            }
        } finally {
            turn.unlock();
        }
    }

    /** Chooses a renderer's threads and lanes. */
    public static final class Builder {
        private int threads = Runtime.getRuntime().availableProcessors();
        private @Nullable Executor executor;
        private Backend backend = Backend.AUTO;
        private int maxLanes = 16;

        private Builder() {}

        /** Sets how many threads draw a frame, the caller's included; with 1 the renderer starts none. */
        public Builder threads(int threads) {
            this.threads = Require.inRange("threads", threads, 1, 1024);
            return this;
        }

        /** Borrows the other threads from an executor. A busy one only makes frames slower; it is never shut down. */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor, "executor");
            return this;
        }

        public Builder backend(Backend backend) {
            this.backend = Objects.requireNonNull(backend, "backend");
            return this;
        }

        /** Limits the lane count to 16, 8, 4 or 1. */
        public Builder maxLanes(int maxLanes) {
            if (maxLanes != 16 && maxLanes != 8 && maxLanes != 4 && maxLanes != 1) {
                throw new IllegalArgumentException("maxLanes must be 16, 8, 4 or 1, but is " + maxLanes);
            }
            this.maxLanes = maxLanes;
            return this;
        }

        /**
         * Returns the renderer.
         *
         * @throws IllegalStateException if {@link Backend#SIMD} was asked for and cannot work here
         */
        public Renderer build() {
            return new Renderer(this);
        }
    }
}
