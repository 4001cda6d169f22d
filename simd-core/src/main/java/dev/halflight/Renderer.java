package dev.halflight;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Scene;
import dev.halflight.storage.Require;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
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

    private Renderer(Builder builder) {
        threads = builder.threads;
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
        throw new UnsupportedOperationException("the pipeline is not written yet");
    }

    /** Returns the lane count in use, and the reason for it. */
    public LaneChoice laneChoice() {
        throw new UnsupportedOperationException("the pipeline is not written yet");
    }

    /** Returns whether the last frame ran wholly on the chosen lanes; with {@link Backend#AUTO}, early ones do not. */
    public boolean isWarm() {
        throw new UnsupportedOperationException("the pipeline is not written yet");
    }

    /** Returns how many threads draw a frame, the caller's included. */
    public int threads() {
        return threads;
    }

    /** Waits for a frame in progress, then ends the renderer's own threads. */
    @Override
    public void close() {}

    /** Chooses a renderer's threads and lanes. */
    public static final class Builder {
        private int threads = Runtime.getRuntime().availableProcessors();
        private @Nullable Executor executor;
        private Backend backend = Backend.AUTO;
        private int maxLanes = 8;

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

        /** Limits the lane count to 8, 4 or 1. */
        public Builder maxLanes(int maxLanes) {
            if (maxLanes != 8 && maxLanes != 4 && maxLanes != 1) {
                throw new IllegalArgumentException("maxLanes must be 8, 4 or 1, but is " + maxLanes);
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
