package dev.halflight.raster;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Grow;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;

/**
 * Joins the records that a {@link CoverageRasterizer} has listed where they share a block but no lane, so that they are
 * shaded together. A joined record's tags replace those that the first of its records did not need.
 */
public final class JoinedRecords {
    /** For each join, the place of the tags that it changes, the lanes, and the place of those that it takes. */
    private static final Ints JOINS = Ints.named("recordJoins");

    private static final int JOIN_SIZE = 3;
    private static final Kernel JOIN = new Kernel("JoinTags", JoinedRecords::joinTags);

    private final Context context;
    /** The newest joined record of each block of the tile; stale unless that names the block too. */
    private final int[] newestOfBlock = new int[Tile.PLANE / KernelBuilder.BLOCK];

    private int[] values = new int[0];
    private int[] joins = new int[0];
    private int[] homes = new int[0];
    private int end;

    public JoinedRecords(Context context) {
        this.context = context;
    }

    /** Replaces the contents with the listed records, joined. */
    public void join(Records listed) {
        int[] records = listed.values();
        if (values.length < listed.end()) {
            values = Grow.toFit(values, listed.end());
            joins = JOINS.bind(context, new int[values.length]);
            homes = new int[values.length / Records.SIZE];
        }
        end = 0;
        int joinsEnd = 0;
        for (int record = 0; record < listed.end(); record += Records.SIZE) {
            int block = records[record + Records.BLOCK];
            int lanes = records[record + Records.LANES];
            int home = newestOfBlock[block >> KernelBuilder.BLOCK_BITS];
            if (home < end && values[home + Records.BLOCK] == block && (values[home + Records.LANES] & lanes) == 0) {
                values[home + Records.LANES] |= lanes;
                joins[joinsEnd++] = values[home + Records.SOURCE];
                joins[joinsEnd++] = lanes;
                joins[joinsEnd++] = records[record + Records.SOURCE];
            } else {
                home = end;
                newestOfBlock[block >> KernelBuilder.BLOCK_BITS] = home;
                Records.copy(records, record, values, home);
                end += Records.SIZE;
            }
            homes[record / Records.SIZE] = home;
        }
        if (joinsEnd > 0) {
            JOIN.run(context, 0, joinsEnd);
        }
    }

    /** Returns the joined records, laid out as {@link Records} are. */
    public int[] values() {
        return values;
    }

    public int end() {
        return end;
    }

    /** Leaves each listed record only the lanes that its joined one still has. */
    public void narrow(Records listed) {
        for (int record = 0; record < listed.end(); record += Records.SIZE) {
            listed.values()[record + Records.LANES] &= values[homes[record / Records.SIZE] + Records.LANES];
        }
    }

    private static void joinTags(KernelBuilder k) {
        Ints tags = CoverageRasterizer.TAGS;
        k.shortRange(IntLanes.ZERO, k.count(), JOIN_SIZE, join -> {
            IntLanes to = k.let(JOINS.get(join));
            IntLanes from = k.let(JOINS.get(join.add(2)));
            IntLanes lanes = k.let(JOINS.get(join.add(1)));
            k.eachPartOfBlock(part -> k.store(
                    tags,
                    to.add(part),
                    IntLanes.select(lanes.hasBitOfLane(part), tags.load(from.add(part)), tags.load(to.add(part)))));
        });
    }
}
