package dev.halflight.bench.gl;

import dev.halflight.bench.workload.Workload;

/**
 * Mesa's software renderer, used as a careful OpenGL programmer would use it. It knows only the features that the
 * workloads use; one that it lacks shows as disagreement. {@code HALFLIGHT_MESA} names the conda environment that holds
 * Mesa, and without it the system's is used.
 */
public final class Llvmpipe implements AutoCloseable {
    private final int threads;
    private final EglContext context;
    private final Uploads uploads = new Uploads();

    /** Opens a context with this many rasterizer threads. Vertices are processed on the caller's, besides those. */
    public Llvmpipe(int threads) {
        this.threads = threads;
        context = new EglContext(threads);
    }

    public int threads() {
        return threads;
    }

    /** Returns the names and versions of the driver and of LLVM. */
    public String describe() {
        return context.describe();
    }

    /** Does all the work that does not depend on the camera. */
    public GlScene prepare(Workload workload) {
        return new GlScene(workload, uploads);
    }

    @Override
    public void close() {
        context.close();
    }
}
