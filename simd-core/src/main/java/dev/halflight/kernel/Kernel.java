package dev.halflight.kernel;

import dev.halflight.lanes.Compiled;
import dev.halflight.lanes.Emitter;
import dev.halflight.lanes.Listing;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A loop described once and emitted on demand for 8, 4 or 1 lanes, all with the same results.
 *
 * <p>Vector code is about a hundred times slower than scalar code until C2 has compiled it. So where the context
 * allows, a kernel runs scalar and gives a bounded share of its real calls to the vector form, which makes that hot,
 * until the vector form keeps winning. Threads race on the tallies, which can only delay or hasten the switch.
 */
public final class Kernel {
    private static final int WINS_TO_SWITCH = 8;
    /** After a trial, its thread runs no other for this many times its length. */
    private static final int REST_PER_TRIAL = 2;
    /** Once C2 has been asked for, a lost trial only shows that it is not done, and the kernel waits this much longer. */
    private static final int REST_WHILE_COMPILING = 60;

    private static final long HEAT_INTERVAL_NANOS = 500_000;

    private final String name;
    private final Consumer<KernelBuilder> definition;
    private final @Nullable Form[] forms = new Form[KernelBuilder.BLOCK + 1];
    private float scalarNanosPerItem;
    private boolean lastWasScalar;

    /** The kernel for one lane count. */
    private static final class Form {
        /** Enough real calls to give the JIT a profile. */
        private static final int YOUNG_CALLS = 64;
        /** With these, the young calls pass HotSpot's 5,000 at which C2 takes a method. */
        private static final int EMPTY_CALLS = 100;

        final Compiled code;
        int calls;
        int wins;
        long nextTrialAt = System.nanoTime();
        long nextHeatAt = nextTrialAt;

        Form(Compiled code) {
            this.code = code;
        }

        int run(Context context, int first, int count) {
            if (isYoung()) {
                calls++;
                heat(context);
            }
            return code.run(context, first, count);
        }

        boolean isYoung() {
            return calls < YOUNG_CALLS;
        }

        /** The JIT counts calls, so empty ones get a method compiled after far less slow work, and only once. */
        void heat(Context context) {
            for (int i = 0; i < EMPTY_CALLS; i++) {
                code.run(context, 0, -1);
            }
        }
    }

    /** Defines a kernel. Its {@code count} argument should grow with its work, for timings to be comparable. */
    public Kernel(String name, Consumer<KernelBuilder> definition) {
        this.name = name;
        this.definition = definition;
    }

    public int run(Context context, int first, int count) {
        Form form = forms[context.lanes];
        if (context.startsScalar && (form == null || form.wins < WINS_TO_SWITCH)) {
            return runCold(context, form, first, count);
        }
        return (form != null ? form : emit(context.lanes)).run(context, first, count);
    }

    /** Returns the kernel's statements as text. */
    public String listing(int lanes) {
        return Listing.of(describe(lanes).statements());
    }

    private int runCold(Context context, @Nullable Form vector, int first, int count) {
        context.ranScalar = true;
        long now = System.nanoTime();
        boolean isTrial =
                lastWasScalar && now - context.nextTrialAt >= 0 && (vector == null || now - vector.nextTrialAt >= 0);
        lastWasScalar = !isTrial;
        if (vector != null && !vector.isYoung() && now - vector.nextHeatAt >= 0) {
            // HotSpot drops a method from its queue unless it is still being called.
            vector.nextHeatAt = now + HEAT_INTERVAL_NANOS;
            vector.heat(context);
        }
        Form form = form(isTrial ? context.lanes : 1);
        long start = System.nanoTime();
        int result = form.run(context, first, count);
        long elapsed = System.nanoTime() - start;
        float nanosPerItem = elapsed / (count + 1f);
        if (isTrial) {
            // Vectors need only come close: on tiny calls they cannot win, and uncompiled they lose by far more.
            boolean won = nanosPerItem < 1.5f * scalarNanosPerItem;
            form.wins = won || form.wins >= WINS_TO_SWITCH ? form.wins + 1 : Math.max(0, form.wins - 2);
            form.nextTrialAt = won || form.isYoung() ? start : start + REST_WHILE_COMPILING * elapsed;
            context.nextTrialAt = start + (1 + REST_PER_TRIAL) * elapsed;
        } else {
            // A running mean that a pause of the thread cannot lift far.
            float usual = scalarNanosPerItem == 0 ? nanosPerItem : scalarNanosPerItem;
            scalarNanosPerItem = 0.75f * usual + 0.25f * Math.min(nanosPerItem, 2 * usual);
        }
        return result;
    }

    private Form form(int lanes) {
        Form form = forms[lanes];
        return form != null ? form : emit(lanes);
    }

    private synchronized Form emit(int lanes) {
        Form form = forms[lanes];
        if (form == null) {
            form = new Form(Emitter.compile(name, describe(lanes).statements(), lanes));
            forms[lanes] = form;
        }
        return form;
    }

    private KernelBuilder describe(int lanes) {
        KernelBuilder builder = new KernelBuilder(lanes);
        definition.accept(builder);
        return builder;
    }
}
