package dev.halflight.verify.harness;

import java.util.List;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;

/** Connects jqwik to the current {@link Trial}, since it has no setting for a whole run's seed or tries. */
public final class Harness implements AroundPropertyHook, AroundTryHook {
    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        return Trial.current().aroundProperty(context.attributes(), property);
    }

    @Override
    public TryExecutionResult aroundTry(TryLifecycleContext context, TryExecutor oneTry, List<Object> inputs) {
        return Trial.current().aroundTry(oneTry, inputs);
    }
}
