package dev.halflight.verify.lighting;

import dev.halflight.reference.math.Vec;
import dev.halflight.scene.Material;
import dev.halflight.verify.generate.Lights;
import dev.halflight.verify.generate.LitPoints;
import dev.halflight.verify.generate.Numbers;
import dev.halflight.verify.harness.Bound;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The property behind {@link dev.halflight.verify.ShaderCheck}. */
public final class ShaderRange extends Pointwise {
    /** What a user says of their shader. */
    public record Claim(Material material, double min, double max) {}

    public static final ScopedValue<Claim> CLAIM = ScopedValue.newInstance();

    @Property(tries = 200)
    @Bound(POLYNOMIAL)
    void holds(@ForAll("underOneDimLight") LitPoints batch) {
        Claim claim = CLAIM.get();
        List<Vec> colors = kernels().shade(batch);
        measureEach(
                batch,
                colors,
                i -> Math.max(claim.min() - colors.get(i).min(), colors.get(i).max() - claim.max()));
    }

    @Provide
    Arbitrary<LitPoints> underOneDimLight() {
        return LitPoints.of(
                        Arbitraries.just(CLAIM.get().material()),
                        Lights.rigs(Numbers.fractions().map(Float::doubleValue), Numbers.logUniform(0.1, 100), 1))
                .map(ShaderRange::withoutOverexposedPoints);
    }

    private static LitPoints withoutOverexposedPoints(LitPoints batch) {
        return batch.withPoints(IntStream.range(0, batch.points().size())
                .filter(i -> new Exact(batch, i).arriving().max() <= 1)
                .mapToObj(batch.points()::get)
                .toList());
    }
}
