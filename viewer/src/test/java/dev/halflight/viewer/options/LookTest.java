package dev.halflight.viewer.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.scene.Camera;
import dev.halflight.scene.Color;
import dev.halflight.scene.Environment;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class LookTest {
    private static final Camera CAMERA = Camera.perspective(new Vector3d(0, 0, 5), new Vector3d(), 30);

    @Test
    void printsTheArgumentsThatItWasGiven() {
        String[] arguments = {
            "--shading=half-lambert",
            "--per-vertex",
            "--color=#10a0ff80",
            "--specular=0.1,0.2,0.3",
            "--gloss=12.5",
            "--tiling=2,-3",
            "--light-dir=1.0E-9,1,0",
            "--ambient=0.25",
            "--background=0,0,0,0",
            "--shadows=on",
            "--lanes=4"
        };
        assertThat(parse(arguments).copy().arguments()).containsExactlyInAnyOrder(arguments);
    }

    @Test
    void aFilesLightsAreUsedUnlessTheyWouldRuinThePicture() {
        Scene lamp = litFromTwoAway(4);
        Scene blinding = litFromTwoAway(17_000);
        assertThat(parse().light.light(lamp, CAMERA).lights()).isEqualTo(lamp.lights());
        assertThat(parse().light.light(blinding, CAMERA).lights()).hasOnlyElementsOfType(Light.Directional.class);
        assertThat(parse("--lights=file").light.light(blinding, CAMERA).lights())
                .isEqualTo(blinding.lights());
    }

    @Test
    void aLightDirectionReplacesTheLightsAndTheStudio() {
        Scene lit = parse("--light-dir=0,2,0").light.light(litFromTwoAway(4), CAMERA);
        assertThat(lit.lights()).containsExactly(Light.from(0, 1, 0));
        assertThat(lit.environment()).isEqualTo(Environment.UNIFORM);
    }

    private static Scene litFromTwoAway(double intensity) {
        return Scene.of().withLights(new Light.Point(new Vector3d(0, 2, 0), Color.WHITE, intensity));
    }

    private static Look parse(String... arguments) {
        CommandLine commandLine = new CommandLine(new Look());
        Values.register(commandLine);
        commandLine.parseArgs(arguments);
        return commandLine.getCommand();
    }
}
