package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjTest {
    private static final String ROOF = "v 0 0 0\nv 0 0 1\nv 1 -1 0\nv -1 -1 0\n";

    @Test
    void readsEachTopologyAndMaterial() throws ReadException {
        Model model = Samples.read("a.obj", Samples.OBJ);
        assertThat(model.warnings()).isEmpty();
        assertThat(model.instances())
                .map(i -> i.mesh().topology())
                .containsExactly(Topology.TRIANGLES, Topology.TRIANGLES, Topology.LINES, Topology.POINTS);
        assertThat(model.instances()).map(i -> i.mesh().primitiveCount()).containsExactly(3, 1, 2, 2);
        Material paint = model.materials().getFirst();
        assertThat(paint.name()).isEqualTo("red paint");
        assertThat(paint.tint()).isEqualTo(Color.of(1, 0.2f, 0.1f).withAlpha(0.5f));
        assertThat(paint.alphaMode()).isEqualTo(AlphaMode.BLEND);
        assertThat(paint.albedoMap().textureFromUv().transformPosition(new Vector2f(1, 1)))
                .isEqualTo(new Vector2f(2.5f, 3.25f));
        assertThat(paint.albedoMap().sampler().wrapU()).isEqualTo(Sampler.Wrap.CLAMP);
        assertThat(paint.normalMap().texture()).isSameAs(paint.albedoMap().texture());
        assertThat(paint.normalScale()).isEqualTo(2);
    }

    @Test
    void textIsReadHoweverItWasSaved() throws ReadException {
        List<Mesh> clean = meshes(Samples.OBJ.getBytes(UTF_8));
        for (byte[] variant : List.of(
                ("\uFEFF" + Samples.OBJ.replace("\n", " \r\n")).getBytes(UTF_8),
                Samples.OBJ.replace("\n", "\r").strip().getBytes(UTF_8),
                Samples.OBJ.replace(".5", ",5").replace("v ", "\tv\t").getBytes(UTF_8),
                Samples.OBJ.getBytes(UTF_16))) {
            assertThat(meshes(variant))
                    .map(Mesh::positions)
                    .isEqualTo(clean.stream().map(Mesh::positions).toList());
        }
    }

    @Test
    void smoothingGroupsOverruleTheCreaseAngle() throws ReadException {
        assertThat(mesh(ROOF + "s 1\nf 1 2 3\nf 2 1 4\n").normals().get(1)).isEqualTo(1);
        assertThat(mesh(ROOF + "s 1\nf 1 2 3\ns 2\nf 2 1 4\n").vertexCount()).isEqualTo(6);
        assertThat(mesh(ROOF + "f 1 2 3\nf 2 1 4\n").vertexCount()).isEqualTo(6);
        assertThat(mesh(ROOF + "s off\nf 1 2 3\nf 2 1 4\n").normals()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 0 0", "nan -nan(ind) 1.#QNAN0"})
    void brokenNormalsAreComputed(String normal) throws ReadException {
        assertThat(mesh(ROOF + "vn " + normal + "\nf 1//1 2//1 3//1\n").normals())
                .isEqualTo(mesh(ROOF + "f 1 2 3\n").normals());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-60, 1e-7, 1, 1e9, 1e60})
    void anyMagnitudeKeepsItsPrecisionFarFromTheOrigin(double size) throws ReadException {
        double far = 1e8 * size;
        Model model = Samples.read(
                "a.obj", "v %s 0 0\nv %s 0 0\nv %s %s 0\nf 1 2 3\n".formatted(far, far + 0.3 * size, far, size));
        assertThat(model.bounds().size().x / size).isCloseTo(0.3, within(1e-6));
        assertThat((model.bounds().minX() - far) / size).isCloseTo(0, within(1e-6));
    }

    @Test
    void starShapedFacesAreCoveredExactlyOnce() throws ReadException {
        Random random = new Random(1);
        for (int count : new int[] {4, 5, 6, 7, 8, 9, 30, 200, 3000}) {
            List<double[]> outline = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                double radius = 1 + 9 * random.nextDouble();
                outline.add(new double[] {
                    radius * Math.cos(2 * Math.PI * i / count), radius * Math.sin(2 * Math.PI * i / count)
                });
            }
            assertCoveredOnce(outline);
            assertCoveredOnce(outline.reversed());
        }
    }

    @Test
    void combsAndKeyholesAreCoveredExactlyOnceFromAnyStart() throws ReadException {
        List<double[]> comb = new ArrayList<>(List.of(new double[] {20_000, -1}, new double[] {0, -1}));
        for (int x = 0; x <= 20_000; x++) {
            comb.add(new double[] {x, x % 2 * 50});
        }
        assertCoveredOnce(comb);
        List<double[]> keyhole = new ArrayList<>(List.of(new double[][] {
            {0, 0}, {2, 0}, {4, 0}, {4, 4}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}
        }));
        for (int start = 0; start < keyhole.size(); start++) {
            assertCoveredOnce(keyhole);
            keyhole.add(keyhole.removeFirst());
        }
    }

    /** Signed areas always add up to the outline's; unsigned ones do only if no triangle faces backward. */
    private static void assertCoveredOnce(List<double[]> outline) throws ReadException {
        StringBuilder vertices = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        for (int i = 0; i < outline.size(); i++) {
            vertices.append("v ")
                    .append(outline.get(i)[0])
                    .append(" 0 ")
                    .append(outline.get(i)[1])
                    .append('\n');
            face.append(' ').append(i + 1);
        }
        Mesh mesh = mesh(vertices + "s off\n" + face);
        assertThat(mesh.primitiveCount()).isEqualTo(outline.size() - 2);
        double signed = 0;
        double unsigned = 0;
        for (int i = 0; i < 3 * mesh.primitiveCount(); i += 3) {
            double[] a = outline.get(mesh.indices().get(i));
            double[] b = outline.get(mesh.indices().get(i + 1));
            double[] c = outline.get(mesh.indices().get(i + 2));
            double area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
            signed += area;
            unsigned += Math.abs(area);
        }
        assertThat(unsigned / Math.abs(signed)).isCloseTo(1, within(1e-9));
    }

    private static Mesh mesh(String text) throws ReadException {
        return meshes(text.getBytes(UTF_8)).getFirst();
    }

    private static List<Mesh> meshes(byte[] file) throws ReadException {
        return Samples.read("a.obj", file).instances().stream()
                .map(Instance::mesh)
                .toList();
    }
}
