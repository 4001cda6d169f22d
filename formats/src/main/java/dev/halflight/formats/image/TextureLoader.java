package dev.halflight.formats.image;

import dev.halflight.formats.input.Assets;
import dev.halflight.formats.input.Assets.Asset;
import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.Budget;
import dev.halflight.formats.input.Jobs;
import dev.halflight.formats.input.Warnings;
import dev.halflight.scene.Texture;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes one model's images while its reader goes on: each once, and only if the caller wants that kind of map. */
public final class TextureLoader {
    /** What a material uses an image for. */
    public enum Use {
        BASE_COLOR,
        OTHER
    }

    /** An image that may still be decoding. */
    public interface Pending {
        Pending NONE = () -> null;

        /** Waits for it. Returns null if it is missing, unwanted or in an unknown format. */
        @Nullable
        Texture get();
    }

    private final Assets assets;
    private final Warnings warnings;
    private final Jobs jobs;
    private final Budget pixels;
    private final ImageDecoder decoder;
    private final boolean wantsBaseColor;
    private final boolean wantsOthers;
    private final Map<Object, Pending> started = new HashMap<>();

    public TextureLoader(
            Assets assets, Warnings warnings, Jobs jobs, Budget pixels, boolean wantsBaseColor, boolean wantsOthers) {
        this.assets = assets;
        this.warnings = warnings;
        this.jobs = jobs;
        this.pixels = pixels;
        decoder = new ImageDecoder(pixels);
        this.wantsBaseColor = wantsBaseColor;
        this.wantsOthers = wantsOthers;
    }

    /** Starts on a file that was looked for by {@code name}, or reports that it was not found. */
    public Pending start(@Nullable Asset file, String name, Use use) {
        if (file == null) {
            warnings.missing(assets.notFound("texture", name));
            return Pending.NONE;
        }
        return start(file, "texture " + BadInput.quote(name), use, () -> Assets.read(file, name));
    }

    /** Starts on the image that {@code key} identifies; {@code bytes} is called on this thread, if at all. */
    public Pending start(Object key, String place, Use use, Supplier<byte[]> bytes) {
        if (!(use == Use.BASE_COLOR ? wantsBaseColor : wantsOthers)) {
            return Pending.NONE;
        }
        return started.computeIfAbsent(key, _ -> {
            byte[] encoded = bytes.get();
            Future<Optional<Texture>> job = jobs.start(() -> Optional.ofNullable(decoder.decode(encoded)));
            return () -> finish(job, place);
        });
    }

    /** Counts a texture that a reader makes from others against the limit. */
    public void spendPixels(long count) {
        pixels.spend(count);
    }

    private @Nullable Texture finish(Future<Optional<Texture>> job, String place) {
        Optional<Texture> texture;
        try {
            texture = jobs.finish(job);
        } catch (BadInput e) {
            throw e.inside(place);
        }
        if (texture.isEmpty()) {
            warnings.missing(place + " is left out: it is not " + ImageDecoder.KNOWN_FORMATS);
        }
        return texture.orElse(null);
    }
}
