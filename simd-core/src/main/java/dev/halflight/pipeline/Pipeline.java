package dev.halflight.pipeline;

import dev.halflight.composite.Encoding;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.geometry.Bins;
import dev.halflight.geometry.Placements;
import dev.halflight.geometry.Rect;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Context;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Scene;
import dev.halflight.shading.FrameFeatures;
import dev.halflight.shading.Lighting;
import dev.halflight.shading.ShadowMap;
import java.util.Arrays;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Draws a frame as a series of passes, each of which bins the scene's clusters and then draws its tiles. */
public final class Pipeline implements AutoCloseable {
    private static final double MOSTLY_COVERED = 0.7;
    private static final int PIXELS_PER_FILL = 1 << 17;

    private final int lanes;
    private final boolean startsScalar;
    private final Workers workers;
    private final DrawList draws = new DrawList();
    private final Placements placements = new Placements();
    private final Bins bins = new Bins(draws.clusters, placements);
    private final Lighting lighting = new Lighting();
    private final @Nullable TileRenderer[] renderers;
    private long firstTrialAt;
    private volatile boolean warm;

    public Pipeline(int lanes, boolean startsScalar, int threads, @Nullable Executor executor) {
        this.lanes = lanes;
        this.startsScalar = startsScalar;
        workers = new Workers(threads, executor);
        renderers = new TileRenderer[threads];
    }

    public void render(Scene scene, Camera camera, RenderSettings settings, Frame frame) {
        draws.update(scene.instances(), FrameFeatures.of(scene, settings), workers);
        long start = System.nanoTime();
        firstTrialAt = start + WarmUp.delayNanos();
        for (TileRenderer renderer : renderers) {
            if (renderer != null) {
                renderer.context.startFrame(firstTrialAt);
            }
        }
        View view = new View(camera, frame.width(), frame.height());
        lighting.update(scene, view, settings);
        drawShadowMaps(scene, view, settings);
        bin(view, settings);
        drawColors(view, settings, frame);
        if (frame.has(Output.DEPTH) || frame.has(Output.NORMAL) || frame.has(Output.INSTANCE_ID)) {
            draw(new Pass(view, settings, new Pass.Outputs(frame)));
        }
        WarmUp.frameTook(System.nanoTime() - start);
        warm = allWarm();
    }

    /** Returns whether the last frame ran wholly on the chosen lanes. */
    public boolean isWarm() {
        return warm;
    }

    @Override
    public void close() {
        workers.close();
    }

    private void drawColors(View view, RenderSettings settings, Frame frame) {
        int backgroundPixel = Encoding.argb(settings.background(), settings.colorSpace());
        int[] pixels = frame.pixels();
        int count = frame.width() * frame.height();
        // Memory takes one long fill twice as fast as the short rows of tiles.
        boolean fillsFirst = Rect.area(bins.rectOfAll()) < count * MOSTLY_COVERED;
        if (fillsFirst) {
            workers.run(
                    Math.ceilDiv(count, PIXELS_PER_FILL),
                    (_, task) -> Arrays.fill(
                            pixels,
                            task * PIXELS_PER_FILL,
                            Math.min(count, (task + 1) * PIXELS_PER_FILL),
                            backgroundPixel));
        }
        Color background = settings.background().in(settings.colorSpace());
        draw(new Pass(view, settings, new Pass.Colors(frame, background, backgroundPixel, fillsFirst)));
    }

    private void drawShadowMaps(Scene scene, View view, RenderSettings settings) {
        for (int light = 0; light < scene.lights().size(); light++) {
            if (lighting.hasShadow(light)) {
                int size = settings.shadowMapSize();
                View fromLight =
                        new View(ShadowCamera.of(scene.lights().get(light), scene.instances(), size), size, size);
                ShadowMap map = lighting.shadowMap(light);
                map.aim(fromLight, view);
                bin(fromLight, settings);
                draw(new Pass(fromLight, settings, new Pass.Shadow(map)));
            }
        }
    }

    private void bin(View view, RenderSettings settings) {
        int tasks = bins.start(view, Math.max(settings.pointSize(), settings.lineWidth()) / 2);
        workers.run(tasks, (worker, task) -> bins.fill(task, view, renderer(worker).scratch));
    }

    private void draw(Pass pass) {
        workers.run(bins.tileCount(), (worker, tile) -> renderer(worker).render(pass, tile));
    }

    private boolean allWarm() {
        for (TileRenderer renderer : renderers) {
            if (renderer != null && !renderer.context.isWarm()) {
                return false;
            }
        }
        return true;
    }

    private TileRenderer renderer(int worker) {
        TileRenderer renderer = renderers[worker];
        if (renderer == null) {
            Context context = new Context(lanes, startsScalar);
            context.startFrame(firstTrialAt);
            renderer = new TileRenderer(new Toolbox(context, draws, placements, bins, lighting), placements);
            renderers[worker] = renderer;
        }
        return renderer;
    }
}
