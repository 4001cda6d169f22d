package dev.halflight.pipeline;

import dev.halflight.geometry.ClusterList;
import dev.halflight.geometry.Clusters;
import dev.halflight.kernel.Grow;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.TextureMap;
import dev.halflight.shading.Binding;
import dev.halflight.shading.FrameFeatures;
import dev.halflight.shading.MeshFeatures;
import dev.halflight.storage.MeshData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene's instances made ready to draw. Nothing in it depends on the camera, so it lasts while they do. */
final class DrawList {
    final ClusterList clusters = new ClusterList();

    private final IdentityHashMap<Material, @Nullable Look[]> looksByMaterial = new IdentityHashMap<>();
    private final List<Look> distinctLooks = new ArrayList<>();
    private final List<Binding> unprepared = new ArrayList<>();
    private Look[] looks = new Look[0];
    private @Nullable List<Instance> instances;
    private @Nullable FrameFeatures features;

    Look lookOf(int instance) {
        return looks[instance];
    }

    int lookCount() {
        return distinctLooks.size();
    }

    @SuppressWarnings("ReferenceEquality") // An immutable list that is the same object has the same contents.
    void update(List<Instance> newInstances, FrameFeatures newFeatures, Workers workers) {
        // A one-off picture builds mipmaps only for what it shows. A second frame builds the rest, so later ones never
        // stall.
        if (newInstances == instances && newFeatures.equals(features)) {
            workers.run(unprepared.size(), (_, task) -> unprepared.get(task).prepareMaps());
            unprepared.clear();
            return;
        }
        unprepared.clear();
        instances = null;
        if (!newFeatures.equals(features)) {
            looksByMaterial.clear();
            features = newFeatures;
        }
        prepareMeshes(newInstances, workers);
        assignLooks(newInstances, newFeatures);
        instances = newInstances;
    }

    private static void prepareMeshes(List<Instance> instances, Workers workers) {
        Set<Mesh> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Instance> fresh = new ArrayList<>();
        for (int i = 0; i < instances.size(); i++) {
            Instance instance = instances.get(i);
            if (Clusters.find(instance.mesh().data()) == null && seen.add(instance.mesh())) {
                fresh.add(instance);
            }
        }
        workers.run(fresh.size(), (_, task) -> {
            Clusters.of(meshOf(fresh.get(task)));
        });
    }

    private void assignLooks(List<Instance> newInstances, FrameFeatures frame) {
        for (int i = 0; i < distinctLooks.size(); i++) {
            distinctLooks.get(i).number = -1;
        }
        distinctLooks.clear();
        Arrays.fill(looks, null);
        looks = Grow.toFit(looks, newInstances.size());
        clusters.clear();

        for (int i = 0; i < newInstances.size(); i++) {
            Instance instance = newInstances.get(i);
            MeshData mesh = meshOf(instance);
            Clusters prepared = Clusters.find(mesh);
            clusters.add(prepared != null ? prepared : Clusters.of(mesh), instance.worldFromObject());
            Look look = lookOf(instance.material(), MeshFeatures.numberOf(mesh), frame);
            if (look.number < 0) {
                look.number = distinctLooks.size();
                distinctLooks.add(look);
            }
            looks[i] = look;
        }
        looksByMaterial.values().removeIf(DrawList::areUnused);
    }

    private Look lookOf(Material material, int meshFeatures, FrameFeatures frame) {
        @Nullable Look[] variants = looksByMaterial.computeIfAbsent(material, _ -> new Look[MeshFeatures.COUNT]);
        Look look = variants[meshFeatures];
        if (look == null) {
            look = new Look(material, MeshFeatures.of(meshFeatures), frame);
            variants[meshFeatures] = look;
            unprepared.add(look.color);
            if (material.alphaMode() == AlphaMode.MASK) {
                unprepared.add(look.alpha());
            }
        }
        return look;
    }

    private static boolean areUnused(@Nullable Look[] variants) {
        for (Look look : variants) {
            if (look != null && look.number >= 0) {
                return false;
            }
        }
        return true;
    }

    private static MeshData meshOf(Instance instance) {
        TextureMap normalMap = instance.material().normalMap();
        return (normalMap == null ? instance.mesh() : instance.mesh().withTangents(normalMap.uvSet())).data();
    }
}
