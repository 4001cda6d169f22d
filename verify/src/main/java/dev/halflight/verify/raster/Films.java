package dev.halflight.verify.raster;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.Color;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import dev.halflight.verify.generate.Canvas;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.generate.Place;
import dev.halflight.verify.generate.Shot;
import dev.halflight.verify.harness.PictureTopic;
import java.util.List;
import java.util.function.ToLongFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;

/**
 * Properties of coverage. A pixel's alpha counts its samples: a blended black film of alpha 0.4 gets darker with each
 * layer, so a sample that is covered twice or never moves its pixel by 15 levels or more. One level is rounding.
 */
abstract class Films extends PictureTopic {
    private static final float FILM = 0.4f;

    @Provide
    Arbitrary<List<Place>> places() {
        return Numbers.batches(Place.places(), 40);
    }

    static Mesh.Builder meshOf(List<Vec> corners) {
        return Canvas.mesh(corners.stream().map(corner -> corner.plus(Vec.Z)).toList());
    }

    static Material film(AlphaMode mode) {
        return unlit(Color.BLACK.withAlpha(FILM), mode).alphaCutoff(FILM / 2).build();
    }

    static double opacity(AlphaMode mode) {
        return mode == AlphaMode.BLEND ? FILM : 1;
    }

    static void compareLayers(Canvas canvas, Shot shot, AlphaMode mode, ToLongFunction<Vec> layers) {
        compare(
                pixel -> argb(
                        Vec.ZERO,
                        canvas.samplesOf(pixel).stream()
                                .mapToDouble(
                                        sample -> 1 - Math.pow(1 - opacity(mode), (double) layers.applyAsLong(sample)))
                                .average()
                                .orElseThrow()),
                kernels().render(shot));
    }
}
