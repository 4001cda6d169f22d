package dev.halflight.verify.lighting;

import static dev.halflight.verify.generate.Numbers.between;
import static dev.halflight.verify.generate.Numbers.leaning;
import static dev.halflight.verify.generate.Numbers.logUniform;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Mask;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Maps;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Programs;
import dev.halflight.verify.harness.Bound;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Users' shaders compute what they say, and the functions of {@link Lanes} keep the bounds in their Javadoc. */
@PropertyDefaults(tries = 40)
public final class Shaders extends Pointwise {
    private static final Shader EXP2 = ofU(Lanes::exp2);
    private static final Shader LOG2 = ofU(Lanes::log2);
    private static final Shader SIN = ofU(Lanes::sin);
    private static final Shader FLOOR = ofU(Lanes::floor);

    private static final Shader LOGIC = Shader.of(f -> {
        Mask less = f.u().lessThan(f.v());
        Mask positive = f.u().atLeast(Lanes.ZERO);
        return new Vec3(
                less.and(positive).select(f.u(), f.v()),
                less.or(positive.not()).select(f.u(), f.v()),
                f.u().div(f.v()).saturate());
    });

    private static final Shader TWO_MAPS = Shader.of(f -> new Vec3(
            f.sampleData("first").rgb().x(),
            f.sampleData("second").alpha(),
            f.sample("second").rgb().z()));

    private static final Shader BLINN_PHONG =
            Shader.of(f -> f.emissive().add(f.ambientLight().mul(f.albedo())).add(f.sumOverLights(light -> {
                Lanes diffuse = f.normal().dot(light.direction()).saturate();
                Lanes highlight =
                        f.normal().dot(light.halfway(f.toEye())).saturate().pow(f.gloss());
                return light.color()
                        .mul(f.albedo().mul(diffuse).add(f.specular().mul(highlight)));
            })));

    /** White ambient light keeps the unit of the error at 1 or more, since these shaders add light of their own. */
    @Property(tries = 25)
    @Bound(POLYNOMIAL)
    void randomProgramsMatchTheReference(
            @ForAll("programs") Programs.Program program, @ForAll("tones") Vec tone, @ForAll("lit") LitPoints batch) {
        compareWithReference(batch.withScene(batch.scene().withAmbient(Color.WHITE))
                .withMaterial(material -> material.shader(program.shader())
                        .uniform(Programs.KNOB, (float) tone.max())
                        .uniform(Programs.TONE, (float) tone.x(), (float) tone.y(), (float) tone.z())));
    }

    @Property
    @Bound(2 * ROUNDING)
    void blinnPhongWrittenAsAShaderEqualsTheBuiltInOne(@ForAll("lit") LitPoints given) {
        LitPoints batch = given.withMaterial(
                material -> material.shading(Shading.BLINN_PHONG).ambientReflectance(null));
        compare(batch, batch.withMaterial(material -> material.shader(BLINN_PHONG)));
    }

    @Property
    @Bound(1e-5)
    void powersOfTwoAreAccurate(@ForAll("exponents") List<Double> inputs) {
        check(EXP2, inputs, (x, y) -> x < -60 ? Math.abs(y) : Math.abs(y / Math.pow(2, Math.min(x, 127)) - 1));
    }

    @Property
    @Bound(1e-4)
    void logarithmsAreAccurate(@ForAll("magnitudes") List<Double> inputs) {
        check(LOG2, inputs, (x, y) -> x == 1 ? Math.abs(y) : Math.abs(y * Math.log(2) / Math.log(x) - 1));
    }

    @Property
    @Bound(1e-5)
    void sinesAreAccurate(@ForAll("numbers") List<Double> inputs) {
        check(SIN, inputs, (x, y) -> Math.abs(y - Math.sin(x)) - 2 * Math.ulp((float) x));
    }

    @Property
    void floorIsExact(@ForAll("numbers") List<Double> inputs) {
        check(FLOOR, inputs, (x, y) -> Math.abs(y - Math.floor(x)));
    }

    /** Small whole numbers bring ties, and 0 / 0, which must saturate to 0. */
    @Property
    @Bound(ROUNDING)
    void masksAndSaturationFollowTheirTruthTables(@ForAll("smallPairs") List<Vec> pairs) {
        LitPoints batch = at(pairs, LOGIC);
        List<Vec> results = kernels().shade(batch);
        measureEach(batch, results, i -> Exact.distance(results.get(i), new Exact(batch, i).color()));
    }

