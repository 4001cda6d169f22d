package dev.halflight.reference.texture;

import dev.halflight.reference.math.Rgba;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Sampler.Mipmaps;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Samples textures through mipmaps (Williams, "Pyramidal parametrics", 1983), which it builds on first use. */
public final class Textures {
    private record Key(Texture texture, boolean decode) {}

    private final ColorSpace space;
    private final Map<Key, List<Level>> pyramids = new ConcurrentHashMap<>();

    public Textures(ColorSpace space) {
        this.space = space;
    }

    /** Samples a map whose texels are sRGB colours if {@code srgb}, and otherwise plain numbers. */
    public Rgba sample(TextureMap map, boolean srgb, Footprint onMesh) {
        Texture texture = map.texture();
        Sampler sampler = map.sampler();
        boolean decode = srgb && space == ColorSpace.LINEAR;
        Footprint footprint = onMesh.transformed(map.textureFromUv());
        double detail = footprint.levelOfDetail(texture.width(), texture.height());
        if (!(detail > 0)) {
            return Level.of(texture, decode).sample(footprint.uv(), sampler.magnify(), sampler);
        }
        if (sampler.mipmaps() == Mipmaps.NONE) {
            return Level.of(texture, decode).sample(footprint.uv(), sampler.minify(), sampler);
        }
        List<Level> pyramid = pyramids.computeIfAbsent(new Key(texture, decode), Textures::pyramid);
        double level =
                Math.min(sampler.mipmaps() == Mipmaps.NEAREST ? Math.floor(detail + 0.5) : detail, pyramid.size() - 1);
        Rgba fine = pyramid.get((int) level).sample(footprint.uv(), sampler.minify(), sampler);
        Rgba coarse = pyramid.get((int) Math.ceil(level)).sample(footprint.uv(), sampler.minify(), sampler);
        return fine.mix(coarse, level - Math.floor(level));
    }

    private static List<Level> pyramid(Key key) {
        List<Level> levels = new ArrayList<>(List.of(Level.of(key.texture(), key.decode())));
        while (levels.getLast().width() > 1 || levels.getLast().height() > 1) {
            levels.add(levels.getLast().halved());
        }
        return levels;
    }
}
