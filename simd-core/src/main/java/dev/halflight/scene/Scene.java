package dev.halflight.scene;

import java.util.List;
import java.util.Objects;

/**
 * Everything there is to see, in right-handed coordinates. It is immutable and cheap to make anew for each frame.
 *
 * @param instances an instance's place in this list is its id
 */
public record Scene(List<Instance> instances, List<Light> lights, Color ambient, Environment environment) {
    public Scene {
        instances = List.copyOf(instances);
        lights = List.copyOf(lights);
        Objects.requireNonNull(ambient, "ambient");
        Objects.requireNonNull(environment, "environment");
    }

    /** Returns a scene without any light. */
    public static Scene of(List<Instance> instances) {
        return new Scene(instances, List.of(), Color.BLACK, Environment.UNIFORM);
    }

    /** Returns a scene without any light. */
    public static Scene of(Instance... instances) {
        return of(List.of(instances));
    }

    public Scene withInstances(List<Instance> instances) {
        return new Scene(instances, lights, ambient, environment);
    }

    public Scene withLights(List<Light> lights) {
        return new Scene(instances, lights, ambient, environment);
    }

    public Scene withLights(Light... lights) {
        return withLights(List.of(lights));
    }

    public Scene withAmbient(Color ambient) {
        return new Scene(instances, lights, ambient, environment);
    }

    public Scene withEnvironment(Environment environment) {
        return new Scene(instances, lights, ambient, environment);
    }

    /** Returns the union of the instances' bounds. */
    public Bounds bounds() {
        Bounds bounds = Bounds.EMPTY;
        for (Instance instance : instances) {
            bounds = bounds.union(instance.bounds());
        }
        return bounds;
    }

    /** Returns the number of triangles drawn, degenerate ones included. */
    public long triangleCount() {
        long count = 0;
        for (Instance instance : instances) {
            count += instance.mesh().topology() == Topology.TRIANGLES
                    ? instance.mesh().primitiveCount()
                    : 0;
        }
        return count;
    }
}
