package dev.halflight.viewer.options;

import static dev.halflight.frame.RenderSettings.DEFAULT;

import dev.halflight.frame.RenderSettings;
import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options behind {@link RenderSettings}. */
public final class FrameOptions {
    // Not the fields' initial values, because picocli turns those into text, which slows every start.
    private static final Color BACKGROUND = Color.srgb(0x181B21);
    private static final Color WIREFRAME = Color.srgb(0x0C0E12);

    @Option(names = "--color-space", paramLabel = "linear|gamma", description = "Where lighting is computed.")
    public ColorSpace colorSpace = DEFAULT.colorSpace();

    @Option(names = "--msaa", paramLabel = "1|4", description = "Samples for each pixel. Default: 4.")
    public int samples = DEFAULT.samples();

    @Option(names = "--background", paramLabel = "COLOUR", description = "A colour, or transparent.")
    public @Nullable Color background;

    @Option(names = "--shadows", paramLabel = "on|off", description = "Shadows of directional and spot lights.")
    public Toggle shadows = Toggle.OFF;

    @Option(names = "--shadow-map", paramLabel = "TEXELS", description = "The side of a shadow map. Default: 2048.")
    public int shadowMapSize = DEFAULT.shadowMapSize();

    @Option(names = "--tone-mapping", paramLabel = "on|off", description = "Khronos PBR Neutral, for pbr only.")
    public Toggle toneMapping = Toggle.ON;

    @Option(names = "--wireframe", description = "Draw triangles' edges over them.")
    public boolean wireframe;

    @Option(names = "--wireframe-color", paramLabel = "COLOUR", description = "The colour of those edges.")
    public @Nullable Color wireframeColor;

    @Option(names = "--line-width", paramLabel = "PIXELS", description = "Of lines and the wireframe. Default: 1.5.")
    public float lineWidth = DEFAULT.lineWidth();

    @Option(names = "--point-size", paramLabel = "PIXELS", description = "The side of a point. Default: 3.")
    public float pointSize = DEFAULT.pointSize();

    public RenderSettings settings() {
        return DEFAULT.withColorSpace(colorSpace)
                .withSamples(samples)
                .withBackground(Objects.requireNonNullElse(background, BACKGROUND))
                .withShadows(shadows == Toggle.ON)
                .withShadowMapSize(shadowMapSize)
                .withToneMapping(toneMapping == Toggle.ON)
                .withWireframe(wireframe ? Objects.requireNonNullElse(wireframeColor, WIREFRAME) : Color.TRANSPARENT)
                .withLineWidth(lineWidth)
                .withPointSize(pointSize);
    }
}
