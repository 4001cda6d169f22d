package dev.halflight.kernel;

import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import java.util.Arrays;

/** The numbered arrays, an element for each fragment of a batch, through which the stages of shading pass values. */
public final class Channels {
    /** The most fragments in a batch. */
    public static final int CAPACITY = 128 * KernelBuilder.BLOCK;
    /**
     * The distance between channels: a cache line short of 8 KB. Each channel then falls in a cache set of its own, and
     * a store to a later channel never looks like the load of a later fragment, which would have to wait for it.
     */
    public static final int STRIDE = 2064;

    public static final Floats VALUES = Floats.named("channels");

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
