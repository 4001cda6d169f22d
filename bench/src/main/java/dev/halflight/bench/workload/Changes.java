package dev.halflight.bench.workload;

import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Light;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Shading;
import dev.halflight.scene.TextureMap;
import dev.halflight.scene.Topology;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** The steps from a subject as it is loaded to a row's workload. */
final class Changes {
    /** What a user would write to get the built-in Blinn-Phong. */
    private static final Shader BLINN_PHONG = Shader.of(f -> f.sumOverLights(light -> {
                Lanes diffuse = f.normal().dot(light.direction()).saturate();
                Lanes highlight = f.normal().dot(light.halfway(f.toEye())).pow(f.gloss());
                Vec3 reflected = f.albedo().mul(diffuse).add(f.specular().mul(highlight));
                return light.color().mul(reflected);
            })
            .add(f.ambientLight().mul(f.albedo())));

    private Changes() {}

    /** Does what {@code --materials plain --cull back --shading blinn-phong} does. */
    static Workload plain(Workload workload) {
        return workload.withMaterials(material -> {
            TextureMap map = material.albedoMap();
            return Material.builder()
                    .albedoMap(map == null ? null : TextureMap.of(map.texture()))
                    .tint(Color.grey(map == null ? 0.8f : 1))
                    .specular(Color.grey(0.5f))
                    .gloss(32)
                    .doubleSided(false);
        });
    }

    static Workload shaded(Workload workload, Shading shading) {
        return workload.withMaterials(material -> material.toBuilder().shading(shading));
    }

    static Workload twoSided(Workload workload) {
        return workload.withMaterials(material -> material.toBuilder().doubleSided(true));
    }

    static Workload linear(Workload workload) {
        return workload.withSettings(settings -> settings.withColorSpace(ColorSpace.LINEAR));
    }

    static Workload multisampled(Workload workload) {
        return workload.withSettings(settings -> settings.withSamples(4));
    }

    static Workload perVertexLambert(Workload workload) {
        return workload.withMaterials(
                material -> material.toBuilder().shading(Shading.LAMBERT).perVertex(true));
    }

    static Workload userShader(Workload workload) {
        return shaded(workload, new Shading.Custom(BLINN_PHONG));
    }

    /** Keeps the file's materials, and gives both renderers the same tangents. */
    static Workload pbr(Workload workload) {
        return linear(workload.withScene(workload.scene().withEnvironment(Environment.STUDIO)))
                .withMeshes(mesh -> mesh.tangents() == null ? mesh.withTangents(0) : mesh);
    }

    /** Hangs a ring of lights halfway to the camera. Their range has no end, so every one reaches every pixel. */
    static Workload eightPointLights(Workload workload) {
        Camera camera = workload.camera();
        double distance = camera.eye().distance(camera.target());
        Matrix4d worldFromView = camera.viewFromWorld().invertAffine();
        List<Light> lights = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Vector3d position =
                    new Vector3d(0.15, 0, -0.5).rotateZ(i * Math.PI / 4).mul(distance);
            Color color = Color.of(1 - i / 16f, 0.8f, 0.5f + i / 16f);
            lights.add(new Light.Point(worldFromView.transformPosition(position), color, 0.015 * distance * distance));
        }
        return workload.withScene(workload.scene().withLights(lights));
    }

    static Workload tenMillionTriangles(Workload workload) {
        return plain(workload.withScene(
                workload.scene().withInstances(Generated.denseBall(10_000_000).instances())));
    }

    static Mesh vertices(Mesh mesh) {
        int[] each = IntStream.range(0, mesh.vertexCount()).toArray();
        return mesh.toBuilder().topology(Topology.POINTS).indices(each).build();
    }

    /** Returns the edges that run toward a higher index, which in a closed mesh is each edge once. */
    static Mesh edges(Mesh mesh) {
        IntBuffer corners = mesh.indices();
        IntStream.Builder ends = IntStream.builder();
        for (int corner = 0; corner < corners.limit(); corner++) {
            int from = corners.get(corner);
            int to = corners.get(corner % 3 == 2 ? corner - 2 : corner + 1);
            if (from < to) {
                ends.add(from).add(to);
            }
        }
        return mesh.toBuilder()
                .topology(Topology.LINES)
                .indices(ends.build().toArray())
                .build();
    }
}
