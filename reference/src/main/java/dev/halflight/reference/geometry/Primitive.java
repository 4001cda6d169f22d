package dev.halflight.reference.geometry;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Material;
import dev.halflight.scene.Topology;
import java.nio.IntBuffer;
import java.util.function.IntFunction;

/** A triangle, line or point of a mesh, by its vertex numbers. Lines and points repeat their last vertex. */
public record Primitive(PlacedMesh owner, int a, int b, int c) {
    public static Primitive of(PlacedMesh owner, int index) {
        int count = owner.mesh().topology().verticesPerPrimitive();
        IntBuffer indices = owner.mesh().indices();
        int first = index * count;
        int last = first + count - 1;
        return new Primitive(owner, indices.get(first), indices.get(Math.min(first + 1, last)), indices.get(last));
    }

    public Material material() {
        return owner.material();
    }

    public boolean isTriangle() {
        return owner.mesh().topology() == Topology.TRIANGLES;
    }

    /** Returns the unit normal of a triangle's front; zero for lines and points. */
    public Vec faceNormal() {
        Vec origin = owner.position(a);
        Vec area = owner.position(b).minus(origin).cross(owner.position(c).minus(origin));
        return area.unit().times(owner.handedness());
    }

    /** Returns the weighted sum of an attribute of the three vertices. */
    public Vec interpolate(Vec weights, IntFunction<Vec> attribute) {
        return weights.weigh(attribute.apply(a), attribute.apply(b), attribute.apply(c));
    }
}
