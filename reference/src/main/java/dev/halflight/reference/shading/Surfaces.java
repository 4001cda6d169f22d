package dev.halflight.reference.shading;

import dev.halflight.reference.geometry.Lens;
import dev.halflight.reference.geometry.PlacedMesh;
import dev.halflight.reference.geometry.Primitive;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.raster.Fragment;
import dev.halflight.reference.raster.ScreenTriangle;
import dev.halflight.reference.raster.Subpixel;
import dev.halflight.reference.texture.Footprint;
import dev.halflight.reference.texture.Textures;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Shading;
import java.util.function.IntFunction;

/** Interpolates vertices' attributes into the shape and the finish of a fragment. */
record Surfaces(Lens lens, ColorSpace space, Textures textures) {
    static boolean isLitPerVertex(Material material) {
        return material.perVertex() && !(material.shading() instanceof Shading.Custom);
    }

    /** The alpha test. Where only solid surfaces count, a blended one does if it is at least half opaque. */
    boolean isSolid(ScreenTriangle triangle, Subpixel at) {
        Material material = triangle.primitive().material();
        return switch (material.alphaMode()) {
            case OPAQUE -> true;
            case MASK -> finish(triangle.fragmentAt(at)).albedo().alpha() >= material.alphaCutoff();
            case BLEND -> finish(triangle.fragmentAt(at)).albedo().alpha() >= 0.5;
        };
    }

    Finish finish(Fragment fragment) {
        Primitive primitive = fragment.primitive();
        PlacedMesh mesh = primitive.owner();
        Vec weights = fragment.weights();
        Rgba color = mesh.mesh().colors() == null
                ? Rgba.WHITE
                : mesh.color(primitive.a(), space)
                        .times(weights.x())
                        .plus(mesh.color(primitive.b(), space).times(weights.y()))
                        .plus(mesh.color(primitive.c(), space).times(weights.z()));
        return new Finish(primitive.material(), space, textures, set -> footprint(fragment, set), color);
    }

    private static Footprint footprint(Fragment fragment, int set) {
        Primitive primitive = fragment.primitive();
        IntFunction<Vec> uv = vertex -> primitive.owner().uv(set, vertex);
        return new Footprint(
                primitive.interpolate(fragment.weights(), uv),
                primitive.interpolate(fragment.weightsPerColumn(), uv),
                primitive.interpolate(fragment.weightsPerRow(), uv));
    }

    SurfacePoint point(Fragment fragment, Finish finish) {
        Primitive primitive = fragment.primitive();
        Vec position = primitive.interpolate(fragment.weights(), primitive.owner()::position);
        // A line or point has been widened across the screen, away from its vertices.
        Vec widened = primitive.isTriangle()
                ? position
                : lens.slidTo(position, fragment.at().column(), fragment.at().row());
        return point(fragment, fragment.weights(), widened, finish);
    }

    /** Returns the shape at the vertex whose weight is 1. */
    SurfacePoint vertex(Fragment fragment, Vec weights, Finish finish) {
        Primitive primitive = fragment.primitive();
        return point(fragment, weights, primitive.interpolate(weights, primitive.owner()::position), finish);
    }

    private SurfacePoint point(Fragment fragment, Vec weights, Vec position, Finish finish) {
        Primitive primitive = fragment.primitive();
        PlacedMesh mesh = primitive.owner();

        Vec face = primitive.faceNormal();
        Vec fallback = face.unitOr(Vec.Z);
        Vec normal = primitive
                .interpolate(weights, vertex -> mesh.normal(vertex, fallback))
                .unitOr(fallback);
        Material material = primitive.material();
        if (material.normalMap() != null && primitive.isTriangle() && !isLitPerVertex(material)) {
            Vec along = primitive.interpolate(weights, mesh::tangent);
            Vec tangent = along.minus(normal.times(normal.dot(along))).unit();
            Vec sign = primitive.interpolate(weights, vertex -> Vec.all(mesh.bitangentSign(vertex)));
            Vec bitangent = normal.cross(tangent).times(sign.x() < 0 ? -1 : 1);
            normal = finish.bump().weigh(tangent, bitangent, normal).unitOr(normal);
        }
        return new SurfacePoint(position, normal.times(fragment.backFace() ? -1 : 1), lens.toEye(position), face);
    }
}
