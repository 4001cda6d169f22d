package dev.halflight.verify.texture;

import static dev.halflight.verify.generate.Numbers.between;
import static dev.halflight.verify.generate.Numbers.inFloats;
import static dev.halflight.verify.generate.Numbers.leaning;

import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Srgb;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.texture.Footprint;
import dev.halflight.reference.texture.Textures;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.verify.generate.Maps;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.Range;
import dev.halflight.verify.harness.Topic;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.joml.Matrix3x2f;

/** Texture filtering. Each sample is a case, and errors are in 8-bit levels of the working colour space. */
@PropertyDefaults(tries = 60)
public final class Sampling extends Topic {
    /** What storing a linear texel as a 10-bit square root may cost. */
    private static final double STORAGE = 0.5;

    /** Samples of one map. */
    public record Lookups(TextureMap map, ColorSpace space, List<Footprint> footprints) {
        List<Rgba> run() {
            return kernels().sample(map, space, footprints);
        }

        Lookups withMap(Sampler sampler, Matrix3x2f transform) {
            return new Lookups(new TextureMap(map.texture(), sampler, 0, transform), space, footprints);
        }

        Lookups withEach(UnaryOperator<Footprint> change) {
            return new Lookups(map, space, footprints.stream().map(change).toList());
        }
    }

    /** Filters jump between texels and levels, so the reference is asked all around the rounded input. */
    @Property(tries = 150)
    @Bound(3)
    void matchesTheReference(@ForAll("lookups") Lookups lookups) {
        Textures reference = new Textures(lookups.space());
        compare(lookups, i -> {
            Footprint at = lookups.footprints().get(i);
            Range range = new Range();
            for (int corner = 0; corner < 12; corner++) {
                Vec step = new Vec((corner & 1) - 0.5, (corner & 2) / 2.0 - 0.5, 0);
                double zoom = Math.pow(2, (Math.floorDiv(corner, 4) - 1) / 256.0);
                Footprint near = new Footprint(
                        at.uv().plus(step.times(0x1p-18 * (1 + at.uv().length()))),
                        at.perColumn().times(zoom),
                        at.perRow().times(zoom));
                range.add(levels(reference.sample(lookups.map(), true, near)));
            }
            return range;
        });
    }

    @Property
    @Bound(STORAGE)
    void aConstantTextureStaysConstant(@ForAll("constant") Lookups lookups) {
        Range texel = texels(lookups);
        compare(lookups, _ -> texel);
    }

    @Property
    @Bound(STORAGE)
    void aFilteredValueLiesBetweenItsTexels(@ForAll("lookups") Lookups lookups) {
        Range texels = texels(lookups);
        compare(lookups, _ -> texels);
    }

    /** Coordinates are multiples of 1/1024 here, so adding whole periods rounds nothing. */
    @Property
    void repeatHasPeriodOneAndMirrorPeriodTwo(@ForAll("onGrid") Lookups given, @ForAll("periods") Vec periods) {
        for (Sampler.Wrap wrap : List.of(Sampler.Wrap.REPEAT, Sampler.Wrap.MIRROR)) {
            Lookups lookups = given.withMap(given.map().sampler().withWrap(wrap, wrap), new Matrix3x2f());
            Vec shift = periods.times(wrap == Sampler.Wrap.MIRROR ? 2 : 1);
            compare(lookups, lookups.withEach(at -> movedTo(at.uv().plus(shift), at)));
        }
    }

    @Property
    void clampRepeatsTheBorder(@ForAll("onGrid") Lookups given) {
        Lookups lookups =
                given.withMap(given.map().sampler().withWrap(Sampler.Wrap.CLAMP, Sampler.Wrap.CLAMP), new Matrix3x2f());
        compare(lookups, lookups.withEach(at -> movedTo(at.uv().map(Vec::sat), at)));
    }

    /** Tilings are powers of two and offsets are on the grid, so that the transform rounds nothing. */
    @Property
    void tilingAndOffsetEqualTransformedCoordinates(
            @ForAll("onGrid") Lookups given, @ForAll("tilings") Vec tiling, @ForAll("gridPoints") Vec offset) {
        Sampler sampler = given.map().sampler();
        Matrix3x2f transform =
                new Matrix3x2f((float) tiling.x(), 0, 0, (float) tiling.y(), (float) offset.x(), (float) offset.y());
        compare(
                given.withMap(sampler, transform),
                given.withMap(sampler, new Matrix3x2f())
                        .withEach(at -> new Footprint(
                                at.uv().times(tiling).plus(offset),
                                at.perColumn().times(tiling),
                                at.perRow().times(tiling))));
    }

