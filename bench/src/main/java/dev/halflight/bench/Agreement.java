package dev.halflight.bench;

import dev.halflight.bench.workload.Workload;
import dev.halflight.frame.Frame;
import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.PictureDifference;

/** The PSNR of two pictures over the pixels that either covers, and the least with which a row counts. */
record Agreement(double decibels, int least) {
    static Agreement of(Frame one, Frame other, RenderSettings settings) {
        PictureDifference difference = PictureDifference.between(one, other, Workload.BACKGROUND);
        // Two empty pictures would agree perfectly.
        double decibels = difference.covered() == 0 ? 0 : difference.psnr();
        return new Agreement(decibels, settings.samples() > 1 || settings.shadows() ? 30 : 40);
    }

    boolean holds() {
        return decibels >= least;
    }

    @Override
    public String toString() {
        return Table.figure(decibels) + (holds() ? "" : " (under " + least + ": does not count)");
    }
}
