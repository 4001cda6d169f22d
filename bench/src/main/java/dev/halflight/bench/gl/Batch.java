package dev.halflight.bench.gl;

import static org.lwjgl.opengl.GL45C.*;

import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Bounds;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** One draw call: an instance, or many of one mesh and material. */
final class Batch {
    /** Fewer copies than this gain more from being culled and sorted one by one. */
    private static final int LEAST_INSTANCED = 100;

    private record Kind(Mesh mesh, Material material) {}

    private final Mesh mesh;
    private final Material material;
    private final int copies;
    private final int vertexArray;
    private final Matrix4dc worldFromObject;
    private final Bounds bounds;
    private final GlMaterial colorPass;
    private final GlMaterial depthPass;

    private Batch(List<Instance> instances, ColorSpace space, List<String> sceneDefinitions, Uploads uploads) {
        Instance first = instances.getFirst();
        mesh = first.mesh();
        material = first.material();
        copies = instances.size();
        bounds = Scene.of(instances).bounds();
        List<String> definitions = new ArrayList<>(sceneDefinitions);
        if (copies == 1) {
            worldFromObject = first.worldFromObject();
            vertexArray = uploads.vertexArray(mesh);
        } else {
            worldFromObject = new Matrix4d();
            vertexArray = instancedArray(mesh, instances);
            definitions.add("INSTANCED");
        }
        colorPass = new GlMaterial(material, space, definitions, uploads);
        definitions.add("DEPTH_ONLY");
        depthPass = new GlMaterial(material, space, definitions, uploads);
    }

    static List<Batch> of(Scene scene, ColorSpace space, List<String> sceneDefinitions, Uploads uploads) {
        Map<Kind, List<Instance>> kinds = new LinkedHashMap<>();
        for (Instance instance : scene.instances()) {
            kinds.computeIfAbsent(new Kind(instance.mesh(), instance.material()), _ -> new ArrayList<>())
                    .add(instance);
        }
        List<Batch> batches = new ArrayList<>();
        for (List<Instance> alike : kinds.values()) {
            if (alike.size() >= LEAST_INSTANCED) {
                batches.add(new Batch(alike, space, sceneDefinitions, uploads));
            } else {
                alike.forEach(one -> batches.add(new Batch(List.of(one), space, sceneDefinitions, uploads)));
            }
        }
        return batches;
    }

    Bounds bounds() {
        return bounds;
    }

    boolean isBlended() {
        return material.alphaMode() == AlphaMode.BLEND;
    }

    void drawDepth(Matrix4dc clipFromWorld, boolean bothSides) {
        depthPass.bind().setMatrix("clipFromObject", clipFromWorld.mul(worldFromObject, new Matrix4d()));
        draw(bothSides || material.doubleSided());
    }

    void drawColor(View view) {
        Program program = colorPass.bind();
        view.setLights(program);
        program.setMatrix("clipFromObject", view.clipFromWorld().mul(worldFromObject, new Matrix4d()));
        program.setAffine("viewFromObject", view.viewFromWorld().mul(worldFromObject, new Matrix4d()));
        draw(material.doubleSided());
    }

    private void draw(boolean bothSides) {
        if (bothSides) {
            glDisable(GL_CULL_FACE);
        } else {
            glEnable(GL_CULL_FACE);
        }
        glBindVertexArray(vertexArray);
        glDrawElementsInstanced(GL_TRIANGLES, 3 * mesh.primitiveCount(), GL_UNSIGNED_INT, 0, copies);
    }

    private static int instancedArray(Mesh mesh, List<Instance> instances) {
        float[] transforms = new float[12 * instances.size()];
        for (int i = 0; i < instances.size(); i++) {
            Program.columns(instances.get(i).worldFromObject(), transforms, 12 * i);
        }
        int array = Uploads.newVertexArray(mesh);
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, transforms, GL_STATIC_DRAW);
        for (int column = 0; column < 4; column++) {
            glVertexAttribPointer(4 + column, 3, GL_FLOAT, false, 12 * Float.BYTES, 3L * column * Float.BYTES);
            glVertexAttribDivisor(4 + column, 1);
            glEnableVertexAttribArray(4 + column);
        }
        return array;
    }
}
