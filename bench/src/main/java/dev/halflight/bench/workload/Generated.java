package dev.halflight.bench.workload;

import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;

/** The scenes that need no model file. */
final class Generated {
    private Generated() {}

    static Scene floor() {
        return Scene.of(new Instance(
                square(12), tiled().build(), new Matrix4d().scale(12).rotateX(-Math.PI / 2)));
    }

    /** Returns 10,000 tumbling copies of a mesh that fits the unit sphere. */
    static Scene swarm(Mesh mesh) {
        Material material = tiled().build();
        Random random = new Random(1);
        List<Instance> instances = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            Matrix4d place =
                    inGrid(i, 40, 10, 4).rotateXYZ(random.nextDouble(7), random.nextDouble(7), random.nextDouble(7));
            instances.add(new Instance(mesh, material, place));
        }
        return Scene.of(instances);
    }

    /** Returns translucent balls that do not touch, so that OpenGL's sorting of whole objects is right. */
    static Scene bubbles() {
        Mesh ball = ball(48, 24);
        Random random = new Random(2);
        List<Instance> instances = new ArrayList<>();
        for (int i = 0; i < 72; i++) {
            Color tint = Color.srgb(random.nextInt() | 0x404040).withAlpha(0.45f);
            instances.add(new Instance(ball, translucent(Material.builder(), tint), inGrid(i, 6, 3, 2.1)));
        }
        return Scene.of(instances);
    }

    /** Returns four textured, translucent panes, one before another, over an opaque one. */
    static Scene panes() {
        Mesh square = square(3);
        Material.Builder tiled = tiled();
        List<Instance> instances = new ArrayList<>(List.of(new Instance(square, tiled.build())));
        for (int tint : new int[] {0xFF8060, 0x60FF80, 0x8060FF, 0xFFFF80}) {
            Matrix4d place = new Matrix4d().translate(0, 0, 0.15 * instances.size());
            instances.add(
                    new Instance(square, translucent(tiled, Color.srgb(tint).withAlpha(0.35f)), place));
        }
        return Scene.of(instances);
    }

    /** Returns a ball of about this many triangles, in one mesh. */
    static Scene denseBall(int triangles) {
        int rings = (int) Math.ceil(0.5 + Math.sqrt(triangles / 4.0));
        Mesh ball = ball(2 * rings, rings);
        return Scene.of(new Instance(ball, Material.builder().doubleSided(false).build()));
    }

    static Mesh ball(int segments, int rings) {
        int columns = segments + 1;
        float[] positions = new float[3 * columns * (rings + 1)];
        float[] uv = new float[2 * columns * (rings + 1)];
        int[] indices = new int[6 * segments * (rings - 1)];
        int written = 0;
        for (int ring = 0; ring <= rings; ring++) {
            double latitude = Math.PI * ring / rings;
            for (int segment = 0; segment <= segments; segment++) {
                double longitude = 2 * Math.PI * (segment % segments) / segments;
                int vertex = ring * columns + segment;
                positions[3 * vertex] = (float) (Math.sin(latitude) * Math.sin(longitude));
                positions[3 * vertex + 1] = (float) -Math.cos(latitude);
                positions[3 * vertex + 2] = (float) (Math.sin(latitude) * Math.cos(longitude));
                uv[2 * vertex] = (float) segment / segments;
                uv[2 * vertex + 1] = (float) ring / rings;
                if (segment < segments && ring > 0 && ring < rings) {
                    int next = vertex + 1;
                    int[] aboveAndBelow = {vertex, next, next + columns, vertex, vertex - columns, next};
                    System.arraycopy(aboveAndBelow, 0, indices, written, 6);
                    written += 6;
                }
            }
        }
        return Mesh.builder()
                .positions(positions)
                .normals(positions)
                .uv(uv)
                .indices(indices)
                .build();
    }

    private static Matrix4d inGrid(int index, int columns, int rows, double spacing) {
        int layer = index / (columns * rows);
        int row = index / columns % rows;
        return new Matrix4d().translate(spacing * (index % columns), spacing * row, spacing * layer);
    }

    private static Mesh square(float tiling) {
        return Mesh.builder()
                .positions(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0)
                .normals(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .uv(0, 0, tiling, 0, tiling, tiling, 0, tiling)
                .indices(0, 1, 2, 0, 2, 3)
                .build();
    }

    private static Material translucent(Material.Builder material, Color tint) {
        return material.tint(tint).alphaMode(AlphaMode.BLEND).doubleSided(false).build();
    }

    /** Returns a material with a 1024x1024 texture of grainy tiles. */
    private static Material.Builder tiled() {
        int size = 1024;
        Random random = new Random(3);
        int[] argb = new int[size * size];
        for (int i = 0; i < argb.length; i++) {
            int tile = (i % size / 128 + i / size / 128) % 2 == 0 ? 0xFFC0A880 : 0xFF506878;
            argb[i] = tile + 0x010101 * random.nextInt(24);
        }
        return Material.builder()
                .albedoMap(TextureMap.of(Texture.of(size, size, argb)))
                .doubleSided(false);
    }
}
