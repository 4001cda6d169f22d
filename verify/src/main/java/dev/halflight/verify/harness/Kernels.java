package dev.halflight.verify.harness;

import dev.halflight.Backend;
import dev.halflight.Renderer;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.probe.ShadingProbe;
import dev.halflight.probe.TextureProbe;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.texture.Footprint;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.TextureMap;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The kernels that ship. Each call runs at every lane count that this machine has and fails unless the bits agree, so
 * every property checks all of them.
 */
public final class Kernels implements AutoCloseable {
    private record Width(int lanes, Renderer renderer, ShadingProbe shading, TextureProbe sampling) {
        static Width of(int lanes) {
            return new Width(lanes, newRenderer(lanes, 1), new ShadingProbe(lanes), new TextureProbe(lanes));
        }
    }

    private final List<Width> widths = new ArrayList<>();

    Kernels(int maxLanes) {
        try (Renderer widest = Renderer.builder().threads(1).maxLanes(maxLanes).build()) {
            for (int lanes : List.of(16, 8, 4, 1)) {
                if (lanes <= widest.laneChoice().lanes()) {
                    widths.add(Width.of(lanes));
                }
            }
        }
    }

    /** Returns a renderer that uses this many lanes from its first frame. */
    public static Renderer newRenderer(int lanes, int threads) {
        return Renderer.builder()
                .backend(lanes == 1 ? Backend.SCALAR : Backend.SIMD)
                .maxLanes(lanes)
                .threads(threads)
                .build();
    }

    /** Returns how many of two frames' colours and outputs differ in any bit. */
    public static int differences(Frame a, Frame b) {
        int count = differences(a.pixels(), b.pixels());
        count += a.has(Output.INSTANCE_ID) ? differences(a.instanceIds(), b.instanceIds()) : 0;
        count += a.has(Output.DEPTH) ? differences(bits(a.depths()), bits(b.depths())) : 0;
        return count + (a.has(Output.NORMAL) ? differences(bits(a.normals()), bits(b.normals())) : 0);
    }

    /** Returns the lane counts, from the widest down to 1. */
    public List<Integer> lanes() {
        return widths.stream().map(Width::lanes).toList();
    }

    /** Returns each point's colour before tone mapping and clamping. */
    public List<Vec> shade(LitPoints batch) {
        float[] positions = pack(batch.points(), 3, LitPoints.Point::position);
        float[] normals = pack(batch.points(), 3, LitPoints.Point::normal);
        float[] uv = pack(batch.points(), 2, LitPoints.Point::uv);
        float[] rgb = agreed(
                width -> width.shading().shade(batch.material(), batch.scene(), batch.space(), positions, normals, uv));
        return IntStream.range(0, batch.points().size())
                .mapToObj(i -> vecAt(rgb, 3 * i))
                .toList();
    }

    public List<Rgba> sample(TextureMap map, ColorSpace space, List<Footprint> footprints) {
        List<Vec> pairs = new ArrayList<>();
        footprints.forEach(at -> pairs.addAll(List.of(at.uv(), at.perColumn(), at.perRow())));
        float[] coordinates = Numbers.floats(pairs, 2);
        float[] rgba = agreed(width -> width.sampling().sample(map, space, coordinates));
        return IntStream.range(0, footprints.size())
                .mapToObj(i -> new Rgba(vecAt(rgba, 4 * i), rgba[4 * i + 3]))
                .toList();
    }

    /** Draws with renderers that last as long as the run, and so have drawn everything before. */
    public Frame render(Shot shot, Output... outputs) {
        Frame scalar = shot.drawnBy(widths.getLast().renderer(), outputs);
        for (Width width : widths.subList(0, widths.size() - 1)) {
            Frame frame = shot.drawnBy(width.renderer(), outputs);
            int differences = differences(scalar, frame);
            if (differences > 0) {
                throw new Mismatch(differences + " values differ between 1 lane and " + width.lanes(), scalar, frame);
            }
        }
        return scalar;
    }

    @Override
    public void close() {
        widths.forEach(width -> width.renderer().close());
    }

    private float[] agreed(Function<Width, float[]> run) {
        float[] scalar = run.apply(widths.getLast());
        for (Width width : widths.subList(0, widths.size() - 1)) {
            float[] values = run.apply(width);
            int first = Arrays.mismatch(scalar, values);
            if (first >= 0) {
                throw new AssertionError("number " + first + " is " + scalar[first] + " at 1 lane, but " + values[first]
                        + " at " + width.lanes());
            }
        }
        return scalar;
    }

    private static <T> float[] pack(List<T> items, int components, Function<T, Vec> part) {
        return Numbers.floats(items.stream().map(part).toList(), components);
    }

    private static Vec vecAt(float[] values, int start) {
        return new Vec(values[start], values[start + 1], values[start + 2]);
    }

    private static int differences(int[] a, int[] b) {
        return (int) IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
    }

    private static int[] bits(float[] values) {
        return IntStream.range(0, values.length)
                .map(i -> Float.floatToIntBits(values[i]))
                .toArray();
    }
}
