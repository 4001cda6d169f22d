package dev.halflight.formats;

import dev.halflight.formats.gltf.GltfReader;
import dev.halflight.formats.image.TextureLoader;
import dev.halflight.formats.input.Assets;
import dev.halflight.formats.input.Budget;
import dev.halflight.formats.input.Bytes;
import dev.halflight.formats.input.FolderAssets;
import dev.halflight.formats.input.Jobs;
import dev.halflight.formats.input.SuppliedAssets;
import dev.halflight.formats.input.Warnings;
import dev.halflight.formats.model.NormalRule;
import dev.halflight.formats.model.Reading;
import dev.halflight.formats.obj.ObjReader;
import dev.halflight.formats.ply.PlyReader;
import dev.halflight.formats.stl.StlReader;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads OBJ, glTF, GLB, STL and PLY files. A model never causes a network request. Any thread may call it. */
public final class Models {
    private Models() {}

    /** Returns whether the name ends in the extension of a model format, in any case. */
    public static boolean isModel(Path file) {
        return FormatDetection.byExtension(file.toString()) != null;
    }

    /** Reads a model with the default options. */
    public static Model read(Path file) throws ReadException {
        return read(file, ReadOptions.DEFAULT);
    }

    /** Reads a model, and the files it refers to from inside its folder or the options' asset root. */
    public static Model read(Path file, ReadOptions options) throws ReadException {
        return ReadException.guard(file.toString(), () -> {
            Budget size = sizeBudget(options.limits());
            byte[] bytes = Bytes.read(file, size);
            Warnings warnings = new Warnings(options.strict());
            Assets assets = new FolderAssets(file, options.assetRoot(), size, warnings);
            return parse(bytes, String.valueOf(file.getFileName()), assets, warnings, options);
        });
    }

    /**
     * Reads a model from the rest of a stream, which stays open.
     *
     * @param name the file's name, for messages and for its extension; without one the content decides the format
     */
    public static Model read(InputStream stream, String name, Resolver resolver, ReadOptions options)
            throws ReadException {
        return ReadException.guard(name, () -> {
            Budget size = sizeBudget(options.limits());
            return parse(Bytes.read(stream, size), name, resolver, size, options);
        });
    }

    /** Like {@link #read(InputStream, String, Resolver, ReadOptions)}. The bytes are neither changed nor kept. */
    public static Model read(byte[] bytes, String name, Resolver resolver, ReadOptions options) throws ReadException {
        return ReadException.guard(name, () -> {
            Budget size = sizeBudget(options.limits());
            size.spend(bytes.length);
            return parse(bytes, name, resolver, size, options);
        });
    }

    static Budget sizeBudget(Limits limits) {
        return new Budget("bytes of files", limits.fileBytes());
    }

    static Budget pixelBudget(Limits limits) {
        return new Budget("texture pixels", limits.texturePixels());
    }

    private static Model parse(byte[] bytes, String name, Resolver resolver, Budget size, ReadOptions options) {
        return parse(bytes, name, new SuppliedAssets(resolver::open, size), new Warnings(options.strict()), options);
    }

    private static Model parse(byte[] bytes, String name, Assets assets, Warnings warnings, ReadOptions options) {
        Model.Format format = FormatDetection.of(bytes, name);
        Limits limits = options.limits();
        try (Jobs jobs = new Jobs(options.executor())) {
            Reading reading = new Reading(
                    assets,
                    new TextureLoader(
                            assets,
                            warnings,
                            jobs,
                            pixelBudget(limits),
                            options.maps() != ReadOptions.Maps.NONE,
                            options.maps() == ReadOptions.Maps.ALL),
                    warnings,
                    switch (options.normals()) {
                        case AUTO -> NormalRule.AUTO;
                        case SMOOTH -> NormalRule.SMOOTH;
                        case FLAT -> NormalRule.FLAT;
                    },
                    new Budget("triangles, lines and points", limits.triangles()),
                    new Budget("instances", limits.instances()),
                    new ArrayList<>(),
                    new ArrayList<>(),
                    new ArrayList<>());
            switch (format) {
                case OBJ -> ObjReader.read(bytes, name, reading);
                case GLTF -> GltfReader.read(bytes, options.scene(), limits.nesting(), reading);
                case STL -> StlReader.read(bytes, reading);
                case PLY -> PlyReader.read(bytes, reading);
            }
            if (reading.instances().isEmpty()) {
                warnings.add("there is nothing to draw");
            }
            List<Model.NamedCamera> cameras = new ArrayList<>();
            for (var camera : reading.cameras()) {
                cameras.add(new Model.NamedCamera(camera.getKey(), camera.getValue()));
            }
            return new Model(format, reading.instances(), reading.lights(), cameras, warnings.all(), assets.files());
        }
    }
}
