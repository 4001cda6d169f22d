package dev.halflight.bench;

import dev.halflight.bench.workload.Workload;
import dev.halflight.frame.Frame;
import dev.halflight.scene.Mesh;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.function.Supplier;

/** Measures what stays on the heap. */
final class HeapUse {
    private HeapUse() {}

    /** Compares a new workload, its frame and a new renderer that has drawn it with the arrays of its one mesh. */
    static String describe(Supplier<Workload> create) {
        double before = liveMegabytes();
        Workload workload = create.get();
        Frame frame = workload.newFrame();
        try (Embedder fresh = new Embedder(Duration.ZERO)) {
            fresh.draw(workload, 0, frame);
            double held = liveMegabytes() - before;
            Mesh mesh = workload.scene().instances().getFirst().mesh();
            double data = Float.BYTES * (8.0 * mesh.vertexCount() + 3.0 * mesh.primitiveCount()) / 1e6;
            return "With " + mesh.primitiveCount() + " triangles, the mesh, the renderer and the frame hold "
                    + Table.figure(held) + " MB of heap: " + Table.ratio(held / data) + " the " + Table.figure(data)
                    + " MB of positions, normals, texture coordinates and indices.";
        } finally {
            Reference.reachabilityFence(frame);
        }
    }

    static double liveMegabytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
