package dev.halflight.bench.gl;

import static org.lwjgl.opengl.GL45C.*;

import dev.halflight.bench.workload.Workload;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A workload ready for llvmpipe. Each frame culls by bounds and draws opaque batches near to far, then blended ones. */
public final class GlScene implements AutoCloseable {
    private final Workload workload;
    private final List<Batch> batches;
    private final Framebuffer picture;
    private final @Nullable Framebuffer multisampled;
    private final @Nullable ShadowMap shadowMap;

    GlScene(Workload workload, Uploads uploads) {
        this.workload = workload;
        RenderSettings settings = workload.settings();
        Scene scene = workload.sceneAt(0);
        List<String> definitions = new ArrayList<>();
        definitions.add("LIGHTS " + scene.lights().size());
        if (scene.lights().getFirst() instanceof Light.Point) {
            definitions.add("POINT_LIGHTS");
        }
        if (settings.shadows()) {
            definitions.add("SHADOWS");
        }
        batches = Batch.of(scene, settings.colorSpace(), definitions, uploads);
        boolean srgb = settings.colorSpace() == ColorSpace.LINEAR;
        picture = new Framebuffer(workload.width(), workload.height(), 1, srgb);
        multisampled = settings.samples() == 1 ? null : new Framebuffer(workload.width(), workload.height(), 4, srgb);
        shadowMap = settings.shadows() ? new ShadowMap(settings.shadowMapSize()) : null;

        // The top row comes first, which also gives Halflight's fill rule and sample positions.
        glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
        glClearColor(0, 0, 0, 1);
        glClearDepth(0);
        glDepthFunc(GL_GEQUAL);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_FRAMEBUFFER_SRGB);
        glDisable(GL_DITHER);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Draws a frame and waits until it is in memory. */
    public void draw(int frame, boolean depthPrePass) {
        Scene scene = workload.sceneAt(frame);
        glDepthMask(true);
        if (shadowMap != null) {
            shadowMap.draw(scene, batches);
        }
        View view = new View(
                scene,
                workload.cameraAt(frame),
                workload.aspect(),
                workload.settings().colorSpace(),
                shadowMap);
        List<Batch> nearToFar = batches.stream()
                .filter(batch -> view.sees(batch.bounds()))
                .sorted(Comparator.comparingDouble(batch -> view.distanceTo(batch.bounds())))
                .toList();
        List<Batch> opaque =
                nearToFar.stream().filter(batch -> !batch.isBlended()).toList();

        (multisampled == null ? picture : multisampled).bindAndClear();
        if (depthPrePass) {
            glColorMask(false, false, false, false);
            opaque.forEach(batch -> batch.drawDepth(view.clipFromWorld(), false));
            glColorMask(true, true, true, true);
            glDepthMask(false);
        }
        opaque.forEach(batch -> batch.drawColor(view));
        glDepthMask(false);
        glEnable(GL_BLEND);
        nearToFar.reversed().stream().filter(Batch::isBlended).forEach(batch -> batch.drawColor(view));
        glDisable(GL_BLEND);
        if (multisampled != null) {
            multisampled.resolveInto(picture);
        }
        glFinish();
    }

    /** Reads the last frame back. */
    public Frame picture() {
        Frame frame = picture.read();
        int error = glGetError();
        if (error != GL_NO_ERROR) {
            throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
        }
        return frame;
    }

    @Override
    public void close() {
        picture.close();
        if (multisampled != null) {
            multisampled.close();
        }
        if (shadowMap != null) {
            shadowMap.close();
        }
    }
}
