package dev.halflight.scene;

import dev.halflight.storage.Require;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;

/**
 * A mesh placed in the world with a material.
 *
 * @param worldFromObject an affine transform; copied. One that mirrors keeps the mesh's outside in front.
 */
public record Instance(Mesh mesh, Material material, Matrix4dc worldFromObject) {
    public Instance {
        Objects.requireNonNull(mesh, "mesh");
        Objects.requireNonNull(material, "material");
        worldFromObject = new Matrix4d(worldFromObject).determineProperties();
        Require.that(worldFromObject.isFinite(), "worldFromObject must be finite");
        Require.that(worldFromObject.isAffine(), "worldFromObject must be affine: its last row must be 0 0 0 1");
    }

    public Instance(Mesh mesh, Material material, Matrix4fc worldFromObject) {
        this(mesh, material, new Matrix4d(worldFromObject));
    }

    /** Places the mesh in its own coordinates. */
    public Instance(Mesh mesh, Material material) {
        this(mesh, material, new Matrix4d());
    }

    public Instance withMesh(Mesh mesh) {
        return new Instance(mesh, material, worldFromObject);
    }

    public Instance withMaterial(Material material) {
        return new Instance(mesh, material, worldFromObject);
    }

    public Instance withTransform(Matrix4dc worldFromObject) {
        return new Instance(mesh, material, worldFromObject);
    }

    /** Returns the world-space box around the mesh's transformed box. */
    public Bounds bounds() {
        return mesh.bounds().transformed(worldFromObject);
    }
}
