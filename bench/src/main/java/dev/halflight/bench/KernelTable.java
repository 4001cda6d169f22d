package dev.halflight.bench;

import dev.halflight.bench.kernels.LightingBenchmark;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs {@link LightingBenchmark} and sets its results side by side. JMH's own report goes to stderr. */
@Command(name = "kernels", description = "Times the lighting kernels alone with JMH, at 8 lanes against scalar.")
final class KernelTable implements Callable<Integer> {
    @Option(names = "--model", split = ",", paramLabel = "NAME", description = "Only these constants of Shading.")
    private String[] models = {};

    @Override
    public Integer call() throws RunnerException {
        Map<String, Double> scalar = new LinkedHashMap<>();
        Map<String, Double> vector = new LinkedHashMap<>();
        double byHand = Double.NaN;
        for (RunResult result :
                new Runner(options(), OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL)).run()) {
            double nanos = result.getPrimaryResult().getStatistics().getPercentile(50);
            String model = result.getParams().getParam("model");
            if (model == null) {
                byHand = nanos;
            } else {
                (result.getParams().getParam("lanes").equals("1") ? scalar : vector).put(model, nanos);
            }
        }
        Table.start(
                "Median nanoseconds to light a pixel with one light.", "Model", "Code", "Scalar", "8 lanes", "Speed");
        scalar.forEach((model, nanos) -> print(model, "emitted", nanos, Objects.requireNonNull(vector.get(model))));
        if (scalar.containsKey("BLINN_PHONG")) {
            print("BLINN_PHONG", "8 lanes written by hand", scalar.get("BLINN_PHONG"), byHand);
        }
        return 0;
    }

    private Options options() {
        OptionsBuilder options = new OptionsBuilder();
        if (models.length > 0) {
            options.param("model", models);
        }
        return options.include(LightingBenchmark.class.getName())
                .shouldFailOnError(true)
                .build();
    }

    private static void print(String model, String code, double scalar, double vector) {
        String name = model.toLowerCase(Locale.ROOT).replace('_', '-');
        Table.row(name, code, Table.figure(scalar), Table.figure(vector), Table.ratio(scalar / vector));
    }
}
