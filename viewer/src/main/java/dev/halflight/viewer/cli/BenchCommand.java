package dev.halflight.viewer.cli;

import com.sun.management.ThreadMXBean;
import dev.halflight.frame.Frame;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Engine;
import dev.halflight.viewer.stage.PictureOptions;
import dev.halflight.viewer.stage.Shot;
import dev.halflight.viewer.stage.Subject;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times warm frames. */
@Command(description = "Time frames drawn into memory, and print the result as JSON.")
final class BenchCommand implements Callable<Integer> {
    private static final int MAX_FRAMES = 10_000_000;
    private static final double WARM_UP_LIMIT_MS = 8000;
    private static final double ROUND_MS = 400;
    private static final double LONGEST_REST_MS = 20;
    private static final int CALM_ROUNDS = 3;

    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "MODEL", description = "Default: the showcase.")
    private @Nullable Path model;

    @Option(names = "--frames", paramLabel = "N", description = "How many frames to time. Default: 100.")
    private int frames = 100;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the last frame.")
    private @Nullable Path output;

    @Mixin
    private PictureOptions picture = new PictureOptions();

    @Mixin
    private OutputOptions outputs = new OutputOptions();

    BenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Usage.check(picture::validate);
        Usage.require(frames >= 1 && frames <= MAX_FRAMES, "--frames must be from 1 to " + MAX_FRAMES);
        Size size = picture.size(model == null);
        outputs.validate(size);
        Subject subject = picture.load(model);
        if (output != null) {
            outputs.requireWritable(output, picture.inputs(subject));
        }
        Shot shot = picture.shot(subject, size);
        picture.warnings(subject).forEach(terminal::warn);
        Frame frame = outputs.newFrame(size);
        try (Engine engine = new Engine(picture.look.engine.choice())) {
            Map<String, Object> result = measure(engine, () -> {
                long start = System.nanoTime();
                engine.render(shot, frame);
                return (System.nanoTime() - start) / 1e6;
            });
            result.put("size", size.toString());
            result.put("triangles", shot.scene().triangleCount());
            if (outputs.picks()) {
                result.put("pick", outputs.pick(frame, shot));
            }
            if (output != null) {
                outputs.write(frame, output);
            }
            terminal.data(Json.of(result));
        }
        return 0;
    }

    private Map<String, Object> measure(Engine engine, DoubleSupplier timedFrame) {
        ThreadMXBean allThreads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] times = new double[frames];
        double first = timedFrame.getAsDouble();
        double warmUp = warmUp(engine, timedFrame, first);
        boolean warm = engine.isWarm();

        long allocatedBefore = allThreads.getTotalThreadAllocatedBytes();
        for (int i = 0; i < frames; i++) {
            times[i] = timedFrame.getAsDouble();
        }
        long allocated = allThreads.getTotalThreadAllocatedBytes() - allocatedBefore;

        Arrays.sort(times);
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("median_ms", rounded((times[(frames - 1) / 2] + times[frames / 2]) / 2));
        result.put("p95_ms", rounded(times[(int) Math.ceil(0.95 * frames) - 1]));
        result.put("first_frame_ms", rounded(first));
        result.put("bytes_per_frame", allocated / frames);
        result.put("lanes", engine.lanes().lanes());
        result.put("threads", engine.threads());
        result.put("frames", frames);
        result.put("warm_up_ms", rounded(warmUp));
        result.put("warm", warm);
        result.put("lanes_reason", engine.lanes().reason());
        return result;
    }

    /** Draws until several rounds in a row ran warm and no faster than those before. Returns the time spent. */
    private static double warmUp(Engine engine, DoubleSupplier timedFrame, double firstMs) {
        double spent = firstMs;
        double last = firstMs;
        double bestMean = Double.POSITIVE_INFINITY;
        for (int calm = 0; calm < CALM_ROUNDS; ) {
            double round = 0;
            int count = 0;
            boolean warm = true;
            for (; round < ROUND_MS || count < 2; count++) {
                if (spent + 2 * last > WARM_UP_LIMIT_MS) {
                    return spent;
                }
                last = timedFrame.getAsDouble();
                spent += last;
                round += last;
                warm &= engine.isWarm();
                spent += engine.isWarm() ? 0 : rest(Math.min(last, LONGEST_REST_MS));
            }
            double mean = round / count;
            calm = warm && mean > 0.97 * bestMean && mean < 1.25 * bestMean ? calm + 1 : 0;
            bestMean = Math.min(bestMean, mean);
        }
        return spent;
    }

    /** Leaves the processors to the JIT, which is what a warm-up waits for. Returns the time spent. */
    private static double rest(double milliseconds) {
        long start = System.nanoTime();
        LockSupport.parkNanos((long) (milliseconds * 1e6));
        return (System.nanoTime() - start) / 1e6;
    }

    private static double rounded(double milliseconds) {
        return Math.round(milliseconds * 1e4) / 1e4;
    }
}
