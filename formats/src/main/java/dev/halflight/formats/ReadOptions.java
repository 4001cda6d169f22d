package dev.halflight.formats;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/**
 * How a model is read. Start from {@link #DEFAULT}.
 *
 * @param assetRoot a folder that a model read from a path may read in, besides its own; none by default
 * @param strict whether a missing texture or material is an error and not a warning; off by default
 * @param normals {@link Normals#AUTO} by default
 * @param maps {@link Maps#ALL} by default
 * @param scene which of a glTF file's scenes to read; null, the default, for the one that the file names
 * @param executor helps the reading thread to decode images; the common pool by default, and {@code Runnable::run} for
 *     no other thread
 */
public record ReadOptions(
        Limits limits,
        @Nullable Path assetRoot,
        boolean strict,
        Normals normals,
        Maps maps,
        @Nullable Integer scene,
        Executor executor) {
    public static final ReadOptions DEFAULT =
            new ReadOptions(Limits.DEFAULT, null, false, Normals.AUTO, Maps.ALL, null, ForkJoinPool.commonPool());

    /** Where triangles get their normals. */
    public enum Normals {
        /** From the file; otherwise by the format's rule (flat, or OBJ's smoothing groups) or a crease angle of 40°. */
        AUTO,
        /** From the file; otherwise the mean of the faces around each position, by corner angle. */
        SMOOTH,
        /** Always the face's. */
        FLAT
    }

    /** Which textures are decoded. The others are only looked for, so that missing ones are still reported. */
    public enum Maps {
        NONE,
        BASE_COLOR,
        ALL
    }

    public ReadOptions {
        Objects.requireNonNull(limits, "limits");
        Objects.requireNonNull(normals, "normals");
        Objects.requireNonNull(maps, "maps");
        Objects.requireNonNull(executor, "executor");
    }

    public ReadOptions withLimits(Limits limits) {
        return new ReadOptions(limits, assetRoot, strict, normals, maps, scene, executor);
    }

    public ReadOptions withAssetRoot(@Nullable Path assetRoot) {
        return new ReadOptions(limits, assetRoot, strict, normals, maps, scene, executor);
    }

    public ReadOptions withStrict(boolean strict) {
        return new ReadOptions(limits, assetRoot, strict, normals, maps, scene, executor);
    }

    public ReadOptions withNormals(Normals normals) {
        return new ReadOptions(limits, assetRoot, strict, normals, maps, scene, executor);
    }

    public ReadOptions withMaps(Maps maps) {
        return new ReadOptions(limits, assetRoot, strict, normals, maps, scene, executor);
    }

    public ReadOptions withScene(@Nullable Integer scene) {
        return new ReadOptions(limits, assetRoot, strict, normals, maps, scene, executor);
    }

    public ReadOptions withExecutor(Executor executor) {
        return new ReadOptions(limits, assetRoot, strict, normals, maps, scene, executor);
    }
}
