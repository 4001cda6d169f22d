package dev.halflight.shading;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Symbol;
import dev.halflight.lanes.Symbol.Quantity;
import dev.halflight.resolve.Varying;
import dev.halflight.shader.IncomingLight;
import dev.halflight.shader.Lanes;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import dev.halflight.texture.Reading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a surface's real expressions in place of the symbols that a user's shader was recorded with. */
final class UserShader {
    private static final int MAX_SHARED_OPERATIONS = 16;

    private final Shader shader;
    private final Surface surface;
    private final LightSum lightSum;
    private final Map<Node, Node> replaced = new HashMap<>();
    private final Map<List<Node>, Vec3> sums = new HashMap<>();
    private final Map<Node, Integer> sharedSizes = new HashMap<>();
    private final Set<Node> perLight = new HashSet<>();

    UserShader(Shader shader, Surface surface, LightSum lightSum) {
        this.shader = shader;
        this.surface = surface;
        this.lightSum = lightSum;
    }

    Vec3 color() {
        List<Node> roots = LightSum.nodesOf(List.of(shader.color()));
        for (Node node : Node.inOrder(roots, _ -> false)) {
            if (symbolOf(node) instanceof Symbol.LightSum(int component)) {
                replaced.put(
                        node,
                        sums.computeIfAbsent(node.operands(), this::sum)
                                .get(component)
                                .node());
            } else if (dependsOnLight(node)) {
                perLight.add(node);
            } else {
                replaced.put(node, bounded(replace(node, replaced, null)));
            }
        }
        return vectorOf(roots, replaced);
    }

    private boolean dependsOnLight(Node node) {
        return symbolOf(node) instanceof Symbol.Input(Quantity quantity, int _)
                ? quantity == Quantity.TO_LIGHT || quantity == Quantity.LIGHT_COLOR
                : node.operands().stream().anyMatch(perLight::contains);
    }

    private Vec3 sum(List<Node> term) {
        List<Node> body = Node.inOrder(term, node -> !perLight.contains(node));
        List<Node> used = new ArrayList<>(term);
        body.forEach(node -> used.addAll(node.operands()));
        used.removeIf(perLight::contains);
        used.replaceAll(node -> Objects.requireNonNull(replaced.get(node)));
        return lightSum.of(1, used, light -> {
                    Map<Node, Node> inLoop = new HashMap<>(replaced);
                    body.forEach(node -> inLoop.put(node, bounded(replace(node, inLoop, light))));
                    return List.of(vectorOf(term, inLoop));
                })
                .getFirst();
    }

    /** Shared values are computed inside each kernel that uses them, so a long run of them is moved into lanes, to be cut. */
    private Node bounded(Node node) {
        int size = 1;
        for (Node operand : node.operands()) {
            size += sharedSizes.getOrDefault(operand, 0);
        }
        if (node.varying() || size <= MAX_SHARED_OPERATIONS) {
            sharedSizes.put(node, node.varying() ? 0 : size);
            return node;
        }
        return new Node(Op.BROADCAST, node.type(), List.of(node), null, true);
    }

    private Node replace(Node node, Map<Node, Node> known, @Nullable IncomingLight light) {
        List<Node> operands = new ArrayList<>(node.operands());
        operands.replaceAll(operand -> Objects.requireNonNull(known.get(operand)));
        Symbol symbol = symbolOf(node);
        if (symbol instanceof Symbol.Input(Quantity quantity, int component)) {
            return input(quantity, light).get(component).node();
        } else if (symbol instanceof Symbol.Uniform(String name, int _, int component)) {
            return MaterialUniforms.custom(shader, name, component).node();
        } else if (symbol instanceof Symbol.Sample(String name, boolean srgb, int component)) {
            Reading reading = component == 3 ? Reading.ALPHA : srgb ? surface.colorReading() : Reading.STORED;
            MapName map = new MapName.Custom(name);
            Vec3 texel = operands.isEmpty()
                    ? surface.sample(map, reading)
                    : surface.sample(map, reading, new Lanes(operands.get(0)), new Lanes(operands.get(1)));
            return texel.get(component % 3).node();
        }
        return node.withOperands(operands);
    }

    private Vec3 input(Quantity quantity, @Nullable IncomingLight light) {
        return switch (quantity) {
            case NORMAL -> surface.normal();
            case TO_EYE -> surface.toEye();
            case POSITION -> surface.position().mul(Lighting.unit());
            case WORLD_NORMAL -> Lighting.directionToWorld(surface.normal());
            case WORLD_POSITION ->
                Lighting.directionToWorld(input(Quantity.POSITION, light)).add(Lighting.eye());
            case UV -> new Vec3(surface.varying(Varying.UV0, 0), surface.varying(Varying.UV0, 1), Lanes.ZERO);
            case ALBEDO -> surface.albedo();
            case AMBIENT_LIGHT -> Lighting.ambient();
            case EMISSIVE -> surface.emissive();
            case SPECULAR -> MaterialUniforms.specular();
            case GLOSS -> Vec3.all(MaterialUniforms.gloss());
            case TO_LIGHT -> Objects.requireNonNull(light).direction();
            case LIGHT_COLOR -> Objects.requireNonNull(light).color();
        };
    }

    private static @Nullable Symbol symbolOf(Node node) {
        return node.op() == Op.SYMBOL ? (Symbol) node.payload() : null;
    }

    private static Vec3 vectorOf(List<Node> nodes, Map<Node, Node> known) {
        return Vec3.of(i -> new Lanes(Objects.requireNonNull(known.get(nodes.get(i)))));
    }
}
