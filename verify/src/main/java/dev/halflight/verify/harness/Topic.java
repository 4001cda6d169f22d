package dev.halflight.verify.harness;

import dev.halflight.frame.Frame;
import dev.halflight.verify.harness.Gauge.Exceeded;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/** A class of properties. Each measures an error for every case, and fails when one exceeds its {@link Bound}. */
@AddLifecycleHook(value = Harness.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
public abstract class Topic {
    protected Topic() {}

    /** Returns the code under test. */
    protected static Kernels kernels() {
        return Session.current().kernels();
    }

    /** Counts one case. A negative error is as good as zero, and NaN fails. */
    protected static void measure(double error, Supplier<String> what) {
        if (!Session.current().gauge().accepts(error)) {
            throw new Exceeded(error, what.get(), List.of());
        }
    }

    /** Counts one case that is a whole picture. */
    protected static void measure(double error, Frame expected, Frame actual) {
        if (!Session.current().gauge().accepts(error)) {
            throw new Exceeded(error, "the pictures differ", List.of(expected, actual));
        }
    }
}
