package dev.halflight.verify.harness;

import dev.halflight.verify.Outcome;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.Property;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs properties one at a time through jqwik, on one set of kernels. */
public final class Session implements AutoCloseable {
    /** How long a failure is shrunk for. */
    public static final Duration SHRINKING = Duration.ofSeconds(15);

    /** jqwik logs before every property that its database is off. The logger is kept here so that its level lasts. */
    private static final Logger JQWIK_LOG = Logger.getLogger("net.jqwik");

    private final long seed;
    private final OptionalInt tries;
    private final Path failureFolder;
    private final Duration shrinking;
    private final Kernels kernels;
    private final Launcher launcher = LauncherFactory.create();

    public Session(long seed, OptionalInt tries, Path failureFolder, Duration shrinking) {
        this(seed, tries, failureFolder, shrinking, 16);
    }

    /** Leaves out the lane counts above {@code maxLanes}. */
    public Session(long seed, OptionalInt tries, Path failureFolder, Duration shrinking, int maxLanes) {
        kernels = new Kernels(maxLanes);
        this.seed = seed;
        this.tries = tries;
        this.failureFolder = failureFolder;
        this.shrinking = shrinking;
        JQWIK_LOG.setLevel(Level.WARNING);
    }

    public static List<Method> propertiesOf(Class<?> topic) {
        return Stream.of(topic.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Property.class) || isExample(method))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
    }

    /** Returns "half lambert: is monotonic" for {@code HalfLambert.isMonotonic}. */
    public static String nameOf(Method property) {
        return (property.getDeclaringClass().getSimpleName() + ": " + property.getName())
                .replaceAll("(?<=[A-Za-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
    }

    public List<Integer> lanes() {
        return kernels.lanes();
    }

    public Outcome run(Method property) {
        String name = nameOf(property);
        Bound bound = property.getAnnotation(Bound.class);
        Trial trial = new Trial(
                kernels,
                31 * seed + name.hashCode(),
                isExample(property) ? OptionalInt.empty() : tries,
                bound == null ? 0 : bound.value(),
                shrinking);
        // jqwik neither writes a file nor prints.
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectMethod(property.getDeclaringClass(), property))
                .filters(EngineFilter.includeEngines("jqwik"))
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                .build();
        ScopedValue.where(Trial.CURRENT, trial).run(() -> launcher.execute(request));
        return trial.outcome(name, failureFolder.resolve(name.replaceAll("\\W+", "-") + "-" + seed));
    }

    @Override
    public void close() {
        kernels.close();
    }

    private static boolean isExample(Method method) {
        return method.isAnnotationPresent(Example.class);
    }
}
