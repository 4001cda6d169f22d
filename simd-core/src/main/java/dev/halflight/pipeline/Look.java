package dev.halflight.pipeline;

import dev.halflight.scene.Material;
import dev.halflight.shading.Binding;
import dev.halflight.shading.FrameFeatures;
import dev.halflight.shading.MeshFeatures;
import dev.halflight.shading.Purpose;
import org.jspecify.annotations.Nullable;

/** A material on one kind of mesh, with its bindings, each made when first needed. */
final class Look {
    final Material material;
    final Binding color;
    /** Its number among the looks of the present draw list; -1 while it is not in that list. */
    int number = -1;

    private final MeshFeatures mesh;
    private final FrameFeatures frame;
    private volatile @Nullable Binding alpha;
    private volatile @Nullable Binding normal;

    Look(Material material, MeshFeatures mesh, FrameFeatures frame) {
        this.material = material;
        this.mesh = mesh;
        this.frame = frame;
        color = new Binding(Purpose.COLOR, material, mesh, frame);
    }

    Binding alpha() {
        Binding binding = alpha;
        if (binding == null) {
            binding = new Binding(Purpose.ALPHA, material, mesh, frame);
            alpha = binding;
        }
        return binding;
    }

    Binding normal() {
        Binding binding = normal;
        if (binding == null) {
            binding = new Binding(Purpose.NORMAL, material, mesh, frame);
            normal = binding;
        }
        return binding;
    }
}
