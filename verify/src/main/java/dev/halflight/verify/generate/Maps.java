package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Numbers.between;
import static dev.halflight.verify.generate.Numbers.leaning;
import static dev.halflight.verify.generate.Numbers.whole;

import dev.halflight.scene.Sampler;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/** Generators of textures and of the ways to sample them. */
public final class Maps {
    private Maps() {}

    public static Arbitrary<Integer> texels() {
        return leaning(whole(Integer.MIN_VALUE, Integer.MAX_VALUE), List.of(0xFFFFFFFF, 0, 0xFF000000, 0x00FFFFFF));
    }

    /** Returns textures whose texels are drawn at random from a palette. */
    public static Arbitrary<Texture> textures(Arbitrary<List<Integer>> palettes) {
        Arbitrary<Integer> sides = leaning(whole(1, 40), List.of(1, 2, 4, 16, 64));
        return Combinators.combine(sides, sides, palettes, whole(0, 9999)).as((width, height, palette, seed) -> {
            IntUnaryOperator texel = palette::get;
            return Texture.of(
                    width,
                    height,
                    new Random(seed)
                            .ints((long) width * height, 0, palette.size())
                            .map(texel)
                            .toArray());
        });
    }

    public static Arbitrary<Texture> textures() {
        return textures(Numbers.batches(texels(), 8));
    }

    public static Arbitrary<Sampler> samplers() {
        Arbitrary<Sampler.Filter> filters = Arbitraries.of(Sampler.Filter.class);
        Arbitrary<Sampler.Wrap> wraps = Arbitraries.of(Sampler.Wrap.class);
        Arbitrary<Sampler> any = Combinators.combine(
                        filters, filters, Arbitraries.of(Sampler.Mipmaps.class), wraps, wraps)
                .as(Sampler::new);
        return leaning(any, List.of(Sampler.TRILINEAR));
    }

    /** Returns tilings, mirrored ones too, with offsets and rotations, and shears along one axis. */
    public static Arbitrary<Matrix3x2fc> transforms() {
        Arbitrary<Double> tilings = leaning(between(-4, 4), List.of(1.0, -1.0));
        Arbitrary<Double> angles = leaning(between(-3, 3), List.of(0.0));
        Arbitrary<Matrix3x2fc> any = Combinators.combine(tilings, tilings, between(-2, 2), between(-2, 2), angles)
                .as((u, v, offsetU, offsetV, angle) -> new Matrix3x2f()
                        .translate(offsetU.floatValue(), offsetV.floatValue())
                        .rotate(angle.floatValue())
                        .scale(u.floatValue(), v.floatValue()));
        Arbitrary<Matrix3x2fc> orSheared =
                Numbers.seldom(any, List.of(new Matrix3x2f(1, 0.5f, 0, 1, 0, 0), new Matrix3x2f(1, 0, 0.5f, 1, 0, 0)));
        return leaning(orSheared, List.of(new Matrix3x2f()));
    }

    public static Arbitrary<TextureMap> maps(Arbitrary<Texture> textures) {
        return Combinators.combine(textures, samplers(), Numbers.oneIn(5), transforms())
                .as((texture, sampler, second, transform) ->
                        new TextureMap(texture, sampler, second ? 1 : 0, transform));
    }
}
