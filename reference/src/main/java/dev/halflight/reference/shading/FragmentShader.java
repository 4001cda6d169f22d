package dev.halflight.reference.shading;

import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.geometry.Lens;
import dev.halflight.reference.geometry.Outline;
import dev.halflight.reference.geometry.Primitive;
import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Rgba;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.raster.Fragment;
import dev.halflight.reference.raster.ScreenTriangle;
import dev.halflight.reference.raster.Subpixel;
import dev.halflight.reference.texture.Textures;
import dev.halflight.scene.AlphaMode;
import dev.halflight.scene.ColorSpace;
import dev.halflight.scene.Material;
import dev.halflight.scene.Scene;
import dev.halflight.scene.Shading;
import java.util.List;
import java.util.stream.Stream;

/** Turns the fragments of one picture into colours. */
public final class FragmentShader {
    private final RenderSettings settings;
    private final Surfaces surfaces;
    private final Lighting lighting;

    /** Draws the shadow maps, if the settings ask for them. */
    public FragmentShader(Scene scene, View view, Lens lens, RenderSettings settings) {
        ColorSpace space = settings.colorSpace();
        this.settings = settings;
        surfaces = new Surfaces(lens, space, new Textures(space));
        List<Lamp> lamps = scene.lights().stream()
                .map(light -> new Lamp(
                        light, view, space, settings.shadows() ? ShadowMap.of(light, scene, settings, surfaces) : null))
                .toList();
        lighting = new Lighting(view, lamps, Rgba.of(scene.ambient(), space).rgb(), scene.environment());
    }

    public List<Lamp> lamps() {
        return lighting.lamps();
    }

    public boolean isSolid(ScreenTriangle triangle, Subpixel at) {
        return surfaces.isSolid(triangle, at);
    }

    public SurfacePoint point(Fragment fragment) {
        return surfaces.point(fragment, surfaces.finish(fragment));
    }

    public Rgba albedo(Fragment fragment) {
        return surfaces.finish(fragment).albedo();
    }

    public Lighting.Result light(Fragment fragment) {
        if (isBare(fragment.primitive())) {
            return Lighting.Result.whole(albedo(fragment).rgb());
        }
        Finish finish = surfaces.finish(fragment);
        SurfacePoint point = surfaces.point(fragment, finish);
        if (!Surfaces.isLitPerVertex(finish.material())) {
            return lighting.perPixel(point, finish);
        }
        List<Lighting.Site> corners = Stream.of(Vec.X, Vec.Y, Vec.Z)
                .map(corner ->
                        new Lighting.Site(surfaces.vertex(fragment, corner, finish), corner.dot(fragment.weights())))
                .toList();
        return lighting.perVertex(point, finish, corners);
    }

    /** Returns the colour that is composited, with straight alpha. */
    public Rgba color(Fragment fragment) {
        Primitive primitive = fragment.primitive();
        Material material = primitive.material();
        Vec color = light(fragment).color();
        if (material.shading() instanceof Shading.Pbr && settings.toneMapping() && !isBare(primitive)) {
            color = ToneMapper.apply(color);
        }
        color = color.map(Vec::sat);
        if (settings.wireframe().alpha() > 0 && primitive.isTriangle()) {
            Rgba wire = Rgba.of(settings.wireframe(), settings.colorSpace());
            Subpixel at = fragment.at();
            double distance = Outline.distanceToEdge(primitive, surfaces.lens(), at.column(), at.row());
            color = color.mix(wire.rgb(), wire.alpha() * Vec.sat(settings.lineWidth() / 2.0 + 0.5 - distance));
        }
        return new Rgba(
                color,
                material.alphaMode() == AlphaMode.BLEND
                        ? Vec.sat(albedo(fragment).alpha())
                        : 1);
    }

    /** Lines and points without normals are unlit. */
    private static boolean isBare(Primitive primitive) {
        return !primitive.isTriangle() && primitive.owner().mesh().normals() == null;
    }
}
