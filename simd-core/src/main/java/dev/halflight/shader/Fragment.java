package dev.halflight.shader;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Symbol;
import dev.halflight.lanes.Symbol.Quantity;
import java.util.Objects;
import java.util.function.Function;

/**
 * What a {@link Shader} knows of the surface. Vectors are in view space (+X right, +Y up, +Z toward the viewer) unless
 * their name says otherwise, and colours are in the working colour space. What a shader does not ask for costs nothing.
 */
public final class Fragment {
    Fragment() {}

    /** Returns the unit normal, after the material's normal map; on a back face it is negated. */
    public Vec3 normal() {
        return vector(Quantity.NORMAL);
    }

    /** Returns the unit vector toward the eye. */
    public Vec3 toEye() {
        return vector(Quantity.TO_EYE);
    }

    /** Returns the position in view space, in scene units. */
    public Vec3 position() {
        return vector(Quantity.POSITION);
    }

    public Vec3 worldNormal() {
        return vector(Quantity.WORLD_NORMAL);
    }

    public Vec3 worldPosition() {
        return vector(Quantity.WORLD_POSITION);
    }

    /** Returns u of the mesh's first coordinate set. */
    public Lanes u() {
        return input(Quantity.UV, 0);
    }

    /** Returns v of the mesh's first coordinate set. */
    public Lanes v() {
        return input(Quantity.UV, 1);
    }

    /** Returns the material's albedo map times its tint times the vertex colour. */
    public Vec3 albedo() {
        return vector(Quantity.ALBEDO);
    }

    /** Returns the scene's ambient light. */
    public Vec3 ambientLight() {
        return vector(Quantity.AMBIENT_LIGHT);
    }

    /** Returns the material's emissive colour times its emissive map. */
    public Vec3 emissive() {
        return vector(Quantity.EMISSIVE);
    }

    /** Returns the material's specular colour. */
    public Vec3 specular() {
        return vector(Quantity.SPECULAR);
    }

    /** Returns the material's gloss. */
    public Lanes gloss() {
        return input(Quantity.GLOSS, 0);
    }

    /** Returns a number that the material sets, and that can change without recompiling the shader. */
    public Lanes uniform(String name) {
        return new Lanes(Node.symbol(new Symbol.Uniform(Objects.requireNonNull(name, "name"), 1, 0)));
    }

    /** Returns three numbers that the material sets. */
    public Vec3 uniform3(String name) {
        Objects.requireNonNull(name, "name");
        return Vec3.of(i -> new Lanes(Node.symbol(new Symbol.Uniform(name, 3, i))));
    }

    /** Samples the material's sRGB texture of this name at the mesh's coordinates, with mipmaps. */
    public Texel sample(String name) {
        return texel(name, true);
    }

    /** Samples the largest level of the material's sRGB texture of this name: for ramps and look-up tables. */
    public Texel sample(String name, Lanes u, Lanes v) {
        return texel(name, true, u.node(), v.node());
    }

    /** Like {@link #sample(String)}, for a texture that holds numbers and is never decoded. */
    public Texel sampleData(String name) {
        return texel(name, false);
    }

    /** Like {@link #sample(String, Lanes, Lanes)}, for a texture that holds numbers and is never decoded. */
    public Texel sampleData(String name, Lanes u, Lanes v) {
        return texel(name, false, u.node(), v.node());
    }

    /** Returns the sum of {@code term} over the scene's lights. The light is valid only inside {@code term}. */
    public Vec3 sumOverLights(Function<IncomingLight, Vec3> term) {
        Vec3 each = Objects.requireNonNull(
                term.apply(new IncomingLight(vector(Quantity.TO_LIGHT), vector(Quantity.LIGHT_COLOR))),
                "the function given to sumOverLights returned null, not a colour");
        return Vec3.of(i -> new Lanes(Node.symbol(
                new Symbol.LightSum(i),
                each.x().node(),
                each.y().node(),
                each.z().node())));
    }

    private static Texel texel(String name, boolean srgb, Node... coordinates) {
        Objects.requireNonNull(name, "name");
        return new Texel(
                Vec3.of(i -> new Lanes(Node.symbol(new Symbol.Sample(name, srgb, i), coordinates))),
                new Lanes(Node.symbol(new Symbol.Sample(name, srgb, 3), coordinates)));
    }

    private static Vec3 vector(Quantity quantity) {
        return Vec3.of(i -> input(quantity, i));
    }

    private static Lanes input(Quantity quantity, int component) {
        return new Lanes(Node.symbol(new Symbol.Input(quantity, component)));
    }
}
