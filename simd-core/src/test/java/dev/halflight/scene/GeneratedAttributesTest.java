package dev.halflight.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GeneratedAttributesTest {
    /** Its faces are cut along different diagonals, which only weighting by angle makes up for. */
    private static final Mesh CUBE = Mesh.builder()
            .positions(-1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1)
            .indices(
                    0, 2, 1, 1, 2, 3, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 7,
                    1, 7, 5)
            .build();

    @Test
    void creasesStaySharpAndTrianglesStayInOrder() {
        Mesh sharp = CUBE.withSmoothNormals(40);
        assertThat(sharp.vertexCount()).isEqualTo(24);
        for (int corner = 0; corner < 36; corner++) {
            assertThat(at(sharp, sharp.positions(), corner)).isEqualTo(at(CUBE, CUBE.positions(), corner));
            assertThat(at(sharp, sharp.normals(), corner).dot(at(sharp, sharp.positions(), corner)))
                    .isCloseTo(1, within(1e-6f));
        }
    }

    @Test
    void smoothingWeldsByPositionAndWeighsByAngle() {
        for (double crease : new double[] {91, 180}) {
            Mesh round = CUBE.withSmoothNormals(0).withSmoothNormals(crease);
            for (int corner = 0; corner < 36; corner++) {
                assertThat(at(round, round.normals(), corner)
                                .distance(at(round, round.positions(), corner).normalize()))
                        .isLessThan(1e-4f);
            }
        }
    }

    @Test
    void aPleatedFanSplitsAtEveryFace() {
        int faces = 100_000;
        float[] positions = new float[3 * (faces + 1)];
        int[] indices = new int[3 * faces];
        for (int i = 0; i < faces; i++) {
            positions[3 * i] = (float) Math.cos(2 * Math.PI * i / faces);
            positions[3 * i + 1] = (float) Math.sin(2 * Math.PI * i / faces);
            positions[3 * i + 2] = i % 2 * 0.01f;
            indices[3 * i] = faces;
            indices[3 * i + 1] = i;
            indices[3 * i + 2] = (i + 1) % faces;
        }
        assertThat(Mesh.builder()
                        .positions(positions)
                        .indices(indices)
                        .build()
                        .withSmoothNormals(40)
                        .vertexCount())
                .isEqualTo(3 * faces);
    }

    @Test
    void tangentsSplitAtAMirrorSeamAndAreKept() {
        Mesh mirrored = Mesh.builder()
                .positions(0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 0)
                .uv(0, 0, 0, 1, 1, 0, 1, 0)
                .indices(0, 2, 1, 0, 1, 3)
                .build()
                .withSmoothNormals(180);
        Mesh mesh = mirrored.withTangents(0);
        assertThat(mesh.vertexCount()).isEqualTo(6);
        for (int corner = 0; corner < 6; corner++) {
            int at = 4 * mesh.indices().get(corner);
            assertThat(mesh.tangents().get(at)).isEqualTo(corner < 3 ? 1 : -1);
            assertThat(mesh.tangents().get(at + 3)).isEqualTo(corner < 3 ? 1 : -1);
        }
        assertThat(mirrored.withTangents(0)).isSameAs(mesh);
        assertThat(mesh.withTangents(0)).isSameAs(mesh);
        assertThat(mirrored.withTangents(1)).isSameAs(mirrored);
    }

    private static Vector3f at(Mesh mesh, FloatBuffer values, int corner) {
        int at = 3 * mesh.indices().get(corner);
        return new Vector3f(values.get(at), values.get(at + 1), values.get(at + 2));
    }
}
