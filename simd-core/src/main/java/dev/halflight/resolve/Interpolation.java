package dev.halflight.resolve;

import dev.halflight.kernel.BoundedCache;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Samples;
import dev.halflight.shader.Lanes;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How one set of varyings is kept as planes and evaluated at fragments.
 *
 * <p>Planes are kept for eight triangles together, a field after another: the first corner's x and y, the plane of
 * {@code 1 / w}, then that of each attribute over {@code w}. Each plane is three fields.
 */
public final class Interpolation {
    static final Floats PLANES = Floats.named("planes");
    static final int FIELD = KernelBuilder.BLOCK;
    static final int INVERSE_W = 2 * FIELD;
    static final int PLANE = 3 * FIELD;

    /**
     * First the planes of the triangle that starts each slot. Then, for each triangle that joins a slot, the slot's first
     * fragment, the lanes to fill, and its planes.
     */
    static final Ints JOBS = Ints.named("jobs");

    static final int JOB_SIZE = 3;

    private static final BoundedCache<Set<Varying>, Interpolation> CACHE = new BoundedCache<>(128);

    final Kernel start = new Kernel("Interpolate", this::start);
    final Kernel join = new Kernel("InterpolateLanes", this::join);
    /** The channel of each attribute. */
    final int[] channels;

    private final Set<Varying> varyings;

    private Interpolation(Set<Varying> varyings) {
        this.varyings = varyings;
        int[] all = new int[Varying.END];
        int count = 0;
        for (Varying varying : varyings) {
            for (int i = 0; i < varying.width(); i++) {
                all[count++] = varying.channel() + i;
            }
        }
        channels = Arrays.copyOf(all, count);
    }

    public static Interpolation of(EnumSet<Varying> varyings) {
        return CACHE.get(varyings.clone(), Interpolation::new);
    }

    boolean has(Varying varying) {
        return varyings.contains(varying);
    }

    /** Returns the floats that the planes of eight triangles take. */
    int groupSize() {
        return INVERSE_W + PLANE * (1 + channels.length);
    }

    /** One triangle's plane, evaluated at a vector of fragments. */
    private record Plane(Lanes value, Lanes perX, Lanes perY) {
        static Plane at(IntLanes field, Lanes dx, Lanes dy) {
            Lanes perX = PLANES.get(field.add(FIELD));
            Lanes perY = PLANES.get(field.add(2 * FIELD));
            return new Plane(PLANES.get(field).add(perX.mul(dx)).add(perY.mul(dy)), perX, perY);
        }
    }

    /** A slot's first triangle fills every lane, so that none holds stale values. */
    private void start(KernelBuilder k) {
        k.range(IntLanes.ZERO, k.count(), 1, slot -> fill(k, slot.mul(KernelBuilder.BLOCK), JOBS.get(slot), null));
    }

    private void join(KernelBuilder k) {
        IntLanes first = k.first();
        k.range(
                first,
                first.add(k.count()),
                JOB_SIZE,
                job -> fill(k, JOBS.get(job), JOBS.get(job.add(2)), JOBS.get(job.add(1))));
    }

    private void fill(KernelBuilder k, IntLanes block, IntLanes planes, @Nullable IntLanes lanes) {
        k.let(block);
        // Reading the last field first lets C2 drop the bounds checks of those between.
        k.let(PLANES.get(planes.add(groupSize() - FIELD)));
        k.eachPartOfBlock(part -> {
            IntLanes at = block.add(part);
            Lanes dx = Channels.load(Varying.X, at).sub(PLANES.get(planes));
            Lanes dy = Channels.load(Varying.Y, at).sub(PLANES.get(planes.add(FIELD)));

            Map<Integer, Lanes> values = evaluate(planes, dx, dy);
            // All loads come before the stores, which C2 could not move them past.
            values.replaceAll((channel, value) -> k.let(
                    lanes == null ? value : Samples.has(lanes, 0, part).select(value, Channels.load(channel, at))));
            values.forEach((channel, value) -> Channels.store(k, channel, at, value));
        });
    }

    private Map<Integer, Lanes> evaluate(IntLanes planes, Lanes dx, Lanes dy) {
        Map<Integer, Lanes> values = new TreeMap<>();
        Plane inverseW = Plane.at(planes.add(INVERSE_W), dx, dy);
        Lanes w = Lanes.ONE.div(inverseW.value());
        int field = INVERSE_W;
        for (Varying varying : varyings) {
            for (int i = 0; i < varying.width(); i++) {
                field += PLANE;
                Plane plane = Plane.at(planes.add(field), dx, dy);
                int channel = varying.channel() + i;
                switch (varying) {
                    // Directions are normalized later, so they need no division by w.
                    case NORMAL, FACE_NORMAL, TANGENT -> values.put(channel, plane.value());
                    case UV0, UV1 -> {
                        Lanes value = plane.value().mul(w);
                        values.put(channel, value);
                        values.put(
                                channel + 2,
                                plane.perX().sub(value.mul(inverseW.perX())).mul(w));
                        values.put(
                                channel + 4,
                                plane.perY().sub(value.mul(inverseW.perY())).mul(w));
                    }
                    // A corner's weight over w is linear on the screen, and zero along the opposite edge.
                    case EDGE ->
                        values.merge(
                                varying.channel(),
                                plane.value()
                                        .div(plane.perX()
                                                .squared()
                                                .add(plane.perY().squared())
                                                .sqrt()),
                                Lanes::min);
                    default -> values.put(channel, plane.value().mul(w));
                }
            }
        }
        return values;
    }
}
