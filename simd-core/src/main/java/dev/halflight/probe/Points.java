package dev.halflight.probe;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.KernelBuilder;
import java.util.function.Consumer;

/** A run of a probe's points that fits one batch, and the copying between their arrays and the channels. */
record Points(int first, int count) {
    static void inBatches(int total, Consumer<Points> body) {
        for (int first = 0; first < total; first += Channels.CAPACITY) {
            body.accept(new Points(first, Math.min(Channels.CAPACITY, total - first)));
        }
    }

    int padded() {
        return KernelBuilder.padded(count);
    }

    void put(float[] source, int width, Channels channels, int channel) {
        for (int i = 0; i < count * width; i++) {
            channels.values()[channels.startOf(channel + i % width) + i / width] = source[first * width + i];
        }
    }

    void take(float[] target, int width, Channels channels, int channel) {
        for (int i = 0; i < count * width; i++) {
            target[first * width + i] = channels.values()[channels.startOf(channel + i % width) + i / width];
        }
    }
}
