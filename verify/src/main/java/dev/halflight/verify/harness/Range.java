package dev.halflight.verify.harness;

import java.util.Arrays;

/** The least and greatest of several answers, each a few numbers. Anything between them is as right as they are. */
public final class Range {
    private double[] least = {};
    private double[] greatest = {};

    public Range add(double... answer) {
        if (least.length == 0) {
            least = answer.clone();
            greatest = answer.clone();
        }
        for (int i = 0; i < answer.length; i++) {
            least[i] = Math.min(least[i], answer[i]);
            greatest[i] = Math.max(greatest[i], answer[i]);
        }
        return this;
    }

    /** Returns how far outside the range the farthest of these numbers lies; NaN if one is. */
    public double distanceTo(double... answer) {
        double distance = 0;
        for (int i = 0; i < answer.length; i++) {
            if (!(answer[i] >= least[i] && answer[i] <= greatest[i])) {
                distance = Math.max(distance, Math.max(least[i] - answer[i], answer[i] - greatest[i]));
            }
        }
        return distance;
    }

    @Override
    public String toString() {
        return Arrays.toString(least) + " to " + Arrays.toString(greatest);
    }
}
