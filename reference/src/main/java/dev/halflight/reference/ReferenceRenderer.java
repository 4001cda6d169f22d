package dev.halflight.reference;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.geometry.Lens;
import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Srgb;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.raster.Fragment;
import dev.halflight.reference.raster.Region;
import dev.halflight.reference.raster.SamplePattern;
import dev.halflight.reference.raster.ScreenTriangle;
import dev.halflight.reference.raster.Visibility;
import dev.halflight.reference.raster.Visibility.Layer;
import dev.halflight.reference.shading.FragmentShader;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * Draws what {@link dev.halflight.Renderer} draws, in plain scalar {@code double} code that is written to be read and
 * shares no arithmetic with it. It takes seconds where the renderer takes milliseconds, and keeps nothing between calls.
 *
 * <p>The steps are its packages: {@code geometry} moves primitives into view and clips them, {@code raster} finds what
 * each sample sees, and {@code shading} colours that with the help of {@code texture}. This class composites.
 */
public final class ReferenceRenderer {
    private final RenderSettings settings;
    private final View view;
    private final Lens lens;
    private final List<ScreenTriangle> triangles;
    private final FragmentShader shader;

    private ReferenceRenderer(Scene scene, Camera camera, RenderSettings settings, int width, int height) {
        this.settings = settings;
        view = View.of(camera);
        lens = Lens.of(camera, width, height);
        triangles = ScreenTriangle.of(scene, view, lens, settings).stream()
                .filter(triangle -> !triangle.isBackFace()
                        || triangle.primitive().material().doubleSided())
                .toList();
        shader = new FragmentShader(scene, view, lens, settings);
    }

    /**
     * Draws over all of {@code frame}, on the common fork-join pool, and returns it.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public static Frame render(Scene scene, Camera camera, RenderSettings settings, Frame frame) {
        ReferenceRenderer renderer = new ReferenceRenderer(scene, camera, settings, frame.width(), frame.height());
        renderer.drawColors(frame);
        if (Stream.of(Output.values()).anyMatch(frame::has)) {
            renderer.drawOutputs(frame);
        }
        return frame;
    }

    /**
     * Explains the surface at the centre of one pixel of a {@code width} by {@code height} picture: the one that
     * {@link Frame#pick} finds. Rows count from the top.
     */
    public static Optional<PixelInspection> inspect(
            Scene scene, Camera camera, RenderSettings settings, int width, int height, int x, int y) {
        if (x < 0 || x >= width || y < 0 || y >= height) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") is outside " + width + "x" + height);
        }
        ReferenceRenderer renderer = new ReferenceRenderer(scene, camera, settings, width, height);
        return renderer.seenAtCentres(new Region(x, y, x + 1, y + 1)).layersAt(x, y).stream()
                .findFirst()
                .map(layer -> PixelInspection.of(fragmentOf(layer), renderer.shader, renderer.view));
    }

    private void drawColors(Frame frame) {
        SamplePattern pattern = settings.samples() == 1 ? SamplePattern.CENTRE : SamplePattern.FOUR;
        List<ScreenTriangle> solid =
                triangles.stream().filter(t -> !isBlended(t)).toList();
        List<ScreenTriangle> blended =
                triangles.stream().filter(t -> isBlended(t)).toList();
        Region.forEachBand(frame.width(), frame.height(), band -> {
            Visibility seen = new Visibility(band, pattern, lens.far())
                    .drawSolid(solid, shader::isSolid)
                    .drawBlended(blended);
            for (int y = band.top(); y < band.bottom(); y++) {
                for (int x = 0; x < frame.width(); x++) {
                    Rgba color = composite(seen.layersAt(x, y), pattern);
                    frame.pixels()[y * frame.width() + x] = Srgb.toArgb(color, settings.colorSpace());
                }
            }
        });
    }

    /** Paints each layer over the samples where it shows, and returns their premultiplied mean. */
    private Rgba composite(List<Layer> layers, SamplePattern pattern) {
        Rgba[] samples = new Rgba[pattern.count()];
        Arrays.fill(
                samples, Rgba.of(settings.background(), settings.colorSpace()).over(Rgba.ZERO));
        for (Layer layer : layers) {
            Rgba color = shader.color(fragmentOf(layer));
            for (int sample = 0; sample < samples.length; sample++) {
                if (SamplePattern.holds(layer.samples(), sample)) {
                    samples[sample] = color.over(samples[sample]);
                }
            }
        }
        Rgba sum = Rgba.ZERO;
        for (Rgba sample : samples) {
            sum = sum.plus(sample);
        }
        return sum.times(1.0 / samples.length);
    }

    private void drawOutputs(Frame frame) {
        Region.forEachBand(frame.width(), frame.height(), band -> {
            Visibility seen = seenAtCentres(band);
            for (int y = band.top(); y < band.bottom(); y++) {
                for (int x = 0; x < frame.width(); x++) {
                    writeOutputs(
                            frame,
                            y * frame.width() + x,
                            seen.layersAt(x, y).stream().findFirst());
                }
            }
        });
    }

    private void writeOutputs(Frame frame, int pixel, Optional<Layer> seen) {
        if (frame.has(Output.DEPTH)) {
            frame.depths()[pixel] = seen.map(layer -> (float) layer.depth()).orElse(Float.POSITIVE_INFINITY);
        }
        if (frame.has(Output.INSTANCE_ID)) {
            frame.instanceIds()[pixel] =
                    seen.map(layer -> layer.triangle().primitive().owner().id()).orElse(-1);
        }
        if (frame.has(Output.NORMAL)) {
            Vec normal = seen.map(layer -> view.directionToWorld(
                            shader.point(fragmentOf(layer)).normal()))
                    .orElse(Vec.ZERO);
            for (int axis = 0; axis < 3; axis++) {
                frame.normals()[3 * pixel + axis] = (float) normal.get(axis);
            }
        }
    }

    private Visibility seenAtCentres(Region region) {
        return new Visibility(region, SamplePattern.CENTRE, lens.far()).drawSolid(triangles, shader::isSolid);
    }

    private static Fragment fragmentOf(Layer layer) {
        return layer.triangle().fragmentAt(layer.at());
    }

    private static boolean isBlended(ScreenTriangle triangle) {
        return triangle.primitive().material().alphaMode() == AlphaMode.BLEND;
    }
}
