package dev.halflight.composite;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.IntLanes;
import dev.halflight.kernel.Ints;
import dev.halflight.kernel.Kernel;
import dev.halflight.kernel.KernelBuilder;
import dev.halflight.kernel.Shuffles;
import dev.halflight.raster.Tile;
import dev.halflight.resolve.Batch;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shading.Program;
import java.util.Arrays;

/** Puts finished pixels in the tile, over the depths that they no longer need, and copies planes of the tile to an image. */
public final class TileOutput {
    /** The plane of the tile that ends up with the pixels. */
    public static final int PIXELS = Tile.depthPlane(0);

    private static final Ints IMAGE = Ints.named("image");
    private static final Ints SHAPE = Ints.named("imageShape");
    private static final int ROW_LENGTH = 0;
    private static final int TARGET = 1;
    private static final int COLUMNS = 2;
    private static final Kernel COPY = new Kernel("CopyRows", TileOutput::copy);
    private static final Kernel WRITE_LINEAR = new Kernel("WriteLinear", k -> write(k, ColorSpace.LINEAR));
    private static final Kernel WRITE_GAMMA = new Kernel("WriteGamma", k -> write(k, ColorSpace.GAMMA));

    private final Context context;
    private final Tile tile;
    private final int[] shape;
    private int[] image = new int[0];
    private int origin;

    public TileOutput(Context context, Tile tile) {
        this.context = context;
        this.tile = tile;
        shape = SHAPE.bind(context, new int[COLUMNS + 1]);
    }

    /** Chooses the image, whose first pixel is at {@code origin}. */
    public void target(int[] image, int origin, int rowLength) {
        this.image = IMAGE.bind(context, image);
        this.origin = origin;
        shape[ROW_LENGTH] = rowLength;
    }

    /** Writes a shaded batch of opaque fragments, each of which has its whole pixel. */
    public void write(Batch batch, ColorSpace space) {
        (space == ColorSpace.LINEAR ? WRITE_LINEAR : WRITE_GAMMA).run(context, 0, batch.blockSlots());
    }

    /** Fills the tile's part of the image outside the active rectangle. */
    public void fillInactive(int value) {
        for (int y = 0; y < tile.height(); y++) {
            int row = indexOf(0, y);
            if (y < tile.top() || y >= tile.bottom()) {
                Arrays.fill(image, row, row + tile.width(), value);
            } else {
                Arrays.fill(image, row, row + tile.left(), value);
                Arrays.fill(image, row + Math.min(tile.right(), tile.width()), row + tile.width(), value);
            }
        }
    }

    /** Copies the active rectangle from a plane of the tile to the image. */
    public void copy(int plane) {
        int top = tile.top();
        int end = Math.min(tile.bottom(), tile.height());
        int right = Math.min(tile.right(), tile.width());
        int wholeRight = right & -KernelBuilder.BLOCK;
        shape[TARGET] = indexOf(tile.left(), top);
        shape[COLUMNS] = wholeRight - tile.left();
        COPY.run(context, plane + Tile.indexOf(tile.left(), top), end - top);
        for (int x = wholeRight; x < right; x++) {
            for (int y = top; y < end; y++) {
                image[indexOf(x, y)] = tile.planes()[plane + Tile.indexOf(x, y)];
            }
        }
    }

    private int indexOf(int x, int y) {
        return origin + (tile.y() + y) * shape[ROW_LENGTH] + tile.x() + x;
    }

    private static void write(KernelBuilder k, ColorSpace space) {
        Batch.eachBlock(k, k.count(), (fragment, pixel, samples) -> {
            IntLanes argb =
                    Encoding.rgb(Channels.load3(Program.COLOR, fragment), space).or(0xFF000000);
            IntLanes at = pixel.add(PIXELS);
            k.store(Tile.PLANES, at, IntLanes.select(samples.greaterThan(0), argb, Tile.PLANES.load(at)));
        });
    }

    private static void copy(KernelBuilder k) {
        IntLanes columns = k.let(SHAPE.get(COLUMNS));
        k.shortRange(IntLanes.ZERO, k.count(), 1, y -> {
            IntLanes from = k.let(k.first().add(Tile.indexOf(IntLanes.ZERO, y)));
            IntLanes to = k.let(SHAPE.get(TARGET).add(y.mul(SHAPE.get(ROW_LENGTH))));
            k.range(
                    IntLanes.ZERO,
                    columns,
                    k.lanes(),
                    x -> k.store(
                            IMAGE,
                            to.add(x),
                            Shuffles.loadFourths(k, Tile.PLANES, from.add(x.shiftLeft(Tile.BAND_BITS)))));
        });
    }
}
