package dev.halflight;

import dev.halflight.kernel.Hardware;
import java.util.concurrent.atomic.AtomicBoolean;

/** The one place that decides a renderer's lane count. */
final class LanePolicy {
    private static final AtomicBoolean ADVISED = new AtomicBoolean();

    private LanePolicy() {}

    static LaneChoice choose(Backend backend, int maxLanes) {
        if (backend == Backend.SIMD && maxLanes == 1) {
            throw new IllegalStateException("the SIMD backend cannot be limited to 1 lane");
        } else if (backend == Backend.SCALAR || maxLanes == 1) {
            return new LaneChoice(1, "scalar code was asked for");
        }
        Hardware hardware = Hardware.detect();
        if (hardware.lanes() == 1 && backend == Backend.SIMD) {
            throw new IllegalStateException("cannot use vectors: " + hardware.reason());
        }
        if (hardware.lacksModule() && !ADVISED.getAndSet(true)) {
            System.getLogger(Renderer.class.getName())
                    .log(
                            System.Logger.Level.INFO,
                            "Halflight is drawing with scalar code. For the same pictures several times faster,"
                                    + " start the JVM with --add-modules jdk.incubator.vector");
        }
        return hardware.lanes() <= maxLanes
                ? new LaneChoice(hardware.lanes(), hardware.reason())
                : new LaneChoice(maxLanes, hardware.reason() + ", but " + maxLanes + " lanes were asked for");
    }
}
