package dev.halflight.pipeline;

import dev.halflight.composite.Layers;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.raster.CoverageRasterizer;
import dev.halflight.raster.Records;
import dev.halflight.raster.Samples;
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
    private int[] slots = new int[0];

    Translucents(Toolbox tools) {
        this.tools = tools;
        rasterizer = new CoverageRasterizer(tools.context, tools.triangles.setup, tools.records);
        layers = new Layers(tools.context);
        passed = PASSED.bind(tools.context, new int[Channels.CAPACITY / KernelBuilder.BLOCK]);
    }

    /** Draws depths and tags where alpha reaches the cutoff. */
    void drawMasked(Pass pass, int group) {
        Look look = lookOf(group);
        float cutoff = (look.material.alphaMode() == AlphaMode.MASK ? look.material.alphaCutoff() : SOLID) - ROUNDING;
        if (!list(pass, group, look.alpha(), false)) {
            return;
        }
        int[] records = tools.records.values();
        for (int start = 0; start < tools.records.end(); ) {
            int end = shadeFrom(start, look.alpha());
            TEST.run(tools.context, Float.floatToRawIntBits(cutoff), tools.batch.blockSlots());
            for (; start < end; start += Records.SIZE) {
                records[start + Records.LANES] &= passed[slots[start / Records.SIZE]];
            }
        }
        rasterizer.drawRecords(pass.samples());
    }

    /** Adds the fragments that nothing solid hides to the layers. */
    void drawBlended(Pass pass, int group) {
        Binding binding = lookOf(group).color;
        if (!list(pass, group, binding, true)) {
            return;
        }
        for (int start = 0; start < tools.records.end(); ) {
            start = shadeFrom(start, binding);
            layers.add(tools.batch, tools.triangles.instanceOf(group));
        }
    }

    private Look lookOf(int group) {
        return tools.draws.lookOf(tools.triangles.instanceOf(group));
    }

    /** Lists the triangles' records and builds their planes; returns whether there are any. */
    private boolean list(Pass pass, int group, Binding binding, boolean onlyShowing) {
        rasterizer.list(pass.samples(), onlyShowing);
        if (tools.records.end() == 0) {
            return false;
        }
        tools.triangles.clearPlanes();
        tools.triangles.buildPlanes(pass, group, binding);
        slots = Grow.toFit(slots, tools.records.end() / Records.SIZE);
        return true;
    }

    /** Shades as many records as fit one batch, and returns the place after them. */
    private int shadeFrom(int start, Binding binding) {
        Batch batch = tools.batch;
        int[] records = tools.records.values();
        batch.start(rasterizer.tags());
        int record = start;
        for (; record < tools.records.end() && !batch.isFull(); record += Records.SIZE) {
            slots[record / Records.SIZE] = batch.join(records, record);
        }
        tools.shadeBatch(binding);
        return record;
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
