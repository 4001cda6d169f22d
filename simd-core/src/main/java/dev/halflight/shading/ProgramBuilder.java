package dev.halflight.shading;

import dev.halflight.resolve.Interpolation;
import dev.halflight.resolve.Varying;
import dev.halflight.scene.Shading;
import dev.halflight.shader.IncomingLight;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import dev.halflight.shading.Equations.Reflected;
import java.util.List;
import java.util.function.Function;

/** Writes the program for a recipe. */
final class ProgramBuilder {
    private final Recipe recipe;
    private final Stages stages = new Stages(Program.ALPHA + 1);
    private final Surface surface;
    private final LightSum lightSum;

    private ProgramBuilder(Recipe recipe) {
        this.recipe = recipe;
        surface = new Surface(recipe, stages);
        lightSum = new LightSum(recipe.frame(), stages, surface);
    }

    static Program build(Recipe recipe) {
        ProgramBuilder builder = new ProgramBuilder(recipe);
        builder.writeOutputs();
        Step[] steps = builder.stages.finish();
        return new Program(
                steps,
                builder.stages.channelCount(),
                Interpolation.of(builder.surface.varyings),
                builder.surface.mapUses,
                builder.surface.varyings.contains(Varying.LIGHT));
    }

    private void writeOutputs() {
        switch (recipe.purpose()) {
            case COLOR -> writeColor();
            case RADIANCE -> stages.write(Program.COLOR, radiance());
            case ALPHA -> stages.write(Program.ALPHA, surface.alpha());
            case NORMAL -> stages.write(Program.COLOR, Lighting.directionToWorld(surface.normal()));
            case CORNER_LIGHT -> {
                Reflected sums = sumOverLights();
                stages.write(Varying.LIGHT.channel(), sums.perAlbedo());
                stages.write(Varying.LIGHT.channel() + 3, sums.fixed());
            }
        }
    }

    private void writeColor() {
        Vec3 color = radiance();
        if (recipe.shading() instanceof Shading.Pbr && recipe.frame().toneMapping()) {
            color = Equations.toneMap(color);
        }
        color = color.map(Lanes::saturate);
        if (recipe.frame().wireframe() && recipe.mesh().triangles()) {
            color = Lighting.withWireframe(color, surface.varying(Varying.EDGE, 0));
        }
        if (recipe.blended()) {
            surface.varyings.add(Varying.DEPTH);
            stages.write(Program.ALPHA, surface.alpha().saturate());
        }
        stages.write(Program.COLOR, color);
    }

    private Vec3 radiance() {
        if (recipe.shading() instanceof Shading.Custom(Shader shader)) {
            return new UserShader(shader, surface, lightSum).color();
        }
        Vec3 albedo = surface.albedo();
        if (recipe.shading() instanceof Shading.Unlit) {
            return albedo;
        }
        Vec3 ambient = Lighting.ambient().mul(surface.occlusion());
        Vec3 reflected = ambientReflected();
        Vec3 emissive = recipe.glows() ? surface.emissive() : Vec3.ZERO;
        Reflected sums = recipe.perVertex()
                ? new Reflected(
                        surface.varying3(Varying.LIGHT, 0),
                        hasHighlight() ? surface.varying3(Varying.LIGHT, 3) : Vec3.ZERO)
                : sumOverLights();
        Vec3 lit = reflected.equals(albedo)
                ? albedo.mul(sums.perAlbedo().add(ambient))
                : albedo.mul(sums.perAlbedo()).add(ambient.mul(reflected));
        return lit.add(sums.fixed()).add(emissive);
    }

    private Vec3 ambientReflected() {
        return recipe.shading() instanceof Shading.Pbr && recipe.frame().studio()
                ? Studio.reflected(
                        surface.normal(),
                        surface.toEye(),
                        surface.albedo(),
                        surface.ambientReflectance(),
                        surface.metallic(),
                        surface.roughness())
                : surface.ambientReflectance();
    }

    private boolean hasHighlight() {
        return !(recipe.shading() instanceof Shading.Classic classic && classic.highlight() == Shading.Highlight.NONE);
    }

    private Reflected sumOverLights() {
        Vec3 n = surface.normal();
        Vec3 v = hasHighlight() ? surface.toEye() : Vec3.ZERO;
        if (recipe.shading() instanceof Shading.Classic model) {
            return sum(
                    List.of(n, v),
                    light -> Equations.classic(
                            model, light, n, v, MaterialUniforms.specular(), MaterialUniforms.gloss()));
        }
        Lanes metallic = surface.metallic();
        Lanes roughness = surface.roughness();
        return sum(
                List.of(n, v, new Vec3(metallic, roughness, Lanes.ZERO)),
                light -> Equations.pbr(light, n, v, metallic, roughness));
    }

    private Reflected sum(List<Vec3> inputs, Function<IncomingLight, Reflected> equation) {
        List<Vec3> sums = lightSum.of(2, LightSum.nodesOf(inputs), light -> {
            Reflected reflected = equation.apply(light);
            return List.of(reflected.perAlbedo(), reflected.fixed());
        });
        return new Reflected(sums.get(0), sums.get(1));
    }
}
