package dev.halflight.reference.shading;

import dev.halflight.frame.RenderSettings;
import dev.halflight.reference.geometry.Lens;
import dev.halflight.reference.geometry.View;
import dev.halflight.reference.math.Affine;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.raster.Region;
import dev.halflight.reference.raster.SamplePattern;
import dev.halflight.reference.raster.ScreenTriangle;
import dev.halflight.reference.raster.Visibility;
import dev.halflight.scene.Bounds;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import dev.halflight.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The depths that a light sees (Williams, 1978), filtered after comparing (Reeves, Salesin and Cook, 1987). */
public final class ShadowMap {
    private static final double FAR = Double.POSITIVE_INFINITY;

    private final View view;
    private final Lens lens;
    private final double[] depths;

    private ShadowMap(Scene scene, View view, Lens lens, RenderSettings settings, Surfaces surfaces) {
        this.view = view;
        this.lens = lens;
        int size = lens.width();
        depths = new double[size * size];
        List<ScreenTriangle> casters = ScreenTriangle.of(scene, view, lens, settings).stream()
                .filter(triangle -> triangle.primitive().isTriangle())
                .toList();
        Region.forEachBand(size, size, band -> {
            Visibility seen = new Visibility(band, SamplePattern.CENTRE, FAR).drawSolid(casters, surfaces::isSolid);
            for (int y = band.top(); y < band.bottom(); y++) {
                for (int x = 0; x < size; x++) {
                    depths[y * size + x] = seen.depthAt(x, y);
                }
            }
        });
    }

    /** Draws a light's map; null if it casts no shadow or has nothing in view. */
    static @Nullable ShadowMap of(Light light, Scene scene, RenderSettings settings, Surfaces surfaces) {
        int size = settings.shadowMapSize();
        return switch (light) {
            case Light.Point _ -> null;
            case Light.Directional sun -> {
                Vec forward = Vec.of(sun.toLight()).times(-1);
                View axes = View.looking(Vec.ZERO, forward, Vec.Y);
                Bounds box = boundsIn(axes, scene);
                double height = Math.max(box.size().x, box.size().y) * (size + 8) / size;
                View view = View.looking(axes.pointToWorld(Vec.of(box.center())), forward, Vec.Y);
                yield height > 0
                        ? new ShadowMap(scene, view, new Lens(false, height, -FAR, FAR, size, size), settings, surfaces)
                        : null;
            }
            case Light.Spot spot -> {
                View view = View.looking(Vec.of(spot.position()), Vec.of(spot.direction()), Vec.Y);
                double farthest = -boundsIn(view, scene).minZ();
                Lens lens = Lens.pinhole(Math.min(2 * spot.outerDegrees() + 2, 150), 1e-4 * farthest, FAR, size, size);
                yield farthest > 0 ? new ShadowMap(scene, view, lens, settings, surfaces) : null;
            }
        };
    }

    private static Bounds boundsIn(View view, Scene scene) {
        Bounds all = Bounds.EMPTY;
        for (Instance instance : scene.instances()) {
            Affine viewFromObject = view.viewFromObject(Affine.of(instance.worldFromObject()));
            Bounds box = instance.mesh().bounds();
            for (int corner = 0; corner < 8 && !box.isEmpty(); corner++) {
                Vec p = viewFromObject.point(new Vec(
                        (corner & 1) == 0 ? box.minX() : box.maxX(),
                        (corner & 2) == 0 ? box.minY() : box.maxY(),
                        (corner & 4) == 0 ? box.minZ() : box.maxZ()));
                all = all.union(new Bounds(p.x(), p.y(), p.z(), p.x(), p.y(), p.z()));
            }
        }
        return all;
    }

    /** Returns how much of the light reaches a point, from 0 to 1. The arguments are in world space. */
    double lit(Vec position, Vec faceNormal, Vec toLight) {
        // Lift the point until its own plane's texels are all behind it.
        double cosine = faceNormal.dot(view.back());
        double texels = 0.25 + 2.2 * Math.sqrt(Math.max(0, 1 - cosine * cosine));
        double lift = texels * lens.pixelWidthAt(view.pointFromWorld(position));
        Vec lifted = view.pointFromWorld(position.plus(faceNormal.times(faceNormal.dot(toLight) < 0 ? -lift : lift)));
        double depth = -lifted.z();
        if (depth < lens.near()) {
            return 1;
        }
        double column = lens.column(lens.project(lifted));
        double row = lens.row(lens.project(lifted));
        double lit = 0;
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                double x = Math.floor(column) + right;
                double y = Math.floor(row) + down;
                lit += depth <= depthAt(x, y) ? bSpline(x + 0.5 - column) * bSpline(y + 0.5 - row) : 0;
            }
        }
        return lit;
    }

    private double depthAt(double x, double y) {
        int size = lens.width();
        return x >= 0 && x < size && y >= 0 && y < size ? depths[((int) y) * size + (int) x] : FAR;
    }

    private static double bSpline(double offset) {
        double distance = Math.abs(offset);
        return distance < 0.5 ? 0.75 - distance * distance : 0.5 * (1.5 - distance) * (1.5 - distance);
    }
}
