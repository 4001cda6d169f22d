package dev.halflight.viewer.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.halflight.frame.Output;
import dev.halflight.scene.ColorSpace;
import dev.halflight.viewer.options.LightingModel;
import dev.halflight.viewer.options.Look;
import dev.halflight.viewer.options.SurfaceOptions;
import dev.halflight.viewer.options.Toggle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keyboard's shortcuts. */
final class Keys {
    /** Rows of the help; a row of one cell is a heading. */
    static final List<List<String>> HELP = Stream.of(
                    "Mouse",
                    "drag|orbit; look around when flying",
                    "right drag|pan; or Shift and drag",
                    "wheel|zoom toward the cursor",
                    "L and drag|move the light; or Ctrl and drag",
                    "click|inspect a pixel",
                    "drop a file|open a model, or use an image as texture",
                    "Camera",
                    "F  O|frame the model; orthographic",
                    "Space|fly, with W A S D Q E; Shift is faster",
                    "Settings",
                    "1 to 8, 0|lighting model; as loaded",
                    "P  G  T|per vertex; gamma; texture filter",
                    "M  B  X|MSAA; shadows; wireframe",
                    "N  Z|lanes; depth, normals or ids",
                    "V  U|split view; amplified difference",
                    "R|reset",
                    "Window",
                    "Enter|save a screenshot",
                    "C|print and copy the render command",
                    "Tab  H  Esc|hide the controls; this help; dismiss or quit")
            .map(row -> List.of(row.split("\\|", -1)))
            .toList();

    private Keys() {}

    /** Does what the key does to the picture, if anything. */
    static void press(int key, Lab lab) {
        Look shown = lab.looks().shown();
        switch (key) {
            case GLFW_KEY_F -> lab.frameModel();
            case GLFW_KEY_O -> lab.move(CameraRig::withOtherProjection);
            case GLFW_KEY_R -> lab.resetLooks();
            case GLFW_KEY_P -> lab.edit(look -> look.surface.lightPerVertex(!look.surface.perVertex));
            case GLFW_KEY_G ->
                lab.edit(look -> look.frame.colorSpace = next(List.of(ColorSpace.values()), look.frame.colorSpace));
            case GLFW_KEY_T ->
                lab.edit(look -> look.surface.filter = nextOrNone(SurfaceOptions.Filter.values(), look.surface.filter));
            case GLFW_KEY_M -> lab.edit(look -> look.frame.samples = next(List.of(1, 4), look.frame.samples));
            case GLFW_KEY_B -> lab.edit(look -> look.frame.shadows = Toggle.of(look.frame.shadows == Toggle.OFF));
            case GLFW_KEY_X -> lab.edit(look -> look.frame.wireframe = !look.frame.wireframe);
            case GLFW_KEY_N -> {
                LaneSetting lanes = next(
                        List.of(LaneSetting.SIXTEEN, LaneSetting.EIGHT, LaneSetting.FOUR, LaneSetting.SCALAR),
                        LaneSetting.of(shown.engine));
                lab.edit(look -> lanes.applyTo(look.engine));
            }
            case GLFW_KEY_Z -> lab.show(nextOrNone(Output.values(), lab.output()), lab.showsDifference());
            case GLFW_KEY_V -> lab.changeLooks(all -> all.split(next(List.of(Looks.Split.values()), all.split())));
            case GLFW_KEY_U -> lab.show(lab.output(), !lab.showsDifference());
            default -> {
                List<Optional<LightingModel>> models = withNone(LightingModel.values());
                int digit = key - GLFW_KEY_0;
                if (digit >= 0 && digit < models.size()) {
                    lab.edit(look -> look.surface.shading = models.get(digit).orElse(null));
                }
            }
        }
    }

    /** Returns an empty value and then each constant. */
    static <E extends Enum<E>> List<Optional<E>> withNone(E[] constants) {
        return Stream.concat(
                        Stream.of(Optional.<E>empty()), Arrays.stream(constants).map(Optional::of))
                .toList();
    }

    private static <E extends Enum<E>> @Nullable E nextOrNone(E[] constants, @Nullable E current) {
        return next(withNone(constants), Optional.ofNullable(current)).orElse(null);
    }

    private static <T> T next(List<T> cycle, T current) {
        return cycle.get((cycle.indexOf(current) + 1) % cycle.size());
    }
}
