package dev.halflight.reference.shading;

import dev.halflight.lanes.Node;
import dev.halflight.lanes.Op;
import dev.halflight.lanes.Symbol;
import dev.halflight.reference.math.Vec;
import dev.halflight.reference.texture.Footprint;
import dev.halflight.scene.TextureMap;
import dev.halflight.shader.Shader;
import dev.halflight.shader.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;

/** Evaluates the expressions that a user's shader recorded, at one point. Truth values are 1 and 0. */
final class ShaderInterpreter {
    private final Lighting lighting;
    private final SurfacePoint point;
    private final Finish finish;
    private final Lamp.Arrival light;
    private final IdentityHashMap<Node, Double> values = new IdentityHashMap<>();

    ShaderInterpreter(Lighting lighting, SurfacePoint point, Finish finish) {
        this(lighting, point, finish, new Lamp.Arrival(Vec.ZERO, Vec.ZERO));
    }

    private ShaderInterpreter(Lighting lighting, SurfacePoint point, Finish finish, Lamp.Arrival light) {
        this.lighting = lighting;
        this.point = point;
        this.finish = finish;
        this.light = light;
    }

    Vec color(Shader shader) {
        Vec3 color = shader.color();
        return new Vec(
                evaluate(color.x().node()),
                evaluate(color.y().node()),
                evaluate(color.z().node()));
    }

    /** Keeps its own stack, since a shader may nest deeper than calls can. */
    private double evaluate(Node root) {
        Deque<Node> pending = new ArrayDeque<>();
        pending.push(root);
        while (!pending.isEmpty()) {
            Node node = pending.element();
            boolean perLight = node.op() == Op.SYMBOL && node.payload() instanceof Symbol.LightSum;
            for (Node operand : node.operands()) {
                if (!perLight && !values.containsKey(operand)) {
                    pending.push(operand);
                }
            }
            if (pending.element() == node) {
                values.computeIfAbsent(pending.pop(), this::apply);
            }
        }
        return Objects.requireNonNull(values.get(root));
    }

    private double apply(Node node) {
        double a = operand(node, 0);
        double b = operand(node, 1);
        return switch (node.op()) {
            case CONSTANT -> ((Number) node.payload()).doubleValue();
            case SYMBOL -> symbol(node, a, b);
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY, AND -> a * b;
            case DIVIDE -> a / b;
            case SQRT -> Math.sqrt(a);
            case ABS -> Math.abs(a);
            case LESS -> a < b ? 1 : 0;
            case LESS_OR_EQUAL -> a <= b ? 1 : 0;
            case EQUAL -> a == b ? 1 : 0;
            case OR -> Math.max(a, b);
            case NOT -> 1 - a;
            case SELECT -> a != 0 ? b : operand(node, 2);
            case FLOOR -> Math.floor(a);
            case EXP2 -> a < -60 ? 0 : Math.pow(2, Math.min(a, 127));
            case SATURATE -> Vec.sat(a);
            case LOG2 -> Math.log(a) / Math.log(2);
            case SIN -> Math.sin(a);
            default -> throw new IllegalArgumentException("a shader cannot hold " + node.op());
        };
    }

    private double operand(Node node, int index) {
        return index < node.operands().size() ? values.getOrDefault(node.operand(index), Double.NaN) : Double.NaN;
    }

    private double symbol(Node node, double u, double v) {
        return switch ((Symbol) node.payload()) {
            case Symbol.Input(Symbol.Quantity quantity, int component) ->
                input(quantity).get(component);
            case Symbol.Uniform(String name, int _, int component) ->
                Objects.requireNonNull(finish.material().uniforms().get(name)).get(component);
            case Symbol.Sample(String name, boolean srgb, int component) -> {
                TextureMap map =
                        Objects.requireNonNull(finish.material().textures().get(name));
                yield node.operands().isEmpty()
                        ? finish.sample(map, srgb).get(component)
                        : finish.textures()
                                .sample(map, srgb, Footprint.point(u, v))
                                .get(component);
            }
            case Symbol.LightSum(int component) -> {
                double sum = 0;
                for (Lamp lamp : lighting.lamps()) {
                    sum += new ShaderInterpreter(lighting, point, finish, lamp.at(point))
                            .evaluate(node.operand(component));
                }
                yield sum;
            }
        };
    }

    private Vec input(Symbol.Quantity quantity) {
        return switch (quantity) {
            case NORMAL -> point.normal();
            case TO_EYE -> point.toEye();
            case POSITION -> point.position();
            case WORLD_NORMAL -> lighting.view().directionToWorld(point.normal());
            case WORLD_POSITION -> lighting.view().pointToWorld(point.position());
            case UV -> finish.footprints().apply(0).uv();
            case ALBEDO -> finish.albedo().rgb();
            case AMBIENT_LIGHT -> lighting.ambient();
            case EMISSIVE -> finish.emissive();
            case SPECULAR -> finish.specular();
            case GLOSS -> Vec.all(finish.material().gloss());
            case TO_LIGHT -> light.direction();
            case LIGHT_COLOR -> light.color();
        };
    }
}
