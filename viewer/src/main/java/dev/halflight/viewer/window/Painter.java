package dev.halflight.viewer.window;

import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.reference.PictureDifference;
import dev.halflight.viewer.options.EngineOptions;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Engine;
import dev.halflight.viewer.stage.Failure;
import dev.halflight.viewer.stage.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws frames off the event thread, always for the newest request. */
final class Painter implements AutoCloseable {
    static final int DIFFERENCE_GAIN = 32;

    /** How long a still picture is redrawn so that the time on screen is that of compiled vector code. */
    private static final long WARM_UP_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final long WARM_UP_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    private static final int PREVIEW_DIVISOR = 3;

    /** One side of the window. */
    record Side(Shot shot, EngineOptions.Choice engine) {}

    /**
     * What to draw.
     *
     * @param output shown in place of the colours
     * @param difference whether the right side shows how it differs from the left
     */
    record Request(List<Side> sides, Size size, @Nullable Output output, boolean difference) {}

    /** A finished side, and how it was drawn. */
    record Picture(
            Frame frame,
            double milliseconds,
            int lanes,
            int threads,
            boolean warm,
            @Nullable PictureDifference difference) {}

    private final Worker worker = new Worker("painter");
    private final Map<EngineOptions.Choice, Engine> engines = new HashMap<>();
    private final @Nullable Picture[] finished = new Picture[2];
    private final @Nullable Frame[] spare = new Frame[2];
    private final Runnable onPicture;
    private final Consumer<String> onFailure;
    private @Nullable Thread drawingSlowly;

    /** Both callbacks run on the painter's thread. */
    Painter(Runnable onPicture, Consumer<String> onFailure) {
        this.onPicture = onPicture;
        this.onFailure = onFailure;
    }

    /** A frame in progress is finished first, or dragging would show none, unless it is the slow reference's. */
    synchronized void request(Request request) {
        if (drawingSlowly != null) {
            drawingSlowly.interrupt();
        }
        worker.submit(() -> paintUntilWarm(request));
    }

    /** Lends the newest picture of each side; their frames are drawn over once {@code reader} returns. */
    synchronized void read(Consumer<List<Picture>> reader) {
        List<Picture> pictures = new ArrayList<>();
        for (Picture picture : finished) {
            if (picture != null) {
                pictures.add(picture);
            }
        }
        reader.accept(pictures);
    }

    @Override
    public void close() {
        worker.close();
    }

    private void paintUntilWarm(Request request) {
        try {
            if (engines.isEmpty() && !worker.hasNext()) {
                // The JVM's first frame is mostly interpreted, so a coarse one shows sooner and gets the code compiled.
                Size size = request.size();
                paint(new Request(
                        request.sides(),
                        new Size(
                                Math.ceilDiv(size.width(), PREVIEW_DIVISOR),
                                Math.ceilDiv(size.height(), PREVIEW_DIVISOR)),
                        request.output(),
                        request.difference()));
            }
            long start = System.nanoTime();
            boolean warm = paint(request);
            while (!warm && System.nanoTime() - start < WARM_UP_NANOS && pauseUnlessWanted()) {
                warm = paint(request);
            }
        } catch (CancellationException _) {
            // A newer request waits.
        } catch (RuntimeException | OutOfMemoryError e) {
            onFailure.accept(Failure.describe(e));
        } finally {
            markSlow(false);
        }
    }

    /** Leaves the processors to the compiler for a moment. Returns false as soon as another request waits. */
    private boolean pauseUnlessWanted() {
        for (int slice = 0; slice < 20 && !worker.hasNext(); slice++) {
            LockSupport.parkNanos(WARM_UP_PAUSE_NANOS / 20);
        }
        return !worker.hasNext();
    }

    /** Returns whether drawing it again would be no faster, or would take too long. */
    private boolean paint(Request request) {
        boolean warm = true;
        boolean slow = false;
        for (int index = 0; index < request.sides().size(); index++) {
            Side side = request.sides().get(index);
            Engine engine = engines.computeIfAbsent(side.engine(), Engine::new);
            boolean reference = isReference(side);
            markSlow(reference);
            if (reference && worker.hasNext()) {
                return true;
            }
            Frame frame = spareFrame(index, request);
            long start = System.nanoTime();
            engine.render(side.shot(), frame);
            double milliseconds = (System.nanoTime() - start) / 1e6;
            if (request.output() != null) {
                replaceByOutput(frame, request.output());
            }
            PictureDifference difference = index == 1 && request.difference() ? replaceByDifference(frame) : null;
            publish(
                    index,
                    new Picture(
                            frame, milliseconds, engine.lanes().lanes(), engine.threads(), engine.isWarm(), difference),
                    index == 1
                            || (request.sides().size() == 2
                                    && !isReference(request.sides().getLast())));
            warm &= engine.isWarm();
            slow |= reference;
        }
        return warm || slow;
    }

    private static void replaceByOutput(Frame frame, Output output) {
        int[] picture = Images.toPicture(frame, output).pixels();
        // Neighbouring ids are all but the same colour until they are scattered.
        int scatter = output == Output.INSTANCE_ID ? 0x9E3779 : 1;
        Arrays.setAll(frame.pixels(), i -> 0xFF000000 | (picture[i] * scatter));
    }

    private @Nullable PictureDifference replaceByDifference(Frame right) {
        Picture left = finished[0];
        if (left == null) {
            return null;
        }
        // The corner is background in nearly every view; where it is not, a few more pixels count.
        PictureDifference difference = PictureDifference.between(right, left.frame(), right.argb(0, 0));
        int[] amplified = PictureDifference.amplified(right, left.frame(), DIFFERENCE_GAIN)
                .pixels();
        System.arraycopy(amplified, 0, right.pixels(), 0, amplified.length);
        return difference;
    }

    private Frame spareFrame(int index, Request request) {
        Frame frame = spare[index];
        Size size = request.size();
        Output output = request.output();
        boolean fits = frame != null && frame.width() == size.width() && frame.height() == size.height();
        for (Output each : Output.values()) {
            fits = fits && frame != null && frame.has(each) == (each == output);
        }
        return fits && frame != null
                ? frame
                : Frame.of(size.width(), size.height(), output == null ? new Output[0] : new Output[] {output});
    }

    /** A right side that will be long in coming is not kept, or it would show the settings before these. */
    private void publish(int index, Picture picture, boolean keepsRight) {
        synchronized (this) {
            Picture replaced = finished[index];
            spare[index] = replaced == null ? null : replaced.frame();
            finished[index] = picture;
            if (!keepsRight) {
                finished[1] = null;
            }
        }
        onPicture.run();
    }

    private static boolean isReference(Side side) {
        return side.engine().kind() == EngineOptions.Kind.REFERENCE;
    }

    private synchronized void markSlow(boolean slow) {
        drawingSlowly = slow ? Thread.currentThread() : null;
    }
}
