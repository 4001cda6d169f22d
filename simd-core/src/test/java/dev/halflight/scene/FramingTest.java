package dev.halflight.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FramingTest {
    private static final Mesh TRIANGLE =
            Mesh.builder().positions(-1, -1, 0, 1, -1, 0, 0, 1, 0).build();

    @Test
    void fillsTheFrameAtAnyScaleOffsetAspectAndAngle() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            double scale = Math.pow(10, random.nextDouble(-12, 12));
            Vector3d place = new Vector3d(1, -2, 3).mul(scale * Math.pow(10, random.nextDouble(-1, 7)));
            Scene scene = cloud(random, new Matrix4d().translation(place).scale(scale));
            double aspect = Math.pow(10, random.nextDouble(-0.4, 1));
            Framing framing = Framing.DEFAULT
                    .withAngles(random.nextDouble(-360, 360), Math.clamp(random.nextDouble(-120, 120), -90, 90))
                    .withUp(new Vector3d().setComponent(random.nextInt(3), random.nextBoolean() ? 1 : -1))
                    .withOrthographic(random.nextBoolean());
            Vector3d aside = new Vector3d(scale).add(place);
            Vector3d outside = new Vector3d(30 * scale).add(place);
            for (Framing each : new Framing[] {framing, framing.withTarget(aside), framing.withEye(outside)}) {
                assertThat(widestShare(scene, each.camera(scene, aspect), aspect))
                        .as("%s", each)
                        .isCloseTo(0.92, within(1e-4));
            }
        }
    }

    @Test
    void centresADeepSceneAlongTheAxisWithRoomToSpare() {
        Mesh floor = Mesh.builder().positions(-1, 0, 1, 1, 0, 1, 0, 0, -1).build();
        Camera camera = Framing.DEFAULT.withAngles(0, 20).camera(sceneOf(floor), 1);
        Vector3d front = camera.viewFromWorld().transformPosition(new Vector3d(0, 0, 1));
        Vector3d back = camera.viewFromWorld().transformPosition(new Vector3d(0, 0, -1));
        assertThat(front.y / front.z).isCloseTo(-back.y / back.z, within(1e-3));
    }

    @Test
    void ignoresVerticesThatNoPrimitiveUses() {
        Mesh withStray = Mesh.builder()
                .positions(-1, -1, 0, 1, -1, 0, 0, 1, 0, 50, 50, 50)
                .indices(0, 1, 2)
                .build();
        assertThat(Framing.DEFAULT.camera(sceneOf(withStray), 1))
                .isEqualTo(Framing.DEFAULT.camera(sceneOf(TRIANGLE), 1));
    }

    @Test
    void theFrontIsPlusZOrMinusYAndAzimuthTurnsTowardPlusX() {
        Framing front = Framing.DEFAULT.withAngles(0, 0);
        assertThat(toEye(front).z).isCloseTo(1, within(1e-9));
        assertThat(toEye(front.withUp(new Vector3d(0, 0, 1))).y).isCloseTo(-1, within(1e-9));
        assertThat(toEye(front.withAngles(90, 0)).x).isCloseTo(1, within(1e-9));
        assertThat(toEye(front.withAngles(0, 90)).y).isCloseTo(1, within(1e-9));
    }

    @Test
    void anEyeInsideSeesFromCloseByToTheFarthestVertex() {
        Scene scene = cloud(new Random(2), new Matrix4d());
        Camera camera = Framing.DEFAULT.withEye(scene.bounds().center()).camera(scene, 1);
        assertThat(camera.projection()).isEqualTo(new Camera.Perspective(60));
        assertThat(camera.near()).isLessThan(0.01);
        assertThat(camera.far()).isBetween(1.0, 3.0);
    }

    @Test
    void nothingAPointAndALineSeenEndOnStillGetACamera() {
        Mesh point =
                Mesh.builder().topology(Topology.POINTS).positions(1e20f, 0, 0).build();
        Mesh line = Mesh.builder()
                .topology(Topology.LINES)
                .positions(0, 0, 0, 0, 0, 1)
                .build();
        for (Scene scene : new Scene[] {Scene.of(), sceneOf(point), sceneOf(line)}) {
            for (boolean orthographic : new boolean[] {false, true}) {
                Framing framing = Framing.DEFAULT.withAngles(0, 0).withOrthographic(orthographic);
                assertThat(widestShare(scene, framing.camera(scene, 1), 1)).isLessThan(1e-6);
            }
        }
    }

    @Test
    void refusesAnElevationPastThePole() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Framing.DEFAULT.withAngles(0, 91))
                .withMessageContaining("elevation");
    }

    @Test
    void studioLightsFollowTheCamera() {
        Scene scene = sceneOf(TRIANGLE);
        Camera behind = Framing.DEFAULT.withAngles(180, 0).camera(scene, 1);
        Light.Directional key =
                (Light.Directional) StudioLights.light(scene, behind).lights().getFirst();
        assertThat(key.toLight().distance(0.48, 0.64, -0.6)).isLessThan(1e-9);
    }

    private static Vector3d toEye(Framing framing) {
        Camera camera = framing.camera(sceneOf(TRIANGLE), 1);
        return camera.eye().sub(camera.target(), new Vector3d()).normalize();
    }

    private static Scene sceneOf(Mesh mesh) {
        return Scene.of(new Instance(mesh, Material.builder().build()));
    }

    private static Scene cloud(Random random, Matrix4d worldFromObject) {
        float[] positions = new float[180];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = random.nextFloat(-1, 1);
        }
        Mesh mesh = Mesh.builder().positions(positions).build();
        return Scene.of(new Instance(mesh, Material.builder().build(), worldFromObject));
    }

    /** Returns the largest normalized device coordinate, and checks that every vertex is between near and far. */
    private static double widestShare(Scene scene, Camera camera, double aspect) {
        double widest = 0;
        for (Instance instance : scene.instances()) {
            Matrix4d viewFromObject = camera.viewFromWorld().mul(instance.worldFromObject());
            for (FloatBuffer xyz = instance.mesh().positions(); xyz.hasRemaining(); ) {
                Vector3d inView = viewFromObject.transformPosition(new Vector3d(xyz.get(), xyz.get(), xyz.get()));
                assertThat(-inView.z).isStrictlyBetween(camera.near(), camera.far());
                double halfHeight = switch (camera.projection()) {
                    case Camera.Perspective(double fov) -> -inView.z * Math.tan(Math.toRadians(fov / 2));
                    case Camera.Orthographic(double height) -> height / 2;
                };
                widest = Math.max(widest, Math.max(Math.abs(inView.x) / aspect, Math.abs(inView.y)) / halfHeight);
            }
        }
        return widest;
    }
}
