package dev.halflight.viewer.cli;

import dev.halflight.frame.Frame;
import dev.halflight.viewer.options.Size;
import dev.halflight.viewer.options.Values;
import dev.halflight.viewer.stage.Engine;
import dev.halflight.viewer.stage.PictureOptions;
import dev.halflight.viewer.stage.Shot;
import dev.halflight.viewer.stage.Subject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes pictures. */
@Command(description = "Write a picture of a model, of each of many, or of the lighting showcase.")
final class RenderCommand implements Callable<Integer> {
    /** The kind of file that a batch writes. */
    enum Format {
        PNG,
        JPG
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "MODEL", description = "OBJ, glTF, GLB, STL or PLY files, or folders of them.")
    private List<Path> models = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A PNG file, a JPEG by its extension, or a folder for many models.")
    private String output = "";

    @Option(names = "--format", paramLabel = "png|jpg", description = "Of the pictures in a folder. Default: png.")
    private @Nullable Format format;

    @Mixin
    private PictureOptions picture = new PictureOptions();

    @Mixin
    private OutputOptions outputs = new OutputOptions();

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Usage.check(picture::validate);
        Usage.require(!output.isEmpty() && !output.equals("-"), "-o needs the name of a file or folder");
        Size size = picture.size(models.isEmpty());
        outputs.validate(size);
        Path out = Path.of(output);
        boolean toFolder = Files.isDirectory(out) || output.endsWith("/") || output.endsWith(File.separator);
        boolean many = models.size() > 1 || (models.size() == 1 && Files.isDirectory(models.getFirst()));
        if (!toFolder && !many) {
            Usage.require(format == null, "--format is for a folder; a file's extension decides its format");
            renderOne(models.isEmpty() ? null : models.getFirst(), size, out);
            return 0;
        }
        Usage.require(!models.isEmpty(), "-o must name a file for the showcase, such as showcase.png");
        Usage.require(
                toFolder || !output.toLowerCase(Locale.ROOT).matches(".*\\.(png|jpe?g)"),
                "-o must name a folder when there are several models");
        Usage.require(!outputs.picks(), "--pick is for one model and one output file");
        String extension = Values.text(format == null ? Format.PNG : format);
        return new Batch(picture, outputs, terminal, out, extension).run(models) ? 0 : 1;
    }

    private void renderOne(@Nullable Path model, Size size, Path out) throws IOException {
        outputs.requireWritable(out, models);
        try (Engine engine = new Engine(picture.look.engine.choice())) {
            Subject subject = picture.load(model);
            outputs.requireWritable(out, picture.inputs(subject));
            Shot shot = picture.shot(subject, size);
            picture.warnings(subject).forEach(terminal::warn);
            Frame frame = engine.render(shot, outputs.newFrame(size));
            outputs.write(frame, out);
            if (outputs.picks()) {
                terminal.data(Json.of(outputs.pick(frame, shot)));
            }
        }
    }
}
