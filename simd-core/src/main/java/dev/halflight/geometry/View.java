package dev.halflight.geometry;

import dev.halflight.kernel.Context;
import dev.halflight.kernel.Floats;
import dev.halflight.scene.Camera;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A camera applied to a frame size.
 *
 * <p>Clip space has three coordinates. {@code x / w} and {@code y / w} count sub-pixels right and down from the frame's
 * centre. {@code d} grows along the view axis: in perspective it is the distance over the near distance, and {@code w}
 * is {@code d}; otherwise it runs from 0 at the near plane to 1 at the far one, and {@code w} is 1. Stored depth is
 * reversed, {@code 1 / d} or {@code 1 - d}, so greater is nearer and floats keep their precision.
 */
public final class View {
    public static final int SUBPIXEL_BITS = 8;
    public static final int SUBPIXELS = 1 << SUBPIXEL_BITS;
    /** In sub-pixels from the centre: under 2^22, so that snapping is exact and edge functions fit 32 bits. */
    public static final float GUARD_BAND = 16_000f * SUBPIXELS;

    private static final Floats UNIFORMS = Floats.named("view");
    private static final int UNITS_PER_D = 1;
    private static final int UNITS_AT_ZERO_D = 2;
    private static final int UNITS_PER_CLIP = 3;

    public final Camera camera;
    public final int width;
    public final int height;
    public final boolean perspective;
    public final Matrix4dc viewFromWorld;
    /** Pixels for a scene unit: at distance 1 in perspective, otherwise everywhere. */
    public final double pixelsPerUnit;
    /** Shading measures view space in this length, so that squares of distances fit a float at any scene scale. */
    public final double unit;
    /** The distance along the view axis is {@code d * distancePerD + distanceAtZeroD}. */
    public final double distancePerD;

    public final double distanceAtZeroD;
    /** Clip-space x for one scene unit of view-space x. */
    public final double clipPerUnit;

    private final float[] uniforms;

    public View(Camera camera, int width, int height) {
        this.camera = camera;
        this.width = width;
        this.height = height;
        viewFromWorld = camera.viewFromWorld();
        perspective = camera.projection() instanceof Camera.Perspective;
        pixelsPerUnit = camera.projection() instanceof Camera.Perspective(double fov)
                ? 0.5 * height / StrictMath.tan(Math.toRadians(fov) / 2)
                : height / ((Camera.Orthographic) camera.projection()).height();
        unit = perspective ? Math.sqrt(camera.near()) * Math.sqrt(camera.far()) : height / pixelsPerUnit;
        distancePerD = perspective ? camera.near() : camera.far() - camera.near();
        distanceAtZeroD = perspective ? 0 : camera.near();
        clipPerUnit = SUBPIXELS * pixelsPerUnit / (perspective ? camera.near() : 1);
        uniforms = new float[] {
            nearD(), (float) (distancePerD / unit), (float) (distanceAtZeroD / unit), (float) (1 / (clipPerUnit * unit))
        };
    }

    public void bind(Context context) {
        UNIFORMS.bind(context, uniforms);
    }

    /** Returns {@code d} at the near plane. */
    public float nearD() {
        return perspective ? 1 : 0;
    }

    /** Returns the stored depth of the far plane. */
    public float farDepth() {
        return perspective ? (float) (camera.near() / camera.far()) : 0;
    }

    /** Returns the distance along the view axis that a stored depth stands for. */
    public float distanceOf(float depth) {
        return (float) ((perspective ? 1.0 / depth : 1.0 - depth) * distancePerD + distanceAtZeroD);
    }

    /** Turns a transform into view space into one into clip space, in place. */
    public Matrix4d toClip(Matrix4d viewFromAny) {
        viewFromAny.m32(viewFromAny.m32() + distanceAtZeroD);
        return viewFromAny.scaleLocal(clipPerUnit, -clipPerUnit, -1 / distancePerD);
    }

    /** Returns, in a kernel, 1 in perspective and otherwise 0. That is also {@code d} at the near plane. */
    public static Lanes perspective() {
        return UNIFORMS.get(0);
    }

    public static Lanes w(Lanes d, Lanes perspective) {
        return d.mul(perspective).add(perspective.oneMinus());
    }

    /** Returns the stored depth times {@code w}. */
    public static Lanes z(Lanes d, Lanes perspective) {
        return d.mul(perspective.oneMinus()).oneMinus();
    }

    /** Takes a position from clip space to view space, in {@link #unit}s. */
    public static Vec3 toViewSpace(Vec3 clip) {
        Lanes unitsPerClip = UNIFORMS.get(UNITS_PER_CLIP);
        Lanes z = clip.z().mul(UNIFORMS.get(UNITS_PER_D).negate()).sub(UNIFORMS.get(UNITS_AT_ZERO_D));
        return new Vec3(clip.x().mul(unitsPerClip), clip.y().mul(unitsPerClip.negate()), z);
    }

    /** Returns the tangent of the angle that the central pixel spans; 0 in an orthographic view. */
    public static Lanes slopePerPixel() {
        return UNIFORMS.get(UNITS_PER_CLIP)
                .div(UNIFORMS.get(UNITS_PER_D))
                .mul(SUBPIXELS)
                .mul(perspective());
    }
}
