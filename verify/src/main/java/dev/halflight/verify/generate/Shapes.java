package dev.halflight.verify.generate;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Meshes from -1 to 1 on each axis, made of squares that are cut into {@code cells} by {@code cells}. */
public final class Shapes {
    private static final List<Vec> SIDES =
            List.of(Vec.Z, Vec.X, Vec.Y, new Vec(0, 0, -1), new Vec(-1, 0, 0), new Vec(0, -1, 0));

    private Shapes() {}

    /** Returns a square through the origin that faces +Z, with u along +X and v along +Y. */
    public static Mesh plane(int cells) {
        return squares(List.of(Vec.Z), cells, point -> point.minus(Vec.Z), false);
    }

    public static Mesh box(int cells) {
        return squares(SIDES, cells, point -> point, false);
    }

    public static Mesh sphere(int cells) {
        return squares(SIDES, cells, Vec::unit, true);
    }

    private static Mesh squares(List<Vec> sides, int cells, UnaryOperator<Vec> shape, boolean round) {
        List<Vec> positions = new ArrayList<>();
        List<Vec> normals = new ArrayList<>();
        List<Vec> uv = new ArrayList<>();
        IntStream.Builder indices = IntStream.builder();
        for (Vec side : sides) {
            Vec right = Vec.Y.cross(side).unitOr(Vec.X);
            Vec up = side.cross(right);
            for (int row = 0; row <= cells; row++) {
                for (int column = 0; column <= cells; column++) {
                    int here = positions.size();
                    int above = here + cells + 1;
                    if (row < cells && column < cells) {
                        IntStream.of(here, here + 1, above + 1, here, above + 1, above)
                                .forEach(indices);
                    }
                    // Symmetric about zero, so that neighbouring sides share their corners to the bit.
                    Vec point = new Vec((2.0 * column - cells) / cells, (2.0 * row - cells) / cells, 1)
                            .weigh(right, up, side);
                    positions.add(shape.apply(point));
                    normals.add(round ? point : side);
                    uv.add(new Vec(column, row, 0).times(1.0 / cells));
                }
            }
        }
        return Mesh.builder()
                .positions(Numbers.floats(positions, 3))
                .normals(Numbers.floats(normals, 3))
                .uv(Numbers.floats(uv, 2))
                .indices(indices.build().toArray())
                .build();
    }
}
