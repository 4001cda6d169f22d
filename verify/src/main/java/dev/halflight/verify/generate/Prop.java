package dev.halflight.verify.generate;

import static dev.halflight.verify.generate.Numbers.between;
import static dev.halflight.verify.generate.Numbers.oneIn;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Color;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Something to put on any stage. Props of different {@code rank} never share a plane, where depths would tie. */
public sealed interface Prop {
    Instance on(Stage stage, Material material, int rank);

    /** A plane, box or sphere whose centre and size are shares of the picture. */
    record Solid(Mesh mesh, Vec centre, double depth, double size, Matrix4dc distortion) implements Prop {
        @Override
        public Instance on(Stage stage, Material material, int rank) {
            Canvas canvas = stage.canvas();
            Vec pixel = centre.times(new Vec(canvas.width(), canvas.height(), 0));
            double radius = size * (1 + 0.07 * rank) * Math.min(2, stage.pixelSize(Stage.DISTANCE) * canvas.height());
            Vec position =
                    stage.pointAt(pixel, depth + 0.113 * rank).plus(new Vec(0.031, 0.023, 0).times(radius * rank));
            return new Instance(
                    mesh,
                    material,
                    new Matrix4d()
                            .translate(Numbers.joml(position))
                            .scale(radius)
                            .mul(distortion));
        }
    }

    /** What a loose vertex has besides its place in the picture. */
    record Vertex(double depth, Vec normal, Vec uv, Color color) {}

    /** A loose triangle, or its corners as points, or as lines in a row. */
    record Shard(Sketch sketch, List<Vertex> vertices) {}

    /** Unconnected primitives. */
    record Soup(Topology topology, List<Shard> shards, boolean normals, boolean colors, boolean srgb) implements Prop {
        @Override
        public Instance on(Stage stage, Material material, int rank) {
            List<Vec> positions = new ArrayList<>();
            List<Vertex> vertices = new ArrayList<>();
            for (Shard shard : shards) {
                List<Vec> corners = shard.sketch()
                        .corners(stage.canvas().width(), stage.canvas().height());
                for (int i = 0; i < 3; i++) {
                    double apart = 0.113 * rank + 0.0047 * positions.size() + 0.0013;
                    positions.add(stage.pointAt(
                            corners.get(i), shard.vertices().get(i).depth() + apart));
                }
                vertices.addAll(shard.vertices());
            }
            Mesh.Builder mesh = Mesh.builder().topology(topology).positions(Numbers.floats(positions, 3));
            if (topology == Topology.LINES) {
                mesh.indices(IntStream.range(0, positions.size())
                        .filter(i -> i % 3 < 2)
                        .toArray());
            }
            return new Instance(withAttributes(mesh, vertices).build(), material);
        }

        private Mesh.Builder withAttributes(Mesh.Builder mesh, List<Vertex> vertices) {
            mesh.uv(Numbers.floats(vertices.stream().map(Vertex::uv).toList(), 2));
            mesh.secondUv(Numbers.floats(
                    vertices.stream()
                            .map(vertex -> new Vec(vertex.uv().z(), vertex.uv().x(), 0))
                            .toList(),
                    2));
            if (normals) {
                mesh.normals(
                        Numbers.floats(vertices.stream().map(Vertex::normal).toList(), 3));
            }
            float[] rgba = Numbers.floats(vertices.stream().map(Vertex::color).toList());
            return !colors ? mesh : srgb ? mesh.srgbColors(rgba) : mesh.colors(rgba);
        }
    }

    static Arbitrary<Prop> props() {
        return Combinators.combine(oneIn(2), soups(), solids()).as((isSolid, soup, solid) -> isSolid ? solid : soup);
    }

    static Arbitrary<Shard> shards() {
        // Normals point into one half-space, since opposite ones interpolate to nothing but rounding.
        Arbitrary<Vec> normals = Combinators.combine(Numbers.directions(), oneIn(10))
                .as((direction, zero) -> zero ? Vec.ZERO : direction.plus(new Vec(0.1, 0.2, 1.1)));
        Arbitrary<Vertex> vertices = Combinators.combine(
                        Stage.depths(), normals, Numbers.vectors(between(-1, 2)), Lights.translucentColors())
                .as(Vertex::new);
        return Combinators.combine(Sketch.sketches(), vertices.list().ofSize(3)).as(Shard::new);
    }

    private static Arbitrary<Prop> soups() {
        Arbitrary<Topology> topologies = Arbitraries.of(
                Topology.TRIANGLES, Topology.TRIANGLES, Topology.TRIANGLES, Topology.LINES, Topology.POINTS);
        return Combinators.combine(topologies, Numbers.batches(shards(), 12), oneIn(2), oneIn(2), oneIn(2))
                .as(Soup::new);
    }

    private static Arbitrary<Prop> solids() {
        Arbitrary<Mesh> meshes = Arbitraries.of(
                Shapes.plane(1),
                Shapes.plane(9),
                Shapes.box(1),
                Shapes.sphere(3),
                Shapes.sphere(8),
                Shapes.sphere(2).withFlatNormals());
        return Combinators.combine(
                        meshes,
                        Numbers.vectors(between(0.15, 0.85)),
                        Stage.depths(),
                        Numbers.seldom(between(0.1, 0.45), List.of(0.3, 0.03)),
                        Transforms.distortions(2))
                .as(Solid::new);
    }
}
