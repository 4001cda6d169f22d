package dev.halflight.resolve;

import org.jspecify.annotations.Nullable;
import static dev.halflight.resolve.Interpolation.FIELD;
import static dev.halflight.resolve.Interpolation.PLANES;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Tags;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Evaluates some varyings at a batch's fragments, in the {@link Turns} that have been planned. */
final class PlaneEvaluator {
    private final Kernel firstTurns = new Kernel("Interpolate", this::firstTurns);
    private final Kernel laterTurns = new Kernel("InterpolateRest", this::laterTurns);
    private final List<Varying> varyings;
    private final int firstField;
    private final int packSize;

    PlaneEvaluator(List<Varying> varyings, int firstField, int packSize) {
        this.varyings = varyings;
        this.firstField = firstField;
        this.packSize = packSize;
    }

    void run(Context context, int count, int laterTurnCount) {
        firstTurns.run(context, 0, count);
        if (laterTurnCount > 0) {
            laterTurns.run(context, count / context.lanes() * Turns.SIZE, laterTurnCount * Turns.SIZE);
        }
    }

    /** The first turn fills every lane, so that none holds stale values. */
    private void firstTurns(KernelBuilder k) {
        k.eachVector(k.count(), at -> {
            if (k.lanes() == 1) {
                fillOne(k, at);
            } else {
                IntLanes turn = at.shiftRight(Integer.numberOfTrailingZeros(k.lanes() / Turns.SIZE));
                fill(k, at, Turns.VALUES.get(turn.add(Turns.PLANES)), null);
            }
        });
    }

    private void laterTurns(KernelBuilder k) {
        k.shortRange(k.first(), k.first().add(k.count()), Turns.SIZE, turn -> {
            IntLanes at = k.let(Turns.VALUES.get(turn.add(Turns.FRAGMENT)));
            if (k.lanes() == 1) {
                KernelBuilder.Counter waiting = k.variable(Turns.VALUES.get(turn.add(Turns.WAITING)));
                k.loop(() -> waiting.get().greaterThan(0), () -> {
                    IntLanes left = waiting.get();
                    fillOne(k, k.let(at.add(left.trailingZeros())));
                    waiting.set(left.and(left.sub(1)));
                });
            } else {
                fill(k, at, Turns.VALUES.get(turn.add(Turns.PLANES)), Turns.VALUES.get(turn.add(Turns.TAG)));
            }
        });
    }

    private void fillOne(KernelBuilder k, IntLanes at) {
        fill(k, at, Turns.planesOf(Batch.TAGS.get(at), 1, IntLanes.of(packSize)), null);
    }

    /** Fills the lanes of a vector whose triangles are in the run of {@code tagOfRun}, or without that all of them. */
    private void fill(KernelBuilder k, IntLanes at, IntLanes planes, @Nullable IntLanes tagOfRun) {
        // Reading the first field and then the last lets C2 drop the bounds checks of those between.
        k.let(PLANES.load(planes));
        k.let(PLANES.load(planes.add(packSize - FIELD)));
        IntLanes tags = Batch.TAGS.load(at);
        Map<Integer, Lanes> values = evaluate(at, field -> {
            IntLanes ofRun = PLANES.load(planes.add(field));
            return (k.lanes() == 1 ? ofRun : ofRun.permute(tags.shiftRight(Tags.SAMPLE_BITS))).asFloat();
        });
        // All loads come before the stores, which C2 could not move them past.
        values.replaceAll((channel, value) -> k.let(
                tagOfRun == null
                        ? value
                        : Turns.inOneRun(tags, tagOfRun, k.lanes()).select(value, Channels.load(channel, at))));
        values.forEach((channel, value) -> Channels.store(k, channel, at, value));
    }

    /** A plane, evaluated at a vector of fragments. */
    private record Plane(Lanes value, Lanes perX, Lanes perY) {
        static Plane at(IntFunction<Lanes> fields, int field, Lanes dx, Lanes dy) {
            Lanes perX = fields.apply(field + FIELD);
            Lanes perY = fields.apply(field + 2 * FIELD);
            return new Plane(fields.apply(field).add(perX.mul(dx)).add(perY.mul(dy)), perX, perY);
        }
    }

    private Map<Integer, Lanes> evaluate(IntLanes at, IntFunction<Lanes> fields) {
        Lanes dx = Channels.load(Varying.X, at).sub(fields.apply(0));
        Lanes dy = Channels.load(Varying.Y, at).sub(fields.apply(FIELD));
        Map<Integer, Lanes> values = new TreeMap<>();
        Plane inverseW = Plane.at(fields, Interpolation.INVERSE_W, dx, dy);
        Lanes w = Lanes.ONE.div(inverseW.value());
        int field = firstField;
        for (Varying varying : varyings) {
            for (int i = 0; i < varying.width(); i++) {
                Plane plane = Plane.at(fields, field, dx, dy);
                field += Interpolation.PLANE;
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
