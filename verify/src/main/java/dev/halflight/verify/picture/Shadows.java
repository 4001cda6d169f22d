package dev.halflight.verify.picture;

import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Transforms;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.PictureTopic;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Shadows in worlds of any size, far from the origin too. */
@PropertyDefaults(tries = 40)
public final class Shadows extends PictureTopic {
    private static final double SPOT_DISTANCE = 5;
    private static final Material MATTE =
            Material.builder().shading(Shading.HALF_LAMBERT).build();
    private static final Instance FLOOR = new Instance(
            Shapes.plane(1), Material.builder().shading(Shading.LAMBERT).build());

    /** A directional light, or a spot whose axis misses the origin by {@code miss}, and the side of its map. */
    public record Caster(boolean spot, double outerDegrees, Vec miss, int mapSize) {
        Shot shot(Vec toLight, Camera camera, int size, Instance... instances) {
            Light light = spot
                    ? new Light.Spot(
                            Numbers.joml(toLight.times(SPOT_DISTANCE)),
                            Numbers.joml(miss.minus(toLight)),
                            Color.WHITE,
                            SPOT_DISTANCE * SPOT_DISTANCE,
                            Double.POSITIVE_INFINITY,
                            0.9 * outerDegrees,
                            outerDegrees)
                    : Light.from(toLight.x(), toLight.y(), toLight.z());
            RenderSettings settings = RenderSettings.DEFAULT
                    .withColorSpace(ColorSpace.GAMMA)
                    .withShadows(true)
                    .withShadowMapSize(mapSize);
            return new Shot(Scene.of(instances).withLights(light), camera, settings, size, size);
        }

        /** Returns an upper bound of a texel's width at the origin, for a scene within the cube from -1 to 1. */
        double texel() {
            double span = spot
                    ? 2 * SPOT_DISTANCE * Math.tan(Math.toRadians(outerDegrees + 1))
                    : 2 * Math.sqrt(3) * (mapSize + 8) / mapSize;
            return span / mapSize;
        }
    }

    /** Nothing convex can shade itself, so the picture must be the one without shadows. */
    @Property
    @Bound(1)
    void haveNoAcne(
            @ForAll("convex") Instance solid,
            @ForAll("casters") Caster caster,
            @ForAll("directions") Vec toLight,
            @ForAll("directions") Vec aside,
            @ForAll("worlds") Matrix4dc world) {
        Camera camera = Camera.perspective(
                Numbers.joml(toLight.plus(aside.times(0.8)).unit().times(6)), new Vector3d(), 30);
        Shot shot = Transforms.moved(caster.shot(toLight, camera, 24, solid), world);
        compare(
                kernels().render(shot.withSettings(shot.settings().withShadows(false))),
                kernels().render(shot));
    }

    /**
     * A wall stands on a floor, seen from above at one pixel to a texel. From three texels behind it, which is the
     * filter's reach, the floor is black; as far in front of it, the floor is fully lit.
     */
    @Property
    @Bound(1)
    void stayAttachedToTheirCaster(
            @ForAll("casters") Caster caster,
            @ForAll("elevations") double elevation,
            @ForAll("worlds") Matrix4dc world) {
        int size = 10;
        Instance wall = FLOOR.withTransform(new Matrix4d().rotateY(Math.PI / 2));
        Vec toLight = new Vec(Math.cos(elevation), 0, Math.sin(elevation));
        Caster fine = new Caster(caster.spot(), caster.outerDegrees(), caster.miss(), Math.max(caster.mapSize(), 512));
        Camera camera = Camera.orthographic(new Vector3d(0, 0, 3), new Vector3d(), size * fine.texel());
        Shot shot = Transforms.moved(fine.shot(toLight, camera, size, FLOOR, wall), world);
        Frame lit = kernels().render(shot.withSettings(shot.settings().withShadows(false)));
        Frame frame = kernels().render(shot);
        compare(i -> i % size < 2 ? 0xFF000000 : i % size >= size - 2 ? lit.pixels()[i] : frame.pixels()[i], frame);
    }

    /** A coarse map spreads the filter and the lift over many pixels. The error is the share of them that stray. */
    @Property(tries = 20)
    @Bound(Nearby.STRAYS)
    void haveTheSoftEdgesOfTheReference(
            @ForAll("convex") Instance solid, @ForAll("casters") Caster caster, @ForAll("directions") Vec aside) {
        Instance small = solid.withTransform(
                new Matrix4d().translate(0.013, 0.027, 0.3).scale(0.3).mul(solid.worldFromObject()));
        Camera above = Camera.orthographic(new Vector3d(0, 0, 3), new Vector3d(), 2);
        Shot shot = new Caster(caster.spot(), caster.outerDegrees(), caster.miss(), caster.spot() ? 100 : 30)
                .shot(aside.plus(Vec.Z.times(1.3)).unit(), above, 20, FLOOR, small);
        Nearby reference = new Nearby(shot);
        Frame actual = kernels().render(shot);
        measure(
                reference.strays(actual, (frame, i) -> new double[] {frame.pixels()[i] & 255}, 1),
                reference.expected(),
                actual);
    }

    /** A card with holes hangs over a floor, under a light straight above. Each cell's middle is black or white. */
    @Property(tries = 20)
    void ofMaskedAndBlendedSurfacesHaveTheirHoles(
            @ForAll("patterns") int holes, @ForAll boolean blended, @ForAll("worlds") Matrix4dc world) {
        int[] texels = IntStream.range(0, 16)
                .map(i -> ((holes >> i) & 1) == 1 ? 0x70FFFFFF : 0x90FFFFFF)
                .toArray();
        Material card = MATTE.toBuilder()
                .albedoMap(TextureMap.of(Texture.of(4, 4, texels)).withSampler(Sampler.NEAREST))
                .alphaMode(blended ? AlphaMode.BLEND : AlphaMode.MASK)
                .build();
        Instance above = new Instance(Shapes.plane(1), card, new Matrix4d().translate(0, 0, 1));
        Camera below = Camera.orthographic(new Vector3d(0, 0, 0.5), new Vector3d(), 2);
        Shot shot = new Caster(false, 90, Vec.ZERO, 96).shot(Vec.Z, below, 4, FLOOR, above);
        compare(
                i -> ((holes >> i) & 1) == 1 ? 0xFFFFFFFF : 0xFF000000,
                kernels().render(Transforms.moved(shot, world)));
    }

    @Provide
    Arbitrary<Caster> casters() {
        Arbitrary<Integer> sizes = Combinators.combine(Numbers.oneIn(12), Numbers.whole(32, 300))
                .as((standard, small) -> standard ? RenderSettings.DEFAULT.shadowMapSize() : small);
        return Combinators.combine(
                        Numbers.oneIn(2), Numbers.between(35, 60), Numbers.vectors(Numbers.between(-0.3, 0.3)), sizes)
                .as(Caster::new);
    }

    @Provide
    Arbitrary<Instance> convex() {
        Arbitrary<Mesh> meshes = Arbitraries.of(List.of(Shapes.plane(1), Shapes.plane(7), Shapes.box(2)));
        return Combinators.combine(meshes, Transforms.distortions(1.5))
                .as((mesh, distortion) -> new Instance(mesh, MATTE, distortion));
    }

    @Provide
    Arbitrary<Double> elevations() {
        return Numbers.between(Math.toRadians(10), Math.toRadians(60));
    }

    @Provide
    Arbitrary<Integer> patterns() {
        return Numbers.whole(0, 0xFFFF);
    }
}
