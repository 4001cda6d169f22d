package dev.halflight.shader;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Symbol;
import dev.halflight.lanes.Symbol.Quantity;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * A fragment shader of your own, compiled like the built-in ones. It is immutable; build it once and share it.
 *
 * {@snippet :
 * Shader toon = Shader.of(f -> f.sumOverLights(light -> {
 *     Lanes bands = f.normal().dot(light.direction()).saturate().mul(3).add(0.5).floor().div(3);
 *     return light.color().mul(f.albedo()).mul(bands);
 * }));
 * }
 */
public final class Shader {
    /** The most operations that a shader may have. */
    public static final int MAX_OPERATIONS = 10_000;

    private final Vec3 color;
    private final Map<String, Integer> uniforms = new TreeMap<>();
    private final Set<String> textures = new TreeSet<>();

    private Shader(Vec3 color) {
        this.color = color;
        List<Node> roots = List.of(color.x().node(), color.y().node(), color.z().node());
        List<Node> nodes = Node.inOrder(roots, _ -> false);
        if (nodes.size() > MAX_OPERATIONS) {
            throw new IllegalArgumentException(
                    "the shader has " + nodes.size() + " operations; the limit is " + MAX_OPERATIONS);
        }
        Set<Node> perLight = new HashSet<>();
        for (Node node : nodes) {
            if (node.op() == Op.SYMBOL && node.payload() instanceof Symbol symbol) {
                declare(symbol);
            }
            if (dependsOnLight(node, perLight)) {
                perLight.add(node);
            }
        }
        if (!Collections.disjoint(roots, perLight)) {
            throw new IllegalArgumentException("the shader uses a light outside the sumOverLights call that gave it");
        }
    }

    /**
     * Runs {@code body} once to record the colour that it describes. Alpha stays the material's.
     *
     * @throws IllegalArgumentException if the shader is mistaken, saying how
     */
    public static Shader of(Function<Fragment, Vec3> body) {
        return new Shader(Objects.requireNonNull(body.apply(new Fragment()), "the shader returned null, not a colour"));
    }

    /** Returns the recorded colour. */
    public Vec3 color() {
        return color;
    }

    /** Returns the uniforms that a material must set, each with its count of numbers. */
    public Map<String, Integer> uniforms() {
        return Collections.unmodifiableMap(uniforms);
    }

    /** Returns the textures that a material must set. */
    public Set<String> textures() {
        return Collections.unmodifiableSet(textures);
    }

    private void declare(Symbol symbol) {
        if (symbol instanceof Symbol.Sample sample) {
            textures.add(sample.name());
        } else if (symbol instanceof Symbol.Uniform uniform) {
            Integer earlier = uniforms.put(uniform.name(), uniform.width());
            if (earlier != null && earlier != uniform.width()) {
                throw new IllegalArgumentException(
                        "the shader reads '" + uniform.name() + "' with both uniform and uniform3");
            }
        }
    }

    private static boolean dependsOnLight(Node node, Set<Node> perLight) {
        if (node.op() == Op.SYMBOL && node.payload() instanceof Symbol.Input input) {
            return input.quantity() == Quantity.TO_LIGHT || input.quantity() == Quantity.LIGHT_COLOR;
        }
        if (isLightSum(node)) {
            if (Node.inOrder(node.operands(), _ -> false).stream().anyMatch(Shader::isLightSum)) {
                throw new IllegalArgumentException("the shader uses one sumOverLights inside another");
            }
            return false;
        }
        return !Collections.disjoint(perLight, node.operands());
    }

    private static boolean isLightSum(Node node) {
        return node.op() == Op.SYMBOL && node.payload() instanceof Symbol.LightSum;
    }
}
