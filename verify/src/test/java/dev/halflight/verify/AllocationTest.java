package dev.halflight.verify;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.halflight.Renderer;
import dev.halflight.formats.ReadException;
import dev.halflight.frame.Frame;
import dev.halflight.scene.Camera;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.Kernels;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AllocationTest {
    private static final int WARM_BYTES = 16 * 1024;
    private static final int MOST_WARM_UP_FRAMES = 4000;

    /** Counts every thread's bytes, and asks for several frames in a row, with a camera that moves. */
    @ParameterizedTest
    @EnumSource
    void aWarmFrameAllocatesUnder16Kilobytes(RealModel model, TestReporter reporter) throws ReadException {
        Shot shot = model.shot();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Frame frame = Frame.of(shot.width(), shot.height());
        List<Camera> cameras = List.of(
                shot.camera(), shot.camera().withUp(new Vector3d(shot.camera().up()).add(0.05, 0, 0)));
        int inARow = 0;
        long bytes = 0;
        try (Renderer renderer = Kernels.newRenderer(16, 2)) {
            for (int i = 0; i < MOST_WARM_UP_FRAMES && inARow < 4; i++) {
                long before = threads.getTotalThreadAllocatedBytes();
                renderer.render(shot.scene(), cameras.get(i % 2), shot.settings(), frame);
                bytes = threads.getTotalThreadAllocatedBytes() - before;
                inARow = bytes < WARM_BYTES ? inARow + 1 : 0;
            }
        }
        reporter.publishEntry("bytes", Long.toString(bytes));
        assertThat(inARow)
                .as("frames in a row under the limit; the last took %d bytes", bytes)
                .isEqualTo(4);
    }
}
