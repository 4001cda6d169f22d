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
    private static final Ints SKEWED = Ints.skewed("testSkewed");

    @ParameterizedTest
    @ValueSource(ints = {16, 8, 4, 1})
    void readsEveryFourthElement(int lanes) {
        Kernel kernel = new Kernel(
                "Fourths",
                k -> k.eachVector(k.count(), at -> k.store(TARGET, at, Shuffles.loadFourths(k, SOURCE, at.mul(4)))));

        int[] target = run(kernel, new Context(lanes, false), 16);

        assertThat(target)
                .containsExactly(IntStream.range(0, 16).map(i -> 4 * i).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 8, 4, 1})
    void looksValuesUpAnywhereInATable(int lanes) {
        Kernel kernel = new Kernel(
                "LookUp",
                k -> k.eachVector(k.count(), at -> {
                    IntLanes[] indices = {SOURCE.load(at).mul(29).and(63).min(40)};
                    k.store(
                            TARGET,
                            at,
                            Shuffles.lookUp(k, SOURCE, new IntLanes[] {IntLanes.of(7)}, IntLanes.of(41), indices)[0][
                                    0]);
                }));

        assertThat(run(kernel, new Context(lanes, false), 64))
                .containsExactly(IntStream.range(0, 64)
                        .map(i -> 7 + Math.min(29 * i % 64, 40))
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 8, 4, 1})
    void compactsTheChosenLanesInTheirOrder(int lanes) {
        Kernel kernel = new Kernel(
                "Compact",
                k -> k.eachVector(k.count(), at -> {
                    IntLanes value = SOURCE.load(at);
                    new Compaction(k, value.mul(11).and(7).lessThan(3), k.result()).append(TARGET, 0, value);
                }));

        assertThat(run(kernel, new Context(lanes, false), 64))
                .startsWith(IntStream.range(0, 64).filter(i -> 11 * i % 8 < 3).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 8, 4, 1})
    void addsTheSkewToEveryIndexOfASkewedArray(int lanes) {
        Kernel kernel = new Kernel(
                "Skewed",
                k -> k.eachVector(k.count(), at -> {
                    k.store(SKEWED, at, SOURCE.load(at).add(1));
                    k.store(TARGET, at, SKEWED.load(at));
                }));
        Context context = new Context(lanes, false);
        int[] skewed = SKEWED.bind(context, new int[16 + Alignment.SLACK]);
        context.skews[SKEWED.id().index()] = 3;

        assertThat(run(kernel, context, 16))
                .containsExactly(IntStream.rangeClosed(1, 16).toArray());
        assertThat(skewed).startsWith(0, 0, 0, 1, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 8, 4, 1})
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

        assertThat(run(kernel, new Context(lanes, false), 32))
                .containsExactly(IntStream.range(96, 128).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 8, 4, 1})
    void givesABitForEachLaneOfABlock(int lanes) {
        Kernel kernel = new Kernel(
                "Bits",
                k -> k.set(
                        TARGET,
                        IntLanes.ZERO,
                        k.bitsOfBlock(IntLanes.of(8), at -> SOURCE.load(at).lessThan(13))));

        assertThat(run(kernel, new Context(lanes, false), 16)[0]).isEqualTo(0b11111);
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
        Arrays.setAll(SOURCE.bind(context, new int[128]), i -> i);
        int[] target = TARGET.bind(context, new int[count]);
        kernel.run(context, 0, count);
        return target;
    }
}
