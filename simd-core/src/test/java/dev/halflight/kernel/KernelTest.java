package dev.halflight.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.halflight.shader.Lanes;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelTest {
    private static final Ints SOURCE = Ints.named("testSource");
    private static final Ints TARGET = Ints.named("testTarget");

    @ParameterizedTest
    @ValueSource(ints = {8, 4, 1})
    void readsEveryOtherElement(int lanes) {
        Kernel kernel = new Kernel(
                "Even", k -> k.eachVector(k.count(), at -> k.store(TARGET, at, k.loadEven(SOURCE, at.mul(2)))));

        int[] target = run(kernel, new Context(lanes, false), 16);

        assertThat(target)
                .containsExactly(IntStream.range(0, 16).map(i -> 2 * i).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 4, 1})
    void keepsAValueFromOutsideALoopForEveryTurn(int lanes) {
        Kernel kernel = new Kernel("Outer", k -> {
            IntLanes outer = k.let(k.count().mul(3));
            k.eachVector(k.count(), at -> {
                IntLanes sum = k.let(SOURCE.load(at).add(outer));
                // Were the outer value's local freed at its last use, this one would take it.
                IntLanes inner = k.let(at.mul(5));
                k.store(TARGET, at, sum.add(inner).sub(inner));
            });
        });

        assertThat(run(kernel, new Context(lanes, false), 24))
                .containsExactly(IntStream.range(72, 96).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 4, 1})
    void givesABitForEachLaneOfABlock(int lanes) {
        Kernel kernel = new Kernel(
                "Bits",
                k -> k.set(
                        TARGET,
                        IntLanes.ZERO,
                        k.bitsOfBlock(IntLanes.of(8), at -> SOURCE.load(at).lessThan(13))));

        assertThat(run(kernel, new Context(lanes, false), 8)[0]).isEqualTo(0b11111);
    }

    @Test
    void startsScalarAndGivesTheSameResultsThroughItsTrials() {
        Kernel kernel = new Kernel(
                "Tried",
                k -> k.eachVector(
                        k.count(),
                        at -> k.store(
                                TARGET,
                                at,
                                IntLanes.round(SOURCE.load(at).toFloat().mul(Lanes.of(3))))));
        Context context = new Context(8, true);

        for (int call = 0; call < 100; call++) {
            context.startFrame(System.nanoTime());
            assertThat(run(kernel, context, 8)).containsExactly(0, 3, 6, 9, 12, 15, 18, 21);
            if (call == 0) {
                assertThat(context.isWarm()).isFalse();
            }
        }
    }

    @Test
    void listsACommonSubexpressionOnce() {
        Kernel kernel = new Kernel("Twice", k -> {
            IntLanes value = SOURCE.load(k.first());
            k.store(TARGET, k.first(), value.mul(value).add(value.mul(value)));
        });

        assertThat(kernel.listing(8)).containsOnlyOnce("MULTIPLY").contains("LOAD testSource", "testTarget[");
    }

    @Test
    void refusesToBranchOnAValueThatVaries() {
        Kernel kernel = new Kernel("Diverging", k -> k.when(IntLanes.LANE.lessThan(3), () -> {}));

        assertThatIllegalArgumentException().isThrownBy(() -> kernel.listing(8)).withMessageContaining("shared");
    }

    private static int[] run(Kernel kernel, Context context, int count) {
        Arrays.setAll(SOURCE.bind(context, new int[64]), i -> i);
        int[] target = TARGET.bind(context, new int[count]);
        kernel.run(context, 0, count);
        return target;
    }
}
