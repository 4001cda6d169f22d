package dev.halflight.verify.picture;

import com.sun.management.ThreadMXBean;
import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.verify.generate.Canvas;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.Kernels;
import dev.halflight.verify.harness.PictureTopic;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.opentest4j.TestAbortedException;

/** The bytes depend on the scene alone. The error is the count of colours and outputs that differ. */
public final class Determinism extends PictureTopic {
    /** Vectors that C2 has not compiled live on the heap, by the megabyte; compiled, a frame takes less than this. */
    private static final int WARM_BYTES = 16 * 1024;

    /** In processor time, so that a busy machine does not use it up. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** New renderers with several threads, against those with one that have drawn all of this run's pictures. */
    @Property(tries = 30)
    void threadsLanesAndEarlierFramesChangeNothing(@ForAll("shots") Shot shot) {
        Frame reused = kernels().render(shot, Output.values());
        for (int threads : new int[] {2, 5}) {
            int lanes = threads == 2 ? kernels().lanes().getFirst() : 1;
            try (Renderer fresh = Kernels.newRenderer(lanes, threads)) {
                Frame frame = shot.drawnBy(fresh, Output.values());
                measure(Kernels.differences(reused, frame), reused, frame);
            }
        }
    }

    /** Which of several surfaces at one depth shows is unspecified, but must not depend on the lanes. */
    @Property(tries = 40)
    void tiesInDepthFallAlikeOnAllLanes(
            @ForAll("canvases") Canvas canvas, @ForAll("crowds") List<Vec> corners, @ForAll AlphaMode mode) {
        Random random = new Random(1);
        Mesh mesh = Canvas.mesh(
                        corners.stream().map(corner -> corner.plus(Vec.Z)).toList())
                .colors(Numbers.floats(Stream.generate(() -> Color.grey(random.nextFloat()))
                        .limit(corners.size())
                        .toList()))
                .build();
        Shot shot =
                canvas.shot(List.of(new Instance(mesh, unlit(Color.WHITE, mode).build())));
        try (Renderer widest = Kernels.newRenderer(kernels().lanes().getFirst(), 1)) {
            compare(kernels().render(shot), shot.drawnBy(widest));
        }
    }

    /** Most properties meet new kernels in the interpreter. This draws until C2's vector instructions are running. */
    @Example
    void compiledVectorCodeGivesTheSameBytes() {
        requireVectors();
        Shot shot = ball();

        try (Renderer renderer = Kernels.newRenderer(kernels().lanes().getFirst(), 1)) {
            Frame frame = drawUntilCompiled(renderer, shot);
            Frame scalar = kernels().render(shot);
            measure(Kernels.differences(scalar, frame), scalar, frame);
        }
    }

    private static void requireVectors() {
        try (Renderer renderer = Renderer.builder().threads(1).build()) {
            if (renderer.laneChoice().lanes() == 1) {
                String message = "there is no vector path to check. "
                        + renderer.laneChoice().reason();
                if (Boolean.parseBoolean(System.getenv("CI"))) {
                    throw new AssertionError(message);
                }
                throw new TestAbortedException(message);
            }
        }
    }

    private static Frame drawUntilCompiled(Renderer renderer, Shot shot) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Frame frame = Frame.of(shot.width(), shot.height());
        long start = threads.getCurrentThreadCpuTime();
        while (true) {
            long before = threads.getCurrentThreadAllocatedBytes();
            renderer.render(shot.scene(), shot.camera(), shot.settings(), frame);
            long bytes = threads.getCurrentThreadAllocatedBytes() - before;
            if (bytes < WARM_BYTES) {
                return frame;
            }
            if (threads.getCurrentThreadCpuTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("after " + PATIENCE.toMinutes() + " minutes a frame still allocates " + bytes
                        + " bytes, so its vectors were never compiled");
            }
        }
    }

    private static Shot ball() {
        Texture noise = Texture.of(37, 32, new Random(1).ints(37 * 32).toArray());
        Material material = Material.builder().albedoMap(TextureMap.of(noise)).build();
        Scene scene = Scene.of(new Instance(Shapes.sphere(3), material))
                .withLights(Light.from(1, 2, 3), new Light.Point(new Vector3d(-2, 0, 2), Color.WHITE, 2))
                .withAmbient(Color.grey(0.1f));
        return new Shot(
                scene, Camera.perspective(new Vector3d(1, 1, 3), new Vector3d(), 40), RenderSettings.DEFAULT, 37, 27);
    }
}
