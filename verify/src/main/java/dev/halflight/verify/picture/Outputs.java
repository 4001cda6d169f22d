package dev.halflight.verify.picture;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Shapes;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.generate.Transforms;
import dev.halflight.verify.harness.Bound;
import dev.halflight.verify.harness.Kernels;
import dev.halflight.verify.harness.PictureTopic;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The depth, normal and instance-id outputs. */
@PropertyDefaults(tries = 20)
public final class Outputs extends PictureTopic {
    /** The error is the share of pixels that stray. A normal may be off by the three levels of a normal map's sample. */
    @Property(tries = 40)
    @Bound(Nearby.STRAYS)
    void matchTheReference(@ForAll("shots") Shot shot) {
        Nearby reference = new Nearby(shot, Output.values());
        Frame actual = kernels().render(shot, Output.values());
        boolean mapped =
                shot.scene().instances().stream().anyMatch(i -> i.material().normalMap() != null);
        Vec strays = new Vec(
                reference.strays(actual, (frame, i) -> new double[] {frame.instanceIds()[i]}, 0),
                reference.strays(actual, (frame, i) -> new double[] {Math.log(frame.depths()[i])}, 1e-4),
                reference.strays(actual, Outputs::normal, mapped ? 0.04 : 1e-3));
        measure(strays.max(), reference.expected(), actual);
    }

    /** The error is the count of values that multisampling changes. */
    @Property
    void areNeverAveragedAcrossEdges(@ForAll("shots") Shot shot) {
        Frame plain = kernels().render(shot.withSettings(shot.settings().withSamples(1)), Output.values());
        Frame multisampled = kernels().render(shot.withSettings(shot.settings().withSamples(4)), Output.values());
        System.arraycopy(plain.pixels(), 0, multisampled.pixels(), 0, plain.pixels().length);
        measure(Kernels.differences(plain, multisampled), () -> "the outputs differ between 1 and 4 samples");
    }

    @Property
    void leaveTheColoursAlone(@ForAll("shots") Shot shot, @ForAll Output output) {
        compare(kernels().render(shot), kernels().render(shot, output));
    }

    @Property
    @Bound(1e-5)
    void interpolatedNormalsHaveUnitLength(@ForAll("shots") Shot shot) {
        Frame frame = kernels().render(shot, Output.NORMAL, Output.INSTANCE_ID);
        double worst = IntStream.range(0, frame.pixels().length)
                .mapToDouble(i -> Math.abs(normalAt(frame, i).length() - (frame.instanceIds()[i] < 0 ? 0 : 1)))
                .max()
                .orElseThrow();
        measure(worst, () -> "a normal's length is off");
    }

    /** The plane has its own normals, zero ones or none. The error is the distance from the true normal. */
    @Property(tries = 100)
    @Bound(1e-4)
    void normalsStayPerpendicularUnderAnyTransform(
            @ForAll("planes") Mesh plane,
            @ForAll("distortions") Matrix4dc distortion,
            @ForAll("directions") Vec side,
            @ForAll("worlds") Matrix4dc world) {
        Vec toEye = normalOf(distortion).times(side.z() < 0 ? -2 : 2).plus(side);
        Camera camera = Camera.orthographic(Numbers.joml(toEye), new Vector3d(), 0.02);
        Scene scene = Scene.of(new Instance(plane, Material.builder().build(), distortion));
        Shot shot = Transforms.moved(new Shot(scene, camera, RenderSettings.DEFAULT, 3, 3), world);
        Vec expected = normalOf(world.mul(distortion, new Matrix4d())).times(side.z() < 0 ? -1 : 1);
        Vec actual = normalAt(kernels().render(shot, Output.NORMAL), 4);
        measure(actual.minus(expected).length(), () -> "the normal is " + actual + ", not " + expected);
    }

    @Provide
    Arbitrary<Mesh> planes() {
        Mesh plane = Shapes.plane(1);
        return Arbitraries.of(
                plane,
                plane.withFlatNormals(),
                plane.toBuilder().normals(new float[12]).build());
    }

    @Provide
    Arbitrary<Matrix4dc> distortions() {
        return Transforms.distortions(8);
    }

    /** Returns a normal of the transformed XY plane, from its edges. */
    private static Vec normalOf(Matrix4dc transform) {
        return Vec.of(transform.transformDirection(new Vector3d(1, 0, 0)))
                .cross(Vec.of(transform.transformDirection(new Vector3d(0, 1, 0))))
                .unit();
    }

    private static double[] normal(Frame frame, int pixel) {
        Vec normal = normalAt(frame, pixel);
        return new double[] {normal.x(), normal.y(), normal.z()};
    }
}
