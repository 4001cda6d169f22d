package dev.halflight.shading;

import dev.halflight.geometry.View;
import dev.halflight.resolve.Varying;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Vec3;
import dev.halflight.shading.MapName.BuiltIn;
import dev.halflight.texture.Reading;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The expressions for what a program may know of a surface. Asking for one is what makes the program interpolate its
 * varyings and sample its maps, so a material pays only for what it uses.
 */
final class Surface {
    final EnumSet<Varying> varyings = EnumSet.noneOf(Varying.class);
    final List<Program.MapUse> mapUses = new ArrayList<>();

    private final Recipe recipe;
    private final Stages stages;
    private final Map<Object, Vec3> known = new HashMap<>();

    Surface(Recipe recipe, Stages stages) {
        this.recipe = recipe;
        this.stages = stages;
    }

    Lanes varying(Varying varying, int component) {
        varyings.add(varying);
        return Stages.read(varying.channel() + component);
    }

    Vec3 varying3(Varying varying, int first) {
        return Vec3.of(i -> varying(varying, first + i));
    }

    /** Returns the view-space position in the view's unit. */
    Vec3 position() {
        return once("position", () -> {
            if (recipe.hasPositions()) {
                return varying3(Varying.POSITION, 0);
            }
            Lanes d = varying(Varying.DEPTH, 0);
            Lanes perPixel = View.w(d, View.perspective()).mul(View.SUBPIXELS);
            return View.toViewSpace(new Vec3(
                    Stages.read(Varying.X).mul(perPixel), Stages.read(Varying.Y).mul(perPixel), d));
        });
    }

    Vec3 toEye() {
        return once("toEye", () -> {
            if (recipe.hasPositions()) {
                Lanes perspective = View.perspective();
                return position()
                        .mul(perspective.negate())
                        .add(new Vec3(Lanes.ZERO, Lanes.ZERO, perspective.oneMinus()))
                        .normalize();
            }
            Lanes x = Stages.read(Varying.X).mul(View.slopePerPixel().negate());
            Lanes y = Stages.read(Varying.Y).mul(View.slopePerPixel());
            return new Vec3(x, y, Lanes.ONE)
                    .mul(Lanes.ONE.div(x.squared().add(y.squared()).add(1).sqrt()));
        });
    }

    Vec3 normal() {
        return once("normal", () -> {
            Vec3 n = varying3(Varying.NORMAL, 0).normalize();
            if (!has(BuiltIn.NORMAL)) {
                return n;
            }
            Vec3 texel = sample(BuiltIn.NORMAL, Reading.STORED)
                    .map(component -> component.add(component).sub(1));
            Vec3 given = varying3(Varying.TANGENT, 0);
            Vec3 tangent = given.sub(n.mul(n.dot(given))).normalize();
            Lanes scale = MaterialUniforms.normalScale();
            Lanes bitangentScale = varying(Varying.TANGENT, 3).lessThan(0).select(scale.negate(), scale);
            return tangent.mul(texel.x().mul(scale))
                    .add(n.cross(tangent).mul(texel.y().mul(bitangentScale)))
                    .add(n.mul(texel.z()))
                    .normalize();
        });
    }

    Vec3 faceNormal() {
        return once("faceNormal", () -> varying3(Varying.FACE_NORMAL, 0).normalize());
    }

    Vec3 albedo() {
        return once("albedo", () -> {
            Vec3 albedo = color(BuiltIn.ALBEDO).mul(MaterialUniforms.tint());
            return recipe.mesh().colors() ? albedo.mul(varying3(Varying.COLOR, 0)) : albedo;
        });
    }

    Lanes alpha() {
        Lanes alpha = factors(BuiltIn.ALBEDO, Reading.ALPHA).x().mul(MaterialUniforms.opacity());
        return recipe.mesh().colors() ? alpha.mul(varying(Varying.ALPHA, 0)) : alpha;
    }

    Vec3 emissive() {
        return color(BuiltIn.EMISSIVE).mul(MaterialUniforms.emissive());
    }

    Vec3 ambientReflectance() {
        return recipe.ownAmbientReflectance() ? MaterialUniforms.ambientReflectance() : albedo();
    }

    Lanes occlusion() {
        return has(BuiltIn.OCCLUSION)
                ? Lanes.ONE.mix(sample(BuiltIn.OCCLUSION, Reading.STORED).x(), MaterialUniforms.occlusionStrength())
                : Lanes.ONE;
    }

    Lanes metallic() {
        return factors(BuiltIn.METALLIC_ROUGHNESS, Reading.STORED).z().mul(MaterialUniforms.metallic());
    }

    Lanes roughness() {
        return factors(BuiltIn.METALLIC_ROUGHNESS, Reading.STORED).y().mul(MaterialUniforms.roughness());
    }

    /** Samples a map at the mesh's coordinates. Alpha comes in the first component. */
    Vec3 sample(MapName name, Reading reading) {
        return once(List.of(name, reading), () -> {
            Varying uv = Varying.uv(recipe.uvSets().getOrDefault(name, 0));
            varyings.add(uv);
            return sampleFrom(name, reading, uv.channel());
        });
    }

    /** Samples a map's largest level at given coordinates. */
    Vec3 sample(MapName name, Reading reading, Lanes u, Lanes v) {
        return once(List.of(name, reading, u.node(), v.node()), () -> {
            int input = stages.allocate(6);
            for (int i = 0; i < 6; i++) {
                stages.write(input + i, i == 0 ? u : i == 1 ? v : Lanes.ZERO);
            }
            return sampleFrom(name, reading, input);
        });
    }

    Reading colorReading() {
        return Reading.ofColor(recipe.frame().space());
    }

    private Vec3 sampleFrom(MapName name, Reading reading, int input) {
        int use = mapUses.size();
        mapUses.add(new Program.MapUse(name, reading));
        int output = stages.allocate(reading.width());
        stages.then((unit, count) -> unit.sample(use, input, output, count));
        return reading.width() == 1 ? Vec3.all(Stages.read(output)) : Stages.read3(output);
    }

    private Vec3 color(MapName name) {
        return factors(name, colorReading());
    }

    private Vec3 factors(MapName name, Reading reading) {
        return has(name) ? sample(name, reading) : Vec3.ONE;
    }

    private boolean has(MapName name) {
        return recipe.uvSets().containsKey(name);
    }

    private Vec3 once(Object key, Supplier<Vec3> describe) {
        Vec3 value = known.get(key);
        if (value == null) {
            value = describe.get();
            known.put(key, value);
        }
        return value;
    }
}
