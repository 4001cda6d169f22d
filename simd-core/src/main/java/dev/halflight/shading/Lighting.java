package dev.halflight.shading;

import dev.halflight.frame.RenderSettings;
import dev.halflight.geometry.Elements;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Floats;
import dev.halflight.kernel.Grow;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** What all materials of a frame share: its lights, their shadow maps, and a few settings. */
public final class Lighting {
    static final Floats VALUES = Floats.named("frame");

    private static final int AMBIENT = 0;
    private static final int WORLD_FROM_VIEW = 3;
    private static final int EYE = 12;
    private static final int UNIT = 15;
    private static final int WIREFRAME = 16;
    private static final int LINE_WIDTH = 20;

    final float[] values = new float[LINE_WIDTH + 1];

    private final Vector3d scratch = new Vector3d();
    private final Matrix3d rotation = new Matrix3d();
    private Source[] sources = new Source[0];
    private int count;

    /** One light. */
    static final class Source {
        final float[] values = new float[LightUniforms.SIZE];
        final ShadowMap shadow = new ShadowMap();
        LightKind kind = LightKind.DIRECTIONAL;
    }

    public void update(Scene scene, View view, RenderSettings settings) {
        Uniforms.put(values, AMBIENT, scene.ambient(), settings.colorSpace(), 1);
        Elements.putRows(
                values, WORLD_FROM_VIEW, rotation.set(view.viewFromWorld).transpose());
        Uniforms.put(values, EYE, view.camera.eye());
        values[UNIT] = (float) view.unit;
        Uniforms.put(values, WIREFRAME, settings.wireframe(), settings.colorSpace(), 1);
        values[WIREFRAME + 3] = settings.wireframe().alpha();
        values[LINE_WIDTH] = settings.lineWidth();

        List<Light> lights = scene.lights();
        count = lights.size();
        sources = Grow.toFit(sources, count);
        for (int i = 0; i < count; i++) {
            if (sources[i] == null) {
                sources[i] = new Source();
            }
            sources[i].kind = LightKind.of(lights.get(i), settings.shadows());
            LightUniforms.fill(sources[i].values, lights.get(i), view, settings.colorSpace(), scratch);
        }
    }

    public boolean hasShadow(int light) {
        return sources[light].kind.hasShadow();
    }

    public ShadowMap shadowMap(int light) {
        return sources[light].shadow;
    }

    int count() {
        return count;
    }

    Source source(int light) {
        return sources[light];
    }

    static Vec3 ambient() {
        return Uniforms.vector(VALUES, AMBIENT);
    }

    static Vec3 directionToWorld(Vec3 direction) {
        return Vec3.of(row -> Uniforms.vector(VALUES, WORLD_FROM_VIEW + 3 * row).dot(direction));
    }

    static Vec3 eye() {
        return Uniforms.vector(VALUES, EYE);
    }

    /** Returns the scene units in one of the view's. */
    static Lanes unit() {
        return VALUES.get(UNIT);
    }

    /** Lays the wireframe over a colour that is {@code pixels} from the nearest edge. */
    static Vec3 withWireframe(Vec3 color, Lanes pixels) {
        Lanes cover = VALUES.get(LINE_WIDTH).mul(0.5).add(0.5).sub(pixels).saturate();
        return color.mix(Uniforms.vector(VALUES, WIREFRAME).map(Lanes::saturate), cover.mul(VALUES.get(WIREFRAME + 3)));
    }
}
