package dev.halflight.bench.workload;

import static dev.halflight.bench.workload.Subject.BALL;
import static dev.halflight.bench.workload.Subject.BEADS;
import static dev.halflight.bench.workload.Subject.BUBBLES;
import static dev.halflight.bench.workload.Subject.BUNNY;
import static dev.halflight.bench.workload.Subject.FLOOR;
import static dev.halflight.bench.workload.Subject.GEMS;
import static dev.halflight.bench.workload.Subject.HELMET;
import static dev.halflight.bench.workload.Subject.PANES;
import static dev.halflight.bench.workload.Subject.SPHERES;
import static dev.halflight.bench.workload.Subject.SPONZA;
import static dev.halflight.bench.workload.Subject.VIKING;

import dev.halflight.frame.Output;
import dev.halflight.scene.Color;
import dev.halflight.scene.Shading;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A group of the table's rows, one for each subject.
 *
 * @param change turns a subject as it is loaded into the row's workload
 */
public record Variant(String name, Kind kind, List<Subject> subjects, UnaryOperator<Workload> change) {
    /** What a row is compared with. */
    public enum Kind {
        /** llvmpipe's time and picture. */
        SPEED,
        /** llvmpipe's picture. */
        AGREEMENT,
        /** Halflight's own time for the subject's headline row. */
        COST
    }

    private static final List<Subject> SIX = List.of(SPONZA, HELMET, VIKING, BUNNY, SPHERES, FLOOR);
    private static final List<Subject> FOUR = SIX.subList(0, 4);
    private static final List<Subject> TWO = SIX.subList(0, 2);

    public static final Variant HEADLINE = plain("headline", Kind.SPEED, SIX, w -> w);
    public static final Variant TRIANGLES =
            new Variant("ten-million", Kind.COST, List.of(BALL), Changes::tenMillionTriangles);

    public static final List<Variant> ALL = List.of(
            HEADLINE,
            plain("linear", Kind.SPEED, SIX, Changes::linear),
            plain("msaa", Kind.SPEED, SIX, Changes::multisampled),
            plain("per-vertex", Kind.SPEED, SIX, Changes::perVertexLambert),
            plain("point-lights", Kind.SPEED, SIX, Changes::eightPointLights),
            plain("256", Kind.SPEED, SIX, w -> w.withSize(256, 256)),
            plain("4k", Kind.SPEED, SIX, w -> w.withSize(3840, 2160)),
            plain("two-sided", Kind.SPEED, List.of(VIKING, BUNNY, SPHERES), Changes::twoSided),
            plain("instances", Kind.SPEED, List.of(GEMS, BEADS), w -> w),
            new Variant("pbr", Kind.SPEED, TWO, Changes::pbr),
            new Variant("blend", Kind.SPEED, List.of(BUBBLES, PANES), w -> w),
            plain("shadows", Kind.SPEED, FOUR, w -> w.withSettings(s -> s.withShadows(true))),
            plain("one-thread", Kind.SPEED, SIX, w -> w.withThreads(1)),
            plain("lambert", Kind.AGREEMENT, FOUR, w -> Changes.shaded(w, Shading.LAMBERT)),
            plain("half-lambert", Kind.AGREEMENT, FOUR, w -> Changes.shaded(w, Shading.HALF_LAMBERT)),
            plain("phong", Kind.AGREEMENT, FOUR, w -> Changes.shaded(w, Shading.PHONG)),
            plain("blinn-phong", Kind.AGREEMENT, FOUR, w -> w),
            plain("one-thread-cost", Kind.COST, SIX, w -> w.withThreads(1)),
            plain("msaa-cost", Kind.COST, SIX, Changes::multisampled),
            plain("wireframe", Kind.COST, TWO, w -> w.withSettings(s -> s.withWireframe(Color.WHITE))),
            plain("points", Kind.COST, List.of(BUNNY), w -> w.withMeshes(Changes::vertices)),
            plain("lines", Kind.COST, List.of(BUNNY), w -> w.withMeshes(Changes::edges)),
            plain("outputs", Kind.COST, TWO, w -> w.withOutputs(Output.values())),
            plain("user-shader", Kind.COST, TWO, Changes::userShader),
            TRIANGLES);

    private static Variant plain(String name, Kind kind, List<Subject> subjects, UnaryOperator<Workload> change) {
        return new Variant(name, kind, subjects, workload -> change.apply(Changes.plain(workload)));
    }
}
