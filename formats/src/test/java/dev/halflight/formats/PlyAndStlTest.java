package dev.halflight.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.scene.Mesh;
import dev.halflight.scene.Topology;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlyAndStlTest {
    @ParameterizedTest
    @ValueSource(strings = {"text.ply", "little.ply", "big.ply"})
    void plyFacesAndStripsKeepTheirWindingAndAttributes(String name) throws ReadException {
        Mesh mesh = Samples.read(name, Samples.all().get(name))
                .instances()
                .getFirst()
                .mesh();
        assertThat(mesh.primitiveCount()).isEqualTo(4);
        assertThat(mesh.hasSrgbColors()).isTrue();
        assertThat(mesh.colors().limit(4)).isEqualTo(FloatBuffer.wrap(new float[] {1, 0, 0.2f, 1}));
        assertThat(mesh.uv(0).limit(8)).isEqualTo(FloatBuffer.wrap(new float[] {0, 0, 1, 0, 0, 1, 1, 1}));
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            assertThat(mesh.normals().get(3 * vertex + 2)).isEqualTo(1);
        }
    }

    @Test
    void plyTrianglesAndQuadsMayAlternate() throws ReadException {
        Mesh mesh = Samples.read("a.ply", Samples.all().get("plain.ply"))
                .instances()
                .getFirst()
                .mesh();
        assertThat(mesh.indices()).isEqualTo(IntBuffer.wrap(new int[] {0, 1, 2, 0, 1, 3, 0, 3, 2}));
        assertThat(mesh.positions().position(9)).isEqualTo(FloatBuffer.wrap(new float[] {1, 1, 0}));
        assertThat(mesh.colors().position(12)).isEqualTo(FloatBuffer.wrap(new float[] {1, 0, 0.2f, 1}));
    }

    @Test
    void aPointCloudLeavesOutWhatTheScannerMissed() throws ReadException {
        String ply =
                "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nend_header\n0 0 0\nnan nan nan\n1 2 3";
        Mesh mesh = Samples.read("a.ply", ply).instances().getFirst().mesh();
        assertThat(mesh.topology()).isEqualTo(Topology.POINTS);
        assertThat(mesh.primitiveCount()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text.stl", "binary.stl"})
    void stlIsFlatAndStandsOnZ(String name) throws ReadException {
        Model model = Samples.read("upload", Samples.all().get(name));
        assertThat(model.up().z()).isEqualTo(1);
        Mesh mesh = model.instances().getFirst().mesh();
        assertThat(mesh.positions()).isEqualTo(FloatBuffer.wrap(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}));
        assertThat(mesh.normals()).isNull();
    }
}
