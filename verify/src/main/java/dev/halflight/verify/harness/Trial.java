package dev.halflight.verify.harness;

import dev.halflight.verify.Outcome;
import dev.halflight.verify.Outcome.Status;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import org.jspecify.annotations.Nullable;

/** One run of one property: its count of cases, its worst error, and the simplest failure so far. */
final class Trial {
    static final ScopedValue<Trial> CURRENT = ScopedValue.newInstance();

    private record Failure(Throwable cause, List<Object> inputs) {}

    private final Kernels kernels;
    private final long seed;
    private final OptionalInt tries;
    private final double bound;
    private final Duration shrinking;
    private long cases;
    private double worst;
    private long firstFailedAt;
    private @Nullable Failure failure;
    private @Nullable PropertyExecutionResult result;

    Trial(Kernels kernels, long seed, OptionalInt tries, double bound, Duration shrinking) {
        this.kernels = kernels;
        this.seed = seed;
        this.tries = tries;
        this.bound = bound;
        this.shrinking = shrinking;
    }

    static Trial current() {
        return CURRENT.orElseThrow(() -> new IllegalStateException("properties run only through a Suite"));
    }

    Kernels kernels() {
        return kernels;
    }

    boolean accepts(double error) {
        // What follows a failure is shrinking, which does not count.
        if (failure == null) {
            cases++;
            worst = Math.max(worst, error);
        }
        return error <= bound;
    }

    PropertyExecutionResult aroundProperty(PropertyAttributes attributes, PropertyExecutor property) {
        attributes.setSeed(Long.toString(seed));
        tries.ifPresent(attributes::setTries);
        // The generators bring their own edge cases.
        attributes.setEdgeCases(EdgeCasesMode.NONE);
        attributes.setGeneration(GenerationMode.RANDOMIZED);
        // jqwik's bounded shrinking moves to another thread and leaves it running, so aroundTry keeps the time.
        attributes.setShrinking(shrinking.isZero() ? ShrinkingMode.OFF : ShrinkingMode.FULL);
        result = property.execute();
        return result;
    }

    TryExecutionResult aroundTry(TryExecutor oneTry, List<Object> inputs) {
        if (failure != null && System.nanoTime() - firstFailedAt > shrinking.toNanos()) {
            // jqwik cannot be stopped, but told that everything fails it reaches its simplest input at once.
            return TryExecutionResult.falsified(failure.cause());
        }
        TryExecutionResult tried = oneTry.execute(inputs);
        if (tried.isFalsified()) {
            firstFailedAt = failure == null ? System.nanoTime() : firstFailedAt;
            failure = new Failure(tried.throwable().orElseThrow(), inputs);
        }
        return tried;
    }

    Outcome outcome(String name, Path pictureFolder) {
        if (failure != null) {
            StringBuilder text = new StringBuilder(Description.of(failure.cause()));
            failure.inputs().forEach(input -> text.append("\nshrunk input: ").append(Description.of(input)));
            if (failure.cause() instanceof Mismatch mismatch) {
                text.append('\n').append(mismatch.saveIn(pictureFolder));
            }
            return new Outcome(name, Status.FAILED, cases, worst, bound, text.toString());
        }
        if (result == null) {
            return new Outcome(name, Status.FAILED, cases, worst, bound, "jqwik did not run this property");
        }
        Status status = switch (result.status()) {
            case SUCCESSFUL -> Status.PASSED;
            case ABORTED -> Status.SKIPPED;
            case FAILED -> Status.FAILED;
        };
        return new Outcome(
                name,
                status,
                cases,
                worst,
                bound,
                result.throwable().map(Description::of).orElse(""));
    }
}
