package dev.halflight.reference.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What each sample of a region sees: a depth buffer of solid triangles, and the blended ones in front of them. */
public final class Visibility {
    /**
     * A triangle in one pixel.
     *
     * @param samples those where it shows
     * @param at where it is shaded
     */
    public record Layer(ScreenTriangle triangle, int samples, Subpixel at) {
        public double depth() {
            return triangle.depthAt(at);
        }
    }

    private interface PixelAction {
        void accept(int x, int y, int covered, int nearer);
    }

    private final Region region;
    private final SamplePattern pattern;
    private final double[] depths;
    private final @Nullable ScreenTriangle[] nearest;
    private final Map<Integer, List<Layer>> blended = new HashMap<>();

    public Visibility(Region region, SamplePattern pattern, double far) {
        this.region = region;
        this.pattern = pattern;
        depths = new double[region.area() * pattern.count()];
        nearest = new ScreenTriangle[depths.length];
        Arrays.fill(depths, far);
    }

    /** Draws triangles that hide what is behind them, in the pixels where they pass the alpha test. */
    public Visibility drawSolid(List<ScreenTriangle> triangles, BiPredicate<ScreenTriangle, Subpixel> alphaTest) {
        for (ScreenTriangle triangle : triangles) {
            forEachPixelShowing(triangle, (x, y, covered, nearer) -> {
                if (alphaTest.test(triangle, pattern.shadingPoint(x, y, covered))) {
                    record(triangle, x, y, nearer);
                }
            });
        }
        return this;
    }

    /** Draws triangles that hide nothing. They come after all solid ones. */
    public Visibility drawBlended(List<ScreenTriangle> triangles) {
        for (ScreenTriangle triangle : triangles) {
            forEachPixelShowing(
                    triangle,
                    (x, y, _, nearer) -> blended.computeIfAbsent(region.indexOf(x, y), _ -> new ArrayList<>())
                            .add(new Layer(triangle, nearer, pattern.shadingPoint(x, y, nearer))));
        }
        return this;
    }

    /** Returns what shows in a pixel, in the order to paint it: the solid triangles, then the blended from the back. */
    public List<Layer> layersAt(int x, int y) {
        List<Layer> layers = new ArrayList<>();
        int seen = 0;
        for (int sample = 0; sample < pattern.count(); sample++) {
            ScreenTriangle triangle = nearest[slot(x, y, sample)];
            if (triangle != null && !SamplePattern.holds(seen, sample)) {
                int samples = samplesWonBy(triangle, x, y);
                layers.add(new Layer(triangle, samples, pattern.shadingPoint(x, y, samples)));
                seen |= samples;
            }
        }
        List<Layer> inFront = blended.get(region.indexOf(x, y));
        if (inFront != null) {
            // The sort is stable, so at equal depth the later instance stays in front.
            inFront.sort(Comparator.comparingDouble(Layer::depth).reversed());
            layers.addAll(inFront);
        }
        return layers;
    }

    /** Returns the depth of the nearest solid surface at a pixel's first sample, or the far plane's. */
    public double depthAt(int x, int y) {
        return depths[slot(x, y, 0)];
    }

    private void forEachPixelShowing(ScreenTriangle triangle, PixelAction action) {
        Region box = triangle.box().intersect(region);
        for (int y = box.top(); y < box.bottom(); y++) {
            Region row = triangle.rowOf(box, y);
            for (int x = row.left(); x < row.right(); x++) {
                int covered = 0;
                int nearer = 0;
                for (int sample = 0; sample < pattern.count(); sample++) {
                    Subpixel point = pattern.sample(x, y, sample);
                    if (triangle.covers(point)) {
                        covered |= 1 << sample;
                        nearer |= triangle.depthAt(point) < depths[slot(x, y, sample)] ? 1 << sample : 0;
                    }
                }
                if (nearer != 0) {
                    action.accept(x, y, covered, nearer);
                }
            }
        }
    }

    private void record(ScreenTriangle triangle, int x, int y, int samples) {
        for (int sample = 0; sample < pattern.count(); sample++) {
            if (SamplePattern.holds(samples, sample)) {
                depths[slot(x, y, sample)] = triangle.depthAt(pattern.sample(x, y, sample));
                nearest[slot(x, y, sample)] = triangle;
            }
        }
    }

    private int samplesWonBy(ScreenTriangle triangle, int x, int y) {
        int samples = 0;
        for (int sample = 0; sample < pattern.count(); sample++) {
            samples |= nearest[slot(x, y, sample)] == triangle ? 1 << sample : 0;
        }
        return samples;
    }

    private int slot(int x, int y, int sample) {
        return region.indexOf(x, y) * pattern.count() + sample;
    }
}
