package dev.halflight.texture;

import dev.halflight.scene.TextureMap;
import org.jspecify.annotations.Nullable;

/** A texture map made ready for one kind of reading. */
public final class BoundMap {
    final Addressing addressing;
    final Reading reading;

    private final TextureMap map;
    private volatile @Nullable Pyramid pyramid;

    public BoundMap(TextureMap map, Reading reading) {
        this.map = map;
        this.reading = reading;
        addressing = new Addressing(map);
    }

    /** Builds the mipmaps now, which otherwise the first sample does. */
    public void prepare() {
        pyramid();
    }

    Pyramid pyramid() {
        Pyramid built = pyramid;
        if (built == null) {
            built = Pyramid.of(map.texture().data(), reading.format, map.sampler());
            pyramid = built;
        }
        return built;
    }
}
