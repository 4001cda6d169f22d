package dev.halflight.geometry;

import dev.halflight.kernel.Grow;
import java.util.Arrays;
import org.joml.Matrix4dc;

/** All the clusters of a scene's instances, numbered in a row. */
public final class ClusterList {
    private Clusters[] meshes = new Clusters[0];
    private Matrix4dc[] transforms = new Matrix4dc[0];
    private int[] firstClusters = new int[1];
    private int[] instances = new int[0];
    private int instanceCount;

    public void clear() {
        Arrays.fill(meshes, 0, instanceCount, null);
        instanceCount = 0;
    }

    public void add(Clusters mesh, Matrix4dc worldFromObject) {
        int first = clusterCount();
        int end = Math.addExact(first, mesh.count());
        meshes = Grow.toFit(meshes, instanceCount + 1);
        transforms = Grow.toFit(transforms, instanceCount + 1);
        firstClusters = Grow.toFit(firstClusters, instanceCount + 2);
        instances = Grow.toFit(instances, end);
        meshes[instanceCount] = mesh;
        transforms[instanceCount] = worldFromObject;
        Arrays.fill(instances, first, end, instanceCount);
        firstClusters[++instanceCount] = end;
    }

    public int instanceCount() {
        return instanceCount;
    }

    public int clusterCount() {
        return firstClusters[instanceCount];
    }

    public int instanceOf(int cluster) {
        return instances[cluster];
    }

    /** Returns a cluster's number within its own mesh. */
    public int numberInMesh(int cluster) {
        return cluster - firstClusters[instances[cluster]];
    }

    public Clusters meshOf(int instance) {
        return meshes[instance];
    }

    Matrix4dc transformOf(int instance) {
        return transforms[instance];
    }
}
