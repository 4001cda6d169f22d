package dev.halflight.resolve;

import static dev.halflight.resolve.Interpolation.FIELD;
import static dev.halflight.resolve.Interpolation.PLANES;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.Tags;
import dev.halflight.shader.Lanes;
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

    void run(Context context, int count, int firstTurnCount, int laterTurnCount) {
        firstTurns.run(context, 0, count);
        if (laterTurnCount > 0) {
            laterTurns.run(context, firstTurnCount, laterTurnCount);
        }
    }

    /** The first turn fills every lane, so that none holds stale values. A lone lane is its own run. */
    private void firstTurns(KernelBuilder k) {
        k.eachVector(
                k.count(),
                at -> fill(
                        k,
                        at,
                        k.lanes() == 1 ? Batch.TAGS.get(at) : Turns.VALUES.get(Turns.firstOf(at, k.lanes())),
                        true));
    }

    private void laterTurns(KernelBuilder k) {
        k.range(k.first(), k.first().add(k.count()), 1, turn -> {
            IntLanes first = k.let(Turns.fragmentOf(turn));
            if (k.lanes() > 1) {
                fill(k, first, Turns.VALUES.get(turn), false);
                return;
            }
            KernelBuilder.Counter waiting = k.variable(Turns.waitingOf(turn));
            k.loop(() -> waiting.get().greaterThan(0), () -> {
                IntLanes left = waiting.get();
                IntLanes at = k.let(first.add(left.trailingZeros()));
                fill(k, at, Batch.TAGS.get(at), true);
                waiting.set(left.and(left.sub(1)));
            });
        });
    }

    /** Fills a vector from the run that includes a tag's triangle: all its lanes, or those of that run. */
    private void fill(KernelBuilder k, IntLanes at, IntLanes tag, boolean fillsAll) {
        IntLanes number = Tags.numberOf(tag);
        IntLanes planes = k.let(Interpolation.PLANES_OF_GROUP
                .get(Tags.groupOf(tag))
                .add(number.shiftRight(KernelBuilder.BLOCK_BITS).mul(packSize))
                .add(number.and(FIELD - k.lanes())));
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
                fillsAll ? value : Turns.inOneRun(tags, tag, k.lanes()).select(value, Channels.load(channel, at))));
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
