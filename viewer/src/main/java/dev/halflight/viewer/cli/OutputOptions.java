package dev.halflight.viewer.cli;

import dev.halflight.formats.Images;
import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.stage.Failure;
import dev.halflight.viewer.stage.Shot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What is kept of a frame. */
final class OutputOptions {
    @Option(
            names = "--outputs",
            split = ",",
            paramLabel = "depth|normal|id",
            description = "Also write NAME.depth.pfm, NAME.normal.png or NAME.id.png.")
    private List<ExtraOutput> extras = new ArrayList<>();

    @Option(names = "--pick", paramLabel = "x,y", description = "Print what this pixel shows, as JSON.")
    private @Nullable Vector2fc pick;

    void validate(Size size) {
        Usage.require(
                pick == null || (pick.x() >= 0 && pick.x() < size.width() && pick.y() >= 0 && pick.y() < size.height()),
                "--pick must name a pixel of the " + size + " picture, counted from 0,0 at the top left");
    }

    Frame newFrame(Size size) {
        Output[] outputs = picks()
                ? Output.values()
                : extras.stream().map(each -> each.source).toArray(Output[]::new);
        return Frame.of(size.width(), size.height(), outputs);
    }

    /** Returns the picture and the files beside it. */
    List<Path> files(Path picture) {
        return Stream.concat(Stream.of(picture), extras.stream().distinct().map(each -> each.beside(picture)))
                .toList();
    }

    /** Fails if writing the picture would replace one of the inputs, under any name, or cannot succeed. */
    void requireWritable(Path picture, List<Path> inputs) throws IOException {
        for (Path file : files(picture)) {
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || Files.isDirectory(file)) {
                throw new Failure(file + ": is a folder");
            }
            if (!Files.isDirectory(folder)) {
                throw new Failure(file + ": there is no folder " + folder);
            }
            for (Path input : inputs) {
                if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                    throw new Failure(file + ": is one of the inputs, so it was not overwritten");
                }
            }
        }
    }

    /** Writes the picture last, so that it is replaced only if all else succeeded. */
    void write(Frame frame, Path picture) throws IOException {
        for (ExtraOutput extra : extras) {
            Images.write(frame, extra.source, extra.beside(picture));
        }
        Images.write(frame, picture);
    }

    boolean picks() {
        return pick != null;
    }

    Map<String, @Nullable Object> pick(Frame frame, Shot shot) {
        Map<String, @Nullable Object> seen = new LinkedHashMap<>();
        if (pick != null) {
            int x = (int) pick.x();
            int y = (int) pick.y();
            int at = y * frame.width() + x;
            seen.put("x", x);
            seen.put("y", y);
            seen.put("color", "#%08x".formatted(Integer.rotateLeft(frame.argb(x, y), 8)));
            seen.put("instance", null);
            frame.pick(x, y).ifPresent(id -> {
                float[] normals = frame.normals();
                seen.put("instance", id);
                seen.put("material", shot.scene().instances().get(id).material().name());
                seen.put("depth", frame.depths()[at]);
                seen.put("normal", List.of(normals[3 * at], normals[3 * at + 1], normals[3 * at + 2]));
            });
        }
        return seen;
    }
}
