package dev.halflight.shading;

import dev.halflight.lanes.Node;
import dev.halflight.shader.IncomingLight;
import dev.halflight.shader.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Sums a term over the frame's lights. The code depends on the kinds of light and not on their number: each kind has
 * kernels that run once for every such light. A lone light needs no loop, and joins the kernel around it.
 */
final class LightSum {
    private final FrameFeatures frame;
    private final Stages stages;
    private final Surface surface;

    LightSum(FrameFeatures frame, Stages stages, Surface surface) {
        this.frame = frame;
        this.stages = stages;
        this.surface = surface;
    }

    /**
     * Returns the sums of the vectors that {@code term} gives for a light.
     *
     * @param inputs all that the term uses which is the same for every light, to be computed once
     */
    List<Vec3> of(int width, List<Node> inputs, Function<IncomingLight, List<Vec3>> term) {
        if (frame.lightKinds().isEmpty()) {
            return Collections.nCopies(width, Vec3.ZERO);
        } else if (frame.oneLight()) {
            return term.apply(arriving(frame.lightKinds().iterator().next()));
        }
        stages.compute(inputs);
        for (LightKind kind : frame.lightKinds()) {
            stages.compute(nodesOf(inputsOf(kind)));
        }
        int sums = stages.allocate(3 * width);
        List<Vec3> totals = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            stages.write(sums + 3 * i, Vec3.ZERO);
            totals.add(Stages.read3(sums + 3 * i));
        }
        Map<LightKind, Step[]> stepsOfKind = new EnumMap<>(LightKind.class);
        for (LightKind kind : frame.lightKinds()) {
            stepsOfKind.put(kind, stages.nested(() -> {
                List<Vec3> terms = term.apply(arriving(kind));
                for (int i = 0; i < width; i++) {
                    if (!terms.get(i).equals(Vec3.ZERO)) {
                        stages.write(sums + 3 * i, totals.get(i).add(terms.get(i)));
                    }
                }
            }));
        }
        stages.then((unit, count) -> unit.runForEachLight(stepsOfKind, count));
        return totals;
    }

    static List<Node> nodesOf(List<Vec3> vectors) {
        List<Node> nodes = new ArrayList<>();
        for (Vec3 vector : vectors) {
            Collections.addAll(
                    nodes, vector.x().node(), vector.y().node(), vector.z().node());
        }
        return nodes;
    }

    private List<Vec3> inputsOf(LightKind kind) {
        if (kind.hasShadow()) {
            return List.of(surface.position(), surface.faceNormal(), surface.normal());
        }
        return kind.hasPosition() ? List.of(surface.position()) : List.of();
    }

    private IncomingLight arriving(LightKind kind) {
        IncomingLight light = LightUniforms.arriving(kind, surface::position);
        return kind.hasShadow()
                ? ShadowLookup.dim(stages, light, surface.position(), surface.faceNormal(), surface.normal())
                : light;
    }
}
