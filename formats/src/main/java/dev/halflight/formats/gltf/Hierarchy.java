package dev.halflight.formats.gltf;

import dev.halflight.formats.input.IntList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** The nodes of a glTF file, checked to be trees, with their places in the world. */
final class Hierarchy {
    private final Json nodes;
    private final int[] parents;
    private final Matrix4dc[] worldFromNode;
    private final IntList roots = new IntList(16);

    Hierarchy(Json nodes, int maxDepth) {
        this.nodes = nodes;
        List<Json> all = nodes.list();
        parents = new int[all.size()];
        worldFromNode = new Matrix4dc[all.size()];
        Arrays.fill(parents, -1);
        for (int node = 0; node < parents.length; node++) {
            for (Json child : all.get(node).get("children").list()) {
                int index = child.indexIn(nodes);
                if (parents[index] >= 0) {
                    throw child.fault("node " + index + " has a parent already, so the nodes share it or form a cycle");
                }
                parents[index] = node;
            }
        }
        for (int node = 0; node < parents.length; node++) {
            if (parents[node] < 0) {
                roots.add(node);
            }
        }
        int[] depths = new int[parents.length];
        for (int node : below(roots.toArray())) {
            int parent = parents[node];
            depths[node] = parent < 0 ? 1 : depths[parent] + 1;
            if (depths[node] > maxDepth) {
                throw all.get(node).fault("it is nested deeper than the limit of " + maxDepth);
            }
            Matrix4d local = localTransform(all.get(node));
            worldFromNode[node] = parent < 0 ? local : worldFromNode[parent].mul(local, local);
        }
        for (int node = 0; node < parents.length; node++) {
            if (depths[node] == 0) {
                throw all.get(node).fault("its parents form a cycle");
            }
        }
    }

    Matrix4dc worldFrom(int node) {
        return worldFromNode[node];
    }

    /** Returns the nodes of a scene, or without one all nodes, depth first. */
    int[] nodesOf(@Nullable Json scene) {
        IntList start = scene == null ? roots : new IntList(16);
        for (Json root : scene == null ? List.<Json>of() : scene.get("nodes").list()) {
            start.add(root.indexIn(nodes));
        }
        return below(start.toArray());
    }

    static Matrix4d transform(double[] translation, double[] rotation, double[] scale) {
        Quaterniond turn = new Quaterniond(rotation[0], rotation[1], rotation[2], rotation[3]);
        return new Matrix4d()
                .translation(translation[0], translation[1], translation[2])
                .rotate(turn.lengthSquared() > 0 ? turn.normalize() : turn.identity())
                .scale(scale[0], scale[1], scale[2]);
    }

    /** Makes the last row 0 0 0 1, which exporters miss by rounding. */
    static Matrix4d affine(double[] columns) {
        return new Matrix4d().set(columns).m03(0).m13(0).m23(0).m33(1).determineProperties();
    }

    private static Matrix4d localTransform(Json node) {
        if (node.get("matrix").exists()) {
            return affine(node.get("matrix").numbers(new double[16]));
        }
        return transform(
                node.get("translation").numbers(0, 0, 0),
                node.get("rotation").numbers(0, 0, 0, 1),
                node.get("scale").numbers(1, 1, 1));
    }

    private int[] below(int[] start) {
        IntList order = new IntList(parents.length);
        boolean[] seen = new boolean[parents.length];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int node : start) {
            stack.addLast(node);
        }
        while (!stack.isEmpty()) {
            int node = stack.pop();
            if (!seen[node]) {
                seen[node] = true;
                order.add(node);
                for (Json child : nodes.list().get(node).get("children").list().reversed()) {
                    stack.push(child.integer());
                }
            }
        }
        return order.toArray();
    }
}
