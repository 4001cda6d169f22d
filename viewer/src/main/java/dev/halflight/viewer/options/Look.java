package dev.halflight.viewer.options;

import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Every option that the viewer can change while it runs, the camera aside. */
public final class Look {
    @Mixin
    public SurfaceOptions surface = new SurfaceOptions();

    @Mixin
    public LightOptions light = new LightOptions();

    @Mixin
    public FrameOptions frame = new FrameOptions();

    @Mixin
    public EngineOptions engine = new EngineOptions();

    public Look copy() {
        Look copy = new Look();
        CommandSpec target = CommandSpec.forAnnotatedObject(copy);
        for (OptionSpec option : CommandSpec.forAnnotatedObject(this).options()) {
            target.findOption(option.longestName()).setValue(option.getValue());
        }
        return copy;
    }

    /** Returns the arguments that give this look, leaving out defaults. */
    public List<String> arguments() {
        return Values.changedOptions(this, new Look());
    }
}
