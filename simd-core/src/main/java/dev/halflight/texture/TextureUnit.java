package dev.halflight.texture;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import org.jspecify.annotations.Nullable;

/** Samples maps for one thread's batches: address, fetch, filter. It skips the stages that the last map has done. */
public final class TextureUnit {
    private final Context context;
    private final Fetch fetch;
    private @Nullable BoundMap last;
    private int lastInput;
    private int betweenLevels;

    public TextureUnit(Context context) {
        this.context = context;
        fetch = new Fetch(context);
        Footprints.VALUES.bind(context, new int[Footprints.LENGTH]);
    }

    /** Notes that the channels have changed. */
    public void startBatch() {
        last = null;
    }

    /**
     * Samples a map for {@code count} fragments.
     *
     * @param input the first of six channels: u, v, du/dx, dv/dx, du/dy, dv/dy
     * @param output the first of the channels to fill
     */
    public void sample(BoundMap map, int input, int output, int count) {
        BoundMap previous = last != null && input == lastInput && map.addressing.matches(last.addressing) ? last : null;
        if (previous == null) {
            betweenLevels = map.addressing.run(context, input, count);
        }
        Pyramid pyramid = map.pyramid();
        for (int level = 0; level < (betweenLevels == 0 ? 1 : 2); level++) {
            int fragments = level == 0 ? count : betweenLevels;
            if (previous == null || previous.pyramid() != pyramid) {
                fetch.run(pyramid, level, fragments);
            }
            map.reading.kernel(level).run(context, output * Channels.STRIDE, fragments);
        }
        last = map;
        lastInput = input;
    }
}
