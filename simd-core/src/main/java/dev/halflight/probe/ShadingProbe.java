package dev.halflight.probe;

import dev.halflight.frame.RenderSettings;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.resolve.Varying;
import dev.halflight.scene.Camera;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.shading.Binding;
import dev.halflight.shading.FrameFeatures;
import dev.halflight.shading.Lighting;
import dev.halflight.shading.MeshFeatures;
import dev.halflight.shading.Program;
import dev.halflight.shading.Purpose;
import dev.halflight.shading.ShadingUnit;
import org.joml.Vector3d;

/** Runs the shading kernels on points of the caller's choice, so that properties can see colours before rounding. */
public final class ShadingProbe {
    private final Lighting lighting = new Lighting();
    private final View view = new View(
            new Camera(
                    new Vector3d(), new Vector3d(0, 0, -1), new Vector3d(0, 1, 0), new Camera.Perspective(90), 0.25, 4),
            1,
            1);
    private final Channels channels;
    private final ShadingUnit unit;
    private Runnable lastBatch = () -> {};

    /** Creates a probe that runs on 16, 8, 4 or 1 lanes from its first call. It is for one thread at a time. */
    public ShadingProbe(int lanes) {
        Context context = new Context(lanes, false);
        view.bind(context);
        channels = new Channels(context);
        unit = new ShadingUnit(context, channels, lighting);
    }

    /**
     * Shades points seen from an eye at the origin that looks along -Z, so view space is world space. Points may lie
     * behind the eye. The scene gives only its light; normal maps and shadows do not apply.
     *
     * @param positions x, y, z for each point
     * @param normals x, y, z for each point, as interpolation leaves them: of any length from 1e-12 to 1e12
     * @param uv u, v for each point; textures are read at their largest level
     * @return red, green, blue for each point in the working colour space, before tone mapping and clamping
     */
    public float[] shade(
            Material material, Scene scene, ColorSpace space, float[] positions, float[] normals, float[] uv) {
        RenderSettings settings = RenderSettings.DEFAULT.withColorSpace(space);
        lighting.update(scene, view, settings);
        Binding binding = new Binding(
                Purpose.RADIANCE,
                material,
                new MeshFeatures(true, true, false, false),
                FrameFeatures.of(scene, settings));
        float[] colors = new float[positions.length];
        Points.inBatches(positions.length / 3, points -> {
            points.put(positions, 3, channels, Varying.POSITION.channel());
            points.put(normals, 3, channels, Varying.NORMAL.channel());
            points.put(uv, 2, channels, Varying.UV0.channel());
            lastBatch = () -> unit.run(binding, points.padded());
            lastBatch.run();
            points.take(colors, 3, channels, Program.COLOR);
        });
        return colors;
    }

    /** Runs the kernels again on the last batch of points, copying nothing, so that they can be timed. */
    public void shadeLastBatchAgain() {
        lastBatch.run();
    }
}
