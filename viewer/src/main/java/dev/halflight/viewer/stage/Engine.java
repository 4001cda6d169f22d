package dev.halflight.viewer.stage;

import dev.halflight.LaneChoice;
import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.reference.ReferenceRenderer;
import dev.halflight.viewer.options.EngineOptions;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** The renderer or its reference, whichever was chosen. */
public final class Engine implements AutoCloseable {
    private final @Nullable Renderer renderer;

    /** Starts an engine, or fails saying why the chosen back end cannot work here. */
    public Engine(EngineOptions.Choice choice) {
        try {
            renderer = choice.kind() == EngineOptions.Kind.REFERENCE
                    ? null
                    : choice.builder().build();
        } catch (IllegalStateException e) {
            throw new Failure(e.getMessage(), e);
        }
    }

    public Frame render(Shot shot, Frame frame) {
        return renderer == null
                ? ReferenceRenderer.render(shot.scene(), shot.camera(), shot.settings(), frame)
                : renderer.render(shot.scene(), shot.camera(), shot.settings(), frame);
    }

    public LaneChoice lanes() {
        return renderer == null ? new LaneChoice(1, "the reference renderer is scalar") : renderer.laneChoice();
    }

    public int threads() {
        return renderer == null ? ForkJoinPool.getCommonPoolParallelism() + 1 : renderer.threads();
    }

    /** Returns whether the last frame ran wholly on the chosen lanes. */
    public boolean isWarm() {
        return renderer == null || renderer.isWarm();
    }

    @Override
    public void close() {
        if (renderer != null) {
            renderer.close();
        }
    }
}
