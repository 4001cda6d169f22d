package dev.halflight.examples;

import dev.halflight.scene.Material;
import dev.halflight.verify.Outcome;
import dev.halflight.verify.ShaderCheck;
import org.junit.jupiter.api.Test;

class CustomShadersTest {
    @Test
    void theRampGivesNoNaNAndNeverClips() {
        Material material = CustomShaders.ramp();
        long seed = 1;
        Outcome outcome = ShaderCheck.staysWithin(material, 0, 1, seed);
        if (outcome.failed()) {
            throw new AssertionError(outcome);
        }
    }
}
