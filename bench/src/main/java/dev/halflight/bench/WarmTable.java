package dev.halflight.bench;

import dev.halflight.bench.gl.GlScene;
import dev.halflight.bench.workload.Subject;
import dev.halflight.bench.workload.Variant;
import dev.halflight.bench.workload.Variant.Kind;
import dev.halflight.bench.workload.Workload;
import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.reference.ReferenceRenderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Measures and prints the rows that the options select. */
final class WarmTable implements AutoCloseable {
    private final Bench options;
    private final Embedder halflight;
    private final Map<Subject, Workload> loaded = new EnumMap<>(Subject.class);
    private boolean allAgree = true;

    WarmTable(Bench options) {
        this.options = options;
        halflight = new Embedder(Duration.ofMillis(options.brief ? 250 : 500));
    }

    /** Returns whether all the pictures agreed. */
    boolean print() throws IOException {
        if (!options.reference) {
            System.out.println("Halflight: "
                    + halflight.renderer(options.threads).laneChoice().reason());
        }
        if (options.isTimed()) {
            drawOtherScenes();
        }
        if (options.alone) {
            printAlone(options.variants(Kind.SPEED));
        } else {
            printAgainstLlvmpipe();
        }
        if (options.isTimed()) {
            printCosts(options.variants(Kind.COST));
        }
        return allAgree;
    }

    /** Leaves the JIT with the mixed profile of an application that has used every feature. */
    private void drawOtherScenes() {
        for (Variant variant : Variant.ALL) {
            if (!variant.equals(Variant.TRIANGLES)) {
                Workload other = workload(variant, Subject.BUBBLES).withSize(320, 180);
                Workload textured = workload(variant, Subject.PANES).withSize(320, 180);
                Frame target = other.newFrame();
                for (int frame = 0; frame < 2; frame++) {
                    halflight.draw(other, frame, target);
                    halflight.draw(textured, frame, target);
                }
            }
        }
    }

    private void printAgainstLlvmpipe() throws IOException {
        List<Variant> timed = options.isTimed() ? options.variants(Kind.SPEED) : List.of();
        List<Variant> untimed =
                options.isTimed() ? options.variants(Kind.AGREEMENT) : options.variants(Kind.SPEED, Kind.AGREEMENT);
        try (Peer peer = new Peer(options.threads)) {
            System.out.println("Peer: " + peer.describe());
            if (!timed.isEmpty()) {
                String title = "Median milliseconds a frame; * marks a time with a depth pre-pass.";
                Table.start(title, "Variant", "Scene", "Halflight", "llvmpipe", "Speed", "PSNR, dB");
            }
            for (Variant variant : timed) {
                printSpeeds(variant, peer);
            }
            if (!untimed.isEmpty()) {
                Table.start("Agreement with llvmpipe over covered pixels.", "Variant", "Scene", "PSNR, dB");
            }
            for (Variant variant : untimed) {
                for (Subject subject : options.subjects(variant)) {
                    Workload workload = workload(variant, subject);
                    try (GlScene scene = peer.prepare(workload)) {
                        Agreement agreement = compare(variant, subject, workload, scene, false);
                        Table.row(variant.name(), subject.toString(), agreement.toString());
                    }
                }
            }
        }
    }

    private void printSpeeds(Variant variant, Peer peer) throws IOException {
        List<Double> counted = new ArrayList<>();
        for (Subject subject : options.subjects(variant)) {
            Workload workload = workload(variant, subject);
            try (GlScene scene = peer.prepare(workload)) {
                Peer.Times times = Peer.race(halflight.warmedUp(workload), scene, budget(variant));
                Agreement agreement = compare(variant, subject, workload, scene, times.prePass());
                double speed = times.llvmpipe() / times.halflight();
                if (agreement.holds()) {
                    counted.add(speed);
                }
                Table.row(
                        variant.name(),
                        subject.toString(),
                        Table.figure(times.halflight()),
                        Table.figure(times.llvmpipe()) + (times.prePass() ? "*" : ""),
                        Table.ratio(speed),
                        agreement.toString());
            }
        }
        if (counted.size() > 1) {
            Table.row(variant.name(), meanOf(counted), "", "", bold(Table.ratio(Table.geometricMean(counted))), "");
        }
    }

    private Agreement compare(Variant variant, Subject subject, Workload workload, GlScene scene, boolean prePass)
            throws IOException {
        scene.draw(0, prePass);
        Frame theirs = scene.picture();
        Frame ours = options.reference
                ? ReferenceRenderer.render(
                        workload.sceneAt(0), workload.cameraAt(0), workload.settings(), workload.newFrame())
                : halflight.draw(workload, 0, workload.newFrame());
        Path folder = options.pictures;
        if (folder != null) {
            String row = variant.name() + "-" + subject;
            Images.write(ours, Files.createDirectories(folder).resolve(row + "-halflight.png"));
            Images.write(theirs, folder.resolve(row + "-llvmpipe.png"));
        }
        Agreement agreement = Agreement.of(ours, theirs, workload.settings());
        allAgree &= agreement.holds();
        return agreement;
    }

    private void printAlone(List<Variant> variants) {
        if (!variants.isEmpty()) {
            Table.start("Median milliseconds a frame.", "Variant", "Scene", "Halflight");
        }
        for (Variant variant : variants) {
            List<Double> times = new ArrayList<>();
            for (Subject subject : options.subjects(variant)) {
                IntConsumer runner = halflight.warmedUp(workload(variant, subject));
                times.add(Race.medians(List.of(runner), budget(variant).dividedBy(2))[0]);
                Table.row(variant.name(), subject.toString(), Table.figure(times.getLast()));
            }
            if (times.size() > 1) {
                Table.row(variant.name(), meanOf(times), bold(Table.figure(Table.geometricMean(times))));
            }
        }
    }

    private void printCosts(List<Variant> variants) {
        if (!variants.isEmpty()) {
            String title = "Halflight against its own headline frame of the same scene, in median milliseconds.";
            Table.start(title, "Variant", "Scene", "Headline", "Variant", "Cost");
        }
        for (Variant variant : variants) {
            List<Double> costs = new ArrayList<>();
            for (Subject subject : options.subjects(variant)) {
                List<IntConsumer> runners = List.of(
                        halflight.warmedUp(workload(Variant.HEADLINE, subject)),
                        halflight.warmedUp(workload(variant, subject)));
                double[] medians = Race.medians(runners, budget(variant).dividedBy(2));
                costs.add(medians[1] / medians[0]);
                Table.row(
                        variant.name(),
                        subject.toString(),
                        Table.figure(medians[0]),
                        Table.figure(medians[1]),
                        Table.ratio(costs.getLast()));
            }
            if (costs.size() > 1) {
                Table.row(variant.name(), meanOf(costs), "", "", bold(Table.ratio(Table.geometricMean(costs))));
            }
        }
        if (variants.contains(Variant.TRIANGLES)) {
            System.out.println("\n" + HeapUse.describe(() -> workload(Variant.TRIANGLES, Subject.BALL)));
        }
    }

    private Workload workload(Variant variant, Subject subject) {
        return variant.change()
                .apply(loaded.computeIfAbsent(subject, _ -> subject.load(options.models, options.threads)));
    }

    private Duration budget(Variant variant) {
        return Duration.ofMillis(options.brief ? 500 : variant.equals(Variant.HEADLINE) ? 3500 : 1500);
    }

    private static String meanOf(List<Double> rows) {
        return bold("geometric mean of " + rows.size());
    }

    private static String bold(String text) {
        return "**" + text + "**";
    }

    @Override
    public void close() {
        halflight.close();
    }
}
