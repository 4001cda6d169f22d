package dev.halflight.verify.harness;

import dev.halflight.frame.Frame;
import java.util.function.Supplier;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/** A class of properties. Each measures an error for every case, and fails when one exceeds its {@link Bound}. */
@AddLifecycleHook(value = Harness.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
public abstract class Topic {
    protected Topic() {}

    /** Returns the code under test. */
    protected static Kernels kernels() {
        return Trial.current().kernels();
    }

    /** Counts one case. A negative error is as good as zero, and NaN fails. */
    protected static void measure(double error, Supplier<String> what) {
        if (!Trial.current().accepts(error)) {
            throw new AssertionError("error " + (float) error + ": " + what.get());
        }
    }

    /** Counts one case that is a whole picture. */
    protected static void measure(double error, Frame expected, Frame actual) {
        if (!Trial.current().accepts(error)) {
            throw new Mismatch("error " + (float) error + ": the pictures differ", expected, actual);
        }
    }
}
