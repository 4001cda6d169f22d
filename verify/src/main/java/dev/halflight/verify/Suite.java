package dev.halflight.verify;

import dev.halflight.verify.harness.Session;
import dev.halflight.verify.lighting.Agreement;
import dev.halflight.verify.lighting.Energy;
import dev.halflight.verify.lighting.HalfLambert;
import dev.halflight.verify.lighting.Invariance;
import dev.halflight.verify.lighting.Normalization;
import dev.halflight.verify.lighting.Shaders;
import dev.halflight.verify.picture.Analytic;
import dev.halflight.verify.picture.Determinism;
import dev.halflight.verify.picture.Gouraud;
import dev.halflight.verify.picture.Outputs;
import dev.halflight.verify.picture.Scenes;
import dev.halflight.verify.picture.Shadows;
import dev.halflight.verify.raster.Coverage;
import dev.halflight.verify.raster.Interpolation;
import dev.halflight.verify.raster.PointsAndLines;
import dev.halflight.verify.raster.Transparency;
import dev.halflight.verify.texture.Sampling;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * A run of the properties in docs/verification.md.
 *
 * @param seed the same seed and tries give each property the same inputs, whichever others run
 * @param tries how many inputs each property gets, in place of its own number; an input is a scene or a batch of points
 * @param only runs just the properties whose name contains this; empty for all
 * @param failureFolder where a failed property's pictures go; it is created only then
 */
public record Suite(long seed, OptionalInt tries, String only, Path failureFolder) {
    private static final List<Class<?>> TOPICS = List.of(
            // First, since C2 leaves some vectors boxed once two lane counts have run, and then it cannot be seen to
            // finish.
            Determinism.class,
            Agreement.class,
            Energy.class,
            HalfLambert.class,
            Normalization.class,
            Invariance.class,
            Shaders.class,
            Sampling.class,
            Coverage.class,
            PointsAndLines.class,
            Interpolation.class,
            Transparency.class,
            Analytic.class,
            Gouraud.class,
            Shadows.class,
            Outputs.class,
            Scenes.class);

    /** The outcome of each property that ran. */
    public record Result(List<Outcome> outcomes) {
        public boolean passed() {
            return outcomes.stream().noneMatch(Outcome::failed);
        }
    }

    /**
     * Checks the arguments.
     *
     * @throws IllegalArgumentException if {@code tries} is not positive, or no property's name contains {@code only}
     */
    public Suite {
        if (tries.orElse(1) < 1) {
            throw new IllegalArgumentException("tries must be at least 1, but is " + tries.orElse(1));
        }
        if (properties(only).isEmpty()) {
            throw new IllegalArgumentException("no property's name contains '" + only + "'");
        }
    }

    /** Runs the properties on the calling thread, and writes a line for each as it ends. */
    public Result run(PrintWriter lines) {
        List<Method> properties = properties(only);
        List<Outcome> outcomes = new ArrayList<>();
        try (Session session = new Session(seed, tries, failureFolder, Session.SHRINKING)) {
            lines.format(Locale.ROOT, "seed %d, lanes %s, Java %s%n", seed, session.lanes(), Runtime.version())
                    .flush();
            for (Method property : properties) {
                outcomes.add(session.run(property));
                lines.format(Locale.ROOT, "[%2d/%d] %s%n", outcomes.size(), properties.size(), outcomes.getLast())
                        .flush();
            }
        }
        lines.println(summary(outcomes));
        lines.flush();
        return new Result(List.copyOf(outcomes));
    }

    private String summary(List<Outcome> outcomes) {
        long failed = count(outcomes, Outcome.Status.FAILED);
        String replay = "; replay with --seed " + seed + (tries.isPresent() ? " --tries " + tries.getAsInt() : "");
        return count(outcomes, Outcome.Status.PASSED) + " passed, " + failed + " failed, "
                + count(outcomes, Outcome.Status.SKIPPED) + " skipped" + (failed > 0 ? replay : "");
    }

    private static long count(List<Outcome> outcomes, Outcome.Status status) {
        return outcomes.stream().filter(outcome -> outcome.status() == status).count();
    }

    static List<Method> properties(String only) {
        return TOPICS.stream()
                .flatMap(topic -> Session.propertiesOf(topic).stream())
                .filter(property -> Session.nameOf(property).contains(only))
                .toList();
    }
}
