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
    private static final int WINS_TO_SWITCH = 12;
    /** After a trial, the thread runs no other for this many times its length. */
    private static final int REST_PER_TRIAL = 2;

    private final String name;
    private final Consumer<KernelBuilder> definition;
    private final @Nullable Form[] forms = new Form[KernelBuilder.BLOCK + 1];
    private float scalarNanosPerItem;
    private boolean lastWasScalar;

    private static final class Form {
        final Compiled code;
        int wins;

        Form(Compiled code) {
            this.code = code;
        }
    }

    /** Defines a kernel. Its {@code count} argument should grow with its work, for timings to be comparable. */
    public Kernel(String name, Consumer<KernelBuilder> definition) {
        this.name = name;
        this.definition = definition;
    }

    public int run(Context context, int first, int count) {
        Form form = forms[context.lanes];
        if (form != null && (form.wins >= WINS_TO_SWITCH || !context.startsScalar)) {
            return form.code.run(context, first, count);
        }
        return context.startsScalar
                ? runCold(context, first, count)
                : form(context.lanes).code.run(context, first, count);
    }

    /** Returns the kernel's statements as text. */
    public String listing(int lanes) {
        return Listing.of(describe(lanes).statements());
    }

    private int runCold(Context context, int first, int count) {
        context.ranScalar = true;
        long start = System.nanoTime();
        boolean trial = lastWasScalar && start - context.nextTrialAt >= 0;
        lastWasScalar = !trial;
        Form form = form(trial ? context.lanes : 1);
        int result = form.code.run(context, first, count);
        long elapsed = System.nanoTime() - start;
        float nanosPerItem = elapsed / (count + 1f);
        if (!trial) {
            // A falling average that a pause of the thread cannot lift far.
            float usual = scalarNanosPerItem == 0 ? nanosPerItem : scalarNanosPerItem;
            scalarNanosPerItem = 0.75f * usual + 0.25f * Math.min(nanosPerItem, 2 * usual);
        } else if (form.wins < WINS_TO_SWITCH) {
            // Vectors need only come close: on tiny calls they cannot win, and uncompiled they lose by far more.
            form.wins = nanosPerItem < 1.5f * scalarNanosPerItem ? form.wins + 1 : Math.max(0, form.wins - 2);
            context.nextTrialAt = start + (1 + REST_PER_TRIAL) * elapsed;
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
