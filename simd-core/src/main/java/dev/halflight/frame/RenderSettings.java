package dev.halflight.frame;

import dev.halflight.scene.Color;
import dev.halflight.scene.ColorSpace;
import dev.halflight.storage.Require;
import java.util.Objects;

/**
 * How a scene becomes a picture. Start from {@link #DEFAULT}.
 *
 * @param colorSpace where lighting is computed; linear by default
 * @param samples coverage and depth samples for each pixel, 1 or 4; 4 by default
 * @param background what shows where nothing is drawn; transparent by default
 * @param shadows whether directional and spot lights cast shadows; off by default
 * @param shadowMapSize the side of each shadow map in texels, 16 to 8192; 2048 by default
 * @param toneMapping whether PBR surfaces pass through Khronos PBR Neutral; on by default
 * @param wireframe the colour laid over triangles' edges; transparent, for none, by default
 * @param lineWidth of lines and the wireframe, in pixels; 1.5 by default
 * @param pointSize the side of a point's square, in pixels; 3 by default
 */
public record RenderSettings(
        ColorSpace colorSpace,
        int samples,
        Color background,
        boolean shadows,
        int shadowMapSize,
        boolean toneMapping,
        Color wireframe,
        float lineWidth,
        float pointSize) {
    public static final RenderSettings DEFAULT =
            new RenderSettings(ColorSpace.LINEAR, 4, Color.TRANSPARENT, false, 2048, true, Color.TRANSPARENT, 1.5f, 3);

    public RenderSettings {
        Objects.requireNonNull(colorSpace, "colorSpace");
        if (samples != 1 && samples != 4) {
            throw new IllegalArgumentException("samples must be 1 or 4, but is " + samples);
        }
        Objects.requireNonNull(background, "background");
        Require.inRange("shadowMapSize", shadowMapSize, 16, 8192);
        Objects.requireNonNull(wireframe, "wireframe");
        Require.inRange("lineWidth", lineWidth, 0.25f, 256);
        Require.inRange("pointSize", pointSize, 0.25f, 256);
    }

    public RenderSettings withColorSpace(ColorSpace colorSpace) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withSamples(int samples) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withBackground(Color background) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withShadows(boolean shadows) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withShadowMapSize(int shadowMapSize) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withToneMapping(boolean toneMapping) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withWireframe(Color wireframe) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withLineWidth(float lineWidth) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }

    public RenderSettings withPointSize(float pointSize) {
        return new RenderSettings(
                colorSpace, samples, background, shadows, shadowMapSize, toneMapping, wireframe, lineWidth, pointSize);
    }
}
