package dev.halflight.kernel;

import dev.halflight.lanes.ArrayId;
import dev.halflight.lanes.Memory;
import java.util.ArrayList;
import java.util.List;

/** What one thread runs kernels with: its arrays, and the lanes that it wants. */
public final class Context extends Memory {
    final int lanes;
    final boolean startsScalar;
    /** The skewed arrays that have been bound. */
    final List<ArrayId> skewed = new ArrayList<>();

    /** The {@link System#nanoTime} from which a kernel may next try its vector form. */
    long nextTrialAt;

    int callsToNextCheck;
    boolean ranScalar;

    /** With {@code startsScalar}, each kernel runs on one lane until its vector form has proved faster. */
    public Context(int lanes, boolean startsScalar) {
        this.lanes = lanes;
        this.startsScalar = startsScalar && lanes > 1;
        Compaction.bind(this);
    }

    public int lanes() {
        return lanes;
    }

    void noteBound(ArrayId array) {
        if (array.isSkewed() && !skewed.contains(array)) {
            skewed.add(array);
        }
    }

    /** Starts a frame in which no vector form is tried before the given {@link System#nanoTime}. */
    public void startFrame(long firstTrialAt) {
        nextTrialAt = firstTrialAt;
        ranScalar = false;
    }

    /** Returns whether every kernel of this frame has run on the wanted lanes. */
    public boolean isWarm() {
        return !ranScalar;
    }
}
