package dev.halflight.kernel;

import dev.halflight.lanes.Emitter;
import dev.halflight.lanes.Listing;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A loop described once and emitted on demand for 16, 8, 4 or 1 lanes, all with the same results. */
public final class Kernel {
    private final String name;
    private final Consumer<KernelBuilder> definition;
    private final @Nullable Form[] forms = new Form[KernelBuilder.BLOCK + 1];
    private final Promotion toFour = new Promotion(this, 4);
    private final Promotion toEight = new Promotion(this, 8);
    private final Promotion toSixteen = new Promotion(this, 16);

    /** Defines a kernel. Its {@code count} argument should grow with its work, for timings to be comparable. */
    public Kernel(String name, Consumer<KernelBuilder> definition) {
        this.name = name;
        this.definition = definition;
    }

    public int run(Context context, int first, int count) {
        if (context.startsScalar) {
            Promotion promotion = context.lanes == 16 ? toSixteen : context.lanes == 8 ? toEight : toFour;
            return promotion.run(context, first, count);
        }
        return form(context.lanes).run(context, first, count);
    }

    /** Runs on one lane, whatever the context wants. */
    public int runScalar(Context context, int first, int count) {
        return form(1).run(context, first, count);
    }

    /** Returns the kernel's statements as text. */
    public String listing(int lanes) {
        return Listing.of(describe(lanes).statements());
    }

    Form form(int lanes) {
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
