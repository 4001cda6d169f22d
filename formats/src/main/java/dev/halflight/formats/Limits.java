package dev.halflight.formats;

/**
 * The most that a file may ask for. Start from {@link #DEFAULT}; a server that takes uploads should lower them to what
 * its heap holds.
 *
 * @param fileBytes the size of the model and the files it refers to, together; 8 GiB by default. No single file may
 *     reach 2 GiB.
 * @param triangles triangles, lines and points after instancing; 200 million by default
 * @param instances meshes placed in the scene; 2 million by default
 * @param texturePixels the pixels of all decoded images, together; 2<sup>31</sup> by default
 * @param nesting the depth of a glTF node hierarchy; 10,000 by default
 */
public record Limits(long fileBytes, long triangles, long instances, long texturePixels, int nesting) {
    public static final Limits DEFAULT = new Limits(8L << 30, 200_000_000, 2_000_000, 1L << 31, 10_000);

    public Limits {
        requirePositive("fileBytes", fileBytes);
        requirePositive("triangles", triangles);
        requirePositive("instances", instances);
        requirePositive("texturePixels", texturePixels);
        requirePositive("nesting", nesting);
    }

    public Limits withFileBytes(long fileBytes) {
        return new Limits(fileBytes, triangles, instances, texturePixels, nesting);
    }

    public Limits withTriangles(long triangles) {
        return new Limits(fileBytes, triangles, instances, texturePixels, nesting);
    }

    public Limits withInstances(long instances) {
        return new Limits(fileBytes, triangles, instances, texturePixels, nesting);
    }

    public Limits withTexturePixels(long texturePixels) {
        return new Limits(fileBytes, triangles, instances, texturePixels, nesting);
    }

    public Limits withNesting(int nesting) {
        return new Limits(fileBytes, triangles, instances, texturePixels, nesting);
    }

    private static void requirePositive(String name, long value) {
        if (value <= 0) {
            throw new IllegalArgumentException("the limit on " + name + " must be positive, but is " + value);
        }
    }
}
