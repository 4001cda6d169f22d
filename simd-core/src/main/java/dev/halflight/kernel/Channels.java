package dev.halflight.kernel;

import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import java.util.Arrays;

/** The numbered arrays, an element for each fragment of a batch, through which the stages of shading pass values. */
public final class Channels {
    /** The most fragments in a batch. */
    public static final int CAPACITY = 128 * KernelBuilder.BLOCK;
    /**
     * The distance between channels. With a cache line more than 8 KB, a fragment's channels fall in different cache sets.
     * It leaves room for the skew too.
     */
    public static final int STRIDE = CAPACITY + Alignment.SLACK;

    public static final Floats VALUES = Floats.skewed("channels");

    private final Context context;
    private float[] values = new float[0];

    public Channels(Context context) {
        this.context = context;
    }

    /** Returns the array that holds at least {@code count} channels. */
    public float[] reserve(int count) {
        if (values.length < count * STRIDE) {
            values = VALUES.bind(context, Arrays.copyOf(values, count * STRIDE));
        }
        return values;
    }

    public float[] values() {
        return values;
    }

    /** Returns where a channel starts in {@link #values}. */
    public int startOf(int channel) {
        return context.skews[VALUES.id().index()] + channel * STRIDE;
    }

    public static Lanes load(int channel, IntLanes at) {
        return VALUES.load(at.add(channel * STRIDE));
    }

    public static Vec3 load3(int channel, IntLanes at) {
        return Vec3.of(i -> load(channel + i, at));
    }

    public static void store(KernelBuilder k, int channel, IntLanes at, Lanes value) {
        k.store(VALUES, at.add(channel * STRIDE), value);
    }

    public static void store(KernelBuilder k, int channel, IntLanes at, Vec3 value) {
        for (int i = 0; i < 3; i++) {
            k.let(value.get(i));
        }
        for (int i = 0; i < 3; i++) {
            store(k, channel + i, at, value.get(i));
        }
    }
}
