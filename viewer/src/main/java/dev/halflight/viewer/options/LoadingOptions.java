package dev.halflight.viewer.options;

import dev.halflight.formats.Images;
import dev.halflight.formats.Limits;
import dev.halflight.formats.ReadOptions;
import dev.halflight.scene.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options behind {@link ReadOptions}. */
public final class LoadingOptions {
    @Option(
            names = "--normals",
            paramLabel = "auto|smooth|flat",
            description = "Where the file has none, auto keeps creases and smooth does not; flat uses each face's.")
    public ReadOptions.Normals normals = ReadOptions.Normals.AUTO;

    @Option(names = "--scene", paramLabel = "N", description = "One of a glTF file's scenes; the first is 0.")
    private @Nullable Integer scene;

    @Option(
            names = "--asset-root",
            paramLabel = "FOLDER",
            description = "Let models read here, besides their own folder.")
    private @Nullable Path assetRoot;

    @Option(names = "--strict", description = "Make a missing texture or material an error.")
    private boolean strict;

    @Option(names = "--max-triangles", paramLabel = "N", description = "Refuse more, counted after instancing.")
    private long maxTriangles = Limits.DEFAULT.triangles();

    @Option(names = "--max-instances", paramLabel = "N", description = "Refuse more placed meshes.")
    private long maxInstances = Limits.DEFAULT.instances();

    @Option(names = "--max-texture-pixels", paramLabel = "N", description = "Refuse more, in all of a model's images.")
    private long maxTexturePixels = Limits.DEFAULT.texturePixels();

    @Option(names = "--max-file-bytes", paramLabel = "N", description = "Refuse more, in a model and its files.")
    private long maxFileBytes = Limits.DEFAULT.fileBytes();

    @Option(names = "--max-nesting", paramLabel = "N", description = "Refuse a deeper node hierarchy.")
    private int maxNesting = Limits.DEFAULT.nesting();

    public ReadOptions readOptions() {
        return ReadOptions.DEFAULT
                .withLimits(new Limits(maxFileBytes, maxTriangles, maxInstances, maxTexturePixels, maxNesting))
                .withNormals(normals)
                .withScene(scene)
                .withAssetRoot(assetRoot)
                .withStrict(strict);
    }

    public Texture readTexture(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Images.read(in, file.toString(), readOptions().limits());
        }
    }
}
