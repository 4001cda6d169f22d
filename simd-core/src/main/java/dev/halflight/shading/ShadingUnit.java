package dev.halflight.shading;

import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.texture.BoundMap;
import dev.halflight.texture.TextureUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs programs on one thread's channels. */
public final class ShadingUnit {
    final Context context;
    final Channels channels;

    private final TextureUnit textures;
    private final Lighting lighting;
    private List<BoundMap> maps = List.of();
    private int light;

    public ShadingUnit(Context context, Channels channels, Lighting lighting) {
        this.context = context;
        this.channels = channels;
        this.lighting = lighting;
        textures = new TextureUnit(context);
        channels.reserve(Program.ALPHA + 1);
        Lighting.VALUES.bind(context, lighting.values);
    }

    /** Shades {@code count} fragments, a whole number of blocks, whose varyings are in the channels. */
    public void run(Binding binding, int count) {
        channels.reserve(binding.program.channelCount);
        MaterialUniforms.VALUES.bind(context, binding.uniforms);
        binding.prepareMaps();
        maps = binding.maps;
        textures.startBatch();
        if (lighting.count() == 1) {
            selectLight(0);
        }
        run(binding.program.steps, count);
    }

    void sample(int use, int input, int output, int count) {
        textures.sample(maps.get(use), input, output, count);
    }

    void runForEachLight(Map<LightKind, Step[]> stepsOfKind, int count) {
        for (int i = 0; i < lighting.count(); i++) {
            selectLight(i);
            textures.startBatch();
            run(Objects.requireNonNull(stepsOfKind.get(lighting.source(i).kind)), count);
        }
    }

    ShadowMap shadowMap() {
        return lighting.shadowMap(light);
    }

    private void selectLight(int index) {
        light = index;
        LightUniforms.VALUES.bind(context, lighting.source(index).values);
        shadowMap().bind(context);
    }

    private void run(Step[] steps, int count) {
        for (Step step : steps) {
            step.run(this, count);
        }
    }
}
