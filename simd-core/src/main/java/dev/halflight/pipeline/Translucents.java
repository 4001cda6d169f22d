package dev.halflight.pipeline;

import dev.halflight.composite.Layers;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.CoverageRasterizer;
import dev.halflight.raster.JoinedRecords;
import dev.halflight.raster.Records;
import dev.halflight.resolve.Batch;
import dev.halflight.scene.AlphaMode;
import dev.halflight.shader.Lanes;
import dev.halflight.shading.Binding;
import dev.halflight.shading.Program;

/** Draws masked and blended triangles, which are shaded as they are rasterized because their alpha decides what shows. */
final class Translucents {
    /** Where a blended surface counts as solid, for shadows and outputs. */
    private static final float SOLID = 0.5f;
    /** Lets an alpha that equals the cutoff pass, whatever interpolation has done to its last bits. */
    private static final float ROUNDING = 1e-6f;

    private static final Ints PASSED = Ints.named("passedLanes");
    private static final Kernel TEST = new Kernel("AlphaTest", Translucents::test);

    final Layers layers;

    private final Toolbox tools;
    private final CoverageRasterizer rasterizer;
    private final int[] passed;
    private final JoinedRecords joined;

    Translucents(Toolbox tools) {
        this.tools = tools;
        rasterizer = new CoverageRasterizer(tools.context, tools.triangles.setup, tools.records);
        joined = new JoinedRecords(tools.context);
        layers = new Layers(tools.context);
        passed = PASSED.bind(tools.context, new int[Batch.MAX_SLOTS]);
    }

    /** Draws depths and tags where alpha reaches the cutoff. */
    void drawMasked(Pass pass, int group) {
        Look look = lookOf(group);
        float cutoff = (look.material.alphaMode() == AlphaMode.MASK ? look.material.alphaCutoff() : SOLID) - ROUNDING;
        if (!list(pass, false)) {
            return;
        }
        for (int start = 0; start < joined.end(); ) {
            int end = shadeFrom(pass, start, look.alpha());
            TEST.run(tools.context, Float.floatToRawIntBits(cutoff), tools.batch.blockSlots());
            for (int slot = 0; start < end; slot++, start += Records.SIZE) {
                joined.values()[start + Records.LANES] = passed[slot];
            }
        }
        joined.narrow(tools.records);
        rasterizer.drawRecords(pass.samples());
    }

    /** Adds the fragments that nothing solid hides to the layers. */
    void drawBlended(Pass pass, int group) {
        if (!list(pass, true)) {
            return;
        }
        for (int start = 0; start < joined.end(); ) {
            start = shadeFrom(pass, start, lookOf(group).color);
            layers.add(tools.batch, tools.triangles.instanceOf(group));
        }
    }

    private Look lookOf(int group) {
        return tools.draws.lookOf(tools.triangles.instanceOf(group));
    }

    /** Lists and joins the triangles' records, and returns whether there are any. */
    private boolean list(Pass pass, boolean onlyShowing) {
        rasterizer.list(pass.samples(), onlyShowing);
        joined.join(tools.records);
        tools.triangles.clearPlanes();
        return joined.end() > 0;
    }

    /** Shades as many joined records as fit one batch, and returns the place after them. */
    private int shadeFrom(Pass pass, int start, Binding binding) {
        int end = tools.batch.start(joined.values(), start, joined.end(), rasterizer.tags());
        tools.shadeBatch(pass, binding);
        return end;
    }

    private static void test(KernelBuilder k) {
        Lanes cutoff = k.let(k.first().asFloat());
        k.shortRange(IntLanes.ZERO, k.count(), 1, slot -> {
            k.set(
                    PASSED,
                    slot,
                    k.bitsOfBlock(
                            slot.mul(KernelBuilder.BLOCK),
                            at -> Channels.load(Program.ALPHA, at).atLeast(cutoff)));
        });
    }
}