    /** Maps that are alike may share work, so the second here has some of the first one's parts. */
    @Property
    void oneMapNeverDisturbsAnother(@ForAll("kindredMaps") List<TextureMap> maps, @ForAll("coordinates") List<Vec> uv) {
        LitPoints first = withMaps(maps.get(0), maps.get(0), uv);
        List<Vec> firstAlone = kernels().shade(first);
        TextureMap unshared = withOwnTexels(maps.get(1));
        List<Vec> secondAlone = kernels().shade(withMaps(unshared, unshared, uv));
        List<Vec> together = kernels().shade(withMaps(maps.get(0), maps.get(1), uv));
        measureEach(
                first,
                together,
                i -> Exact.distance(
                        together.get(i),
                        new Vec(
                                firstAlone.get(i).x(),
                                secondAlone.get(i).y(),
                                secondAlone.get(i).z())));
    }

    @Provide
    Arbitrary<List<TextureMap>> kindredMaps() {
        Arbitrary<TextureMap> maps = Maps.maps(Maps.textures());
        return Combinators.combine(maps, maps, Numbers.whole(0, 3))
                .as((first, other, differsIn) -> List.of(
                        first,
                        new TextureMap(
                                (differsIn == 0 ? other : first).texture(),
                                (differsIn == 1 ? other : first).sampler(),
                                (differsIn == 2 ? other : first).uvSet(),
                                (differsIn == 3 ? other : first).textureFromUv())));
    }

    @Provide
    Arbitrary<List<Vec>> coordinates() {
        return Numbers.batches(tones(), 210);
    }

    @Provide
    Arbitrary<Programs.Program> programs() {
        return Programs.programs();
    }

    @Provide
    Arbitrary<Vec> tones() {
        return Numbers.vectors(between(-1, 1));
    }

    @Provide
    Arbitrary<List<Vec>> smallPairs() {
        return Numbers.batches(Numbers.vectors(Numbers.whole(-2, 2).map(Integer::doubleValue)), 210);
    }

    @Provide
    Arbitrary<List<Double>> exponents() {
        return Numbers.batches(leaning(between(-70, 140), List.of(0.0, -59.5, 127.0, 0.5, -1e9, 1e9)), 210);
    }

    @Provide
    Arbitrary<List<Double>> magnitudes() {
        Arbitrary<Double> any = Combinators.combine(logUniform(1e-30, 1e30), logUniform(1e-7, 1))
                .as((magnitude, nearerToOne) -> Math.pow(magnitude, nearerToOne));
        return Numbers.batches(leaning(any, List.of(1.0, 2.0, 1e-37, 3e38, Math.sqrt(2))), 210);
    }

    @Provide
    Arbitrary<List<Double>> numbers() {
        Arbitrary<Double> any =
                Combinators.combine(between(-1, 1), logUniform(1e-3, 1e10)).as((sign, size) -> sign * size);
        return Numbers.batches(leaning(any, List.of(0.0, -1.0, 0.5, -2.5, 8388607.5, -4194304.5, Math.PI)), 210);
    }

    private static Shader ofU(UnaryOperator<Lanes> function) {
        return Shader.of(f -> Vec3.all(function.apply(f.u())));
    }

    /** Feeds each input to a shader as u, and measures the error of each input and output. */
    private static void check(Shader function, List<Double> inputs, DoubleBinaryOperator error) {
        LitPoints batch = at(inputs.stream().map(Vec::all).toList(), function);
        List<Vec> outputs = kernels().shade(batch);
        measureEach(
                batch,
                outputs,
                i -> error.applyAsDouble(
                        batch.points().get(i).uv().x(), outputs.get(i).x()));
    }

    private static TextureMap withOwnTexels(TextureMap map) {
        Texture texture = map.texture();
        int[] texels = new int[texture.width() * texture.height()];
        Arrays.setAll(texels, i -> texture.argb(i % texture.width(), i / texture.width()));
        return new TextureMap(
                Texture.of(texture.width(), texture.height(), texels), map.sampler(), map.uvSet(), map.textureFromUv());
    }

    private static LitPoints withMaps(TextureMap first, TextureMap second, List<Vec> coordinates) {
        return at(coordinates, FLOOR)
                .withMaterial(material ->
                        material.shader(TWO_MAPS).texture("first", first).texture("second", second));
    }

    private static LitPoints at(List<Vec> coordinates, Shader shader) {
        List<LitPoints.Point> points = coordinates.stream()
                .map(uv -> new LitPoints.Point(Vec.ONE, Vec.Z, uv))
                .toList();
        return new LitPoints(Material.builder().shader(shader).build(), Scene.of(), ColorSpace.LINEAR, points);
    }
}