    @Property
    @Bound(STORAGE)
    void wildCoordinatesStillGiveATexel(@ForAll("lookups") Lookups given, @ForAll("wild") double factor) {
        Range texels = texels(given);
        compare(
                given.withEach(at ->
                        new Footprint(at.uv().times(factor), at.perColumn().times(factor), at.perRow())),
                _ -> texels);
    }

    @Provide
    Arbitrary<Lookups> lookups() {
        Arbitrary<Double> coordinates = leaning(between(-3, 3), List.of(0.0, 1.0, 0.5, -1e-7, 37.3));
        return lookupsOf(Maps.textures(), Numbers.vectors(coordinates));
    }

    @Provide
    Arbitrary<Lookups> constant() {
        return lookupsOf(Maps.textures(Maps.texels().map(List::of)), Numbers.vectors(between(-3, 3)));
    }

    @Provide
    Arbitrary<Lookups> onGrid() {
        return lookupsOf(Maps.textures(), gridPoints());
    }

    @Provide
    Arbitrary<Vec> gridPoints() {
        return Numbers.vectors(Numbers.whole(-3072, 3072).map(steps -> steps / 1024.0));
    }

    @Provide
    Arbitrary<Vec> periods() {
        return Numbers.vectors(Numbers.whole(-20, 20).map(Integer::doubleValue));
    }

    @Provide
    Arbitrary<Vec> tilings() {
        return Numbers.vectors(Arbitraries.of(1.0, 2.0, -1.0, 0.5, -4.0, 8.0));
    }

    @Provide
    Arbitrary<Double> wild() {
        return leaning(Numbers.logUniform(1e3, 1e38), List.of(Double.NaN, Double.POSITIVE_INFINITY));
    }

    private static Arbitrary<Lookups> lookupsOf(Arbitrary<Texture> textures, Arbitrary<Vec> coordinates) {
        Arbitrary<Vec> slopes = Combinators.combine(
                        Numbers.directions(), leaning(Numbers.logUniform(1e-3, 3), List.of(0.0, 0.25)))
                .as((direction, length) -> inFloats(new Vec(direction.x(), direction.y(), 0).times(length)));
        Arbitrary<Footprint> footprints = Combinators.combine(coordinates, slopes, slopes)
                .as((uv, right, down) -> new Footprint(inFloats(new Vec(uv.x(), uv.y(), 0)), right, down));
        return Combinators.combine(
                        Maps.maps(textures), Arbitraries.of(ColorSpace.class), Numbers.batches(footprints, 210))
                .as(Lookups::new);
    }

    private static Footprint movedTo(Vec uv, Footprint footprint) {
        return new Footprint(uv, footprint.perColumn(), footprint.perRow());
    }

    private static void compare(Lookups lookups, Lookups equivalent) {
        List<Rgba> expected = lookups.run();
        compare(equivalent, i -> new Range().add(levels(expected.get(i))));
    }

    private static void compare(Lookups lookups, IntFunction<Range> expected) {
        List<Rgba> samples = lookups.run();
        for (int i = 0; i < samples.size(); i++) {
            Footprint at = lookups.footprints().get(i);
            Range range = expected.apply(i);
            Rgba sample = samples.get(i);
            measure(range.distanceTo(levels(sample)), () -> at + " gives " + sample.times(255) + ", not " + range);
        }
    }

    private static Range texels(Lookups lookups) {
        Texture texture = lookups.map().texture();
        Range range = new Range();
        for (int i = 0; i < texture.width() * texture.height(); i++) {
            int argb = texture.argb(i % texture.width(), i / texture.width());
            Vec stored = new Vec((argb >> 16) & 255, (argb >> 8) & 255, argb & 255).times(1 / 255.0);
            range.add(levels(new Rgba(Srgb.decode(stored, lookups.space()), (argb >>> 24) / 255.0)));
        }
        return range;
    }

    private static double[] levels(Rgba color) {
        return new double[] {255 * color.get(0), 255 * color.get(1), 255 * color.get(2), 255 * color.alpha()};
    }
}
