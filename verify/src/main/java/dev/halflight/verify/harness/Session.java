package dev.halflight.verify.harness;

import dev.halflight.frame.Frame;
import dev.halflight.reference.PictureDifference;
import dev.halflight.verify.Outcome;
import dev.halflight.verify.Outcome.Status;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.Example;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs properties one at a time through jqwik, and turns what happens into outcomes. */
public final class Session implements AutoCloseable {
    private static final ScopedValue<Session> CURRENT = ScopedValue.newInstance();
    private static final int DIFFERENCE_GAIN = 16;

    // jqwik neither prints nor writes a file, and the generators bring their own edge cases.
    private static final Map<String, String> JQWIK = Map.of(
            "jqwik.database", "",
            "jqwik.reporting.usejunitplatform", "true",
            "jqwik.edgecases.default", "NONE",
            "jqwik.generation.default", "RANDOMIZED");

    private final long seed;
    private final OptionalInt tries;
    private final Path failureFolder;
    private final Kernels kernels = new Kernels();
    private final Launcher launcher = LauncherFactory.create();
    private Gauge gauge = new Gauge(0);
    private @Nullable PropertyExecutionResult result;

    public Session(long seed, OptionalInt tries, Path failureFolder) {
        this.seed = seed;
        this.tries = tries;
        this.failureFolder = failureFolder;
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
        Bound bound = property.getAnnotation(Bound.class);
        gauge = new Gauge(bound == null ? 0 : bound.value());
        result = null;
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectMethod(property.getDeclaringClass(), property))
                .filters(EngineFilter.includeEngines("jqwik"))
                .configurationParameters(JQWIK)
                .build();
        ScopedValue.where(CURRENT, this).run(() -> launcher.execute(request));
        return outcome(nameOf(property));
    }

    @Override
    public void close() {
        kernels.close();
    }

    static Session current() {
        return CURRENT.orElseThrow(() -> new IllegalStateException("properties run only through a Suite"));
    }

    Kernels kernels() {
        return kernels;
    }

    Gauge gauge() {
        return gauge;
    }

    PropertyExecutionResult execute(PropertyLifecycleContext context, PropertyExecutor property) {
        Method method = context.targetMethod();
        context.attributes().setSeed(Long.toString(31 * seed + nameOf(method).hashCode()));
        if (tries.isPresent() && !isExample(method)) {
            context.attributes().setTries(tries.getAsInt());
        }
        result = property.execute();
        return result;
    }

    private static boolean isExample(Method method) {
        return method.isAnnotationPresent(Example.class);
    }

    private Outcome outcome(String name) {
        if (result == null) {
            return outcome(name, Status.FAILED, "jqwik did not run this property");
        }
        return switch (result.status()) {
            case SUCCESSFUL -> outcome(name, Status.PASSED, "");
            case ABORTED ->
                outcome(
                        name,
                        Status.SKIPPED,
                        "" + result.throwable().orElseThrow().getMessage());
            case FAILED -> outcome(name, Status.FAILED, explain(name, result));
        };
    }

    private Outcome outcome(String name, Status status, String detail) {
        return new Outcome(name, status, gauge.cases, gauge.worst, gauge.bound, detail);
    }

    private String explain(String name, PropertyExecutionResult failure) {
        Throwable cause = failure.throwable().orElseThrow();
        StringBuilder text = new StringBuilder(Description.of(cause));
        for (Object input : failure.falsifiedParameters().orElse(List.of())) {
            text.append("\nshrunk input: ").append(Description.of(input));
        }
        if (cause instanceof Gauge.Exceeded exceeded && !exceeded.pictures.isEmpty()) {
            text.append('\n').append(save(name, exceeded.pictures.get(0), exceeded.pictures.get(1)));
        }
        return text.toString();
    }

    private String save(String name, Frame expected, Frame actual) {
        Path folder = failureFolder.resolve(name.replaceAll("\\W+", "-") + "-" + seed);
        try {
            Files.createDirectories(folder);
            write(expected, folder.resolve("expected.png"));
            write(actual, folder.resolve("actual.png"));
            write(PictureDifference.amplified(expected, actual, DIFFERENCE_GAIN), folder.resolve("difference.png"));
            return "pictures: " + folder;
        } catch (IOException e) {
            return "the pictures could not be written: " + e;
        }
    }

    private static void write(Frame frame, Path path) throws IOException {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, frame.width(), frame.height(), frame.pixels(), 0, frame.width());
        ImageIO.write(image, "png", path.toFile());
    }
}
