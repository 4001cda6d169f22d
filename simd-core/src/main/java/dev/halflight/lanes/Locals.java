package dev.halflight.lanes;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which values of a kernel live in which JVM locals. Locals are reused, since C2 copies all of them at each
 * call that it inlines, and only within one type, so that no stack map has to merge classes.
 */
final class Locals {
    private static final class Value {
        int usesLeft;
        int slot = -1;
        int loopDepth;
    }

    private final Map<Node, Value> values = new HashMap<>();
    private final Set<ArrayId> arrays = new LinkedHashSet<>();
    private final Map<Object, Integer> named = new HashMap<>();
    private final Map<Type, Deque<Integer>> freeScalars = new EnumMap<>(Type.class);
    private final Map<Type, Deque<Integer>> freeVectors = new EnumMap<>(Type.class);
    private int nextSlot = 4;
    private int loopDepth;

    Locals(List<Statement> kernel) {
        named.put(Variable.FIRST, 2);
        named.put(Variable.COUNT, 3);
        countUses(kernel);
    }

    Set<ArrayId> arrays() {
        return arrays;
    }

    /** Returns the local of an array or a variable. */
    int slotOf(Object name) {
        Integer slot = named.get(name);
        if (slot == null) {
            slot = nextSlot++;
            named.put(name, slot);
        }
        return slot;
    }

    void changeLoopDepth(int change) {
        loopDepth += change;
    }

    /** Counts one use of a value, and returns its local if it has been computed. */
    @Nullable
    Integer use(Node node) {
        Value value = Objects.requireNonNull(values.get(node));
        value.usesLeft--;
        if (value.slot < 0) {
            return null;
        }
        // A value from outside a loop is needed again by its next turn.
        if (value.usesLeft == 0 && value.loopDepth == loopDepth) {
            poolOf(node).push(value.slot);
        }
        return value.slot;
    }

    /** Returns the local in which to keep a value just computed, unless nothing else uses it. */
    @Nullable
    Integer keep(Node node) {
        Value value = Objects.requireNonNull(values.get(node));
        if (value.usesLeft == 0 || node.op() == Op.CONSTANT) {
            return null;
        }
        Deque<Integer> pool = poolOf(node);
        value.slot = pool.isEmpty() ? nextSlot++ : pool.pop();
        value.loopDepth = loopDepth;
        return value.slot;
    }

    private Deque<Integer> poolOf(Node node) {
        return (node.varying() ? freeVectors : freeScalars).computeIfAbsent(node.type(), _ -> new ArrayDeque<>());
    }

    private void countUses(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Evaluate(Node value)) {
                countUses(value);
            } else if (statement instanceof Statement.Assign assign) {
                countUses(assign.value());
            } else if (statement instanceof Statement.Store(ArrayId array, Node index, Node value)) {
                arrays.add(array);
                countUses(index);
                countUses(value);
            } else if (statement instanceof Statement.CopyPair(ArrayId source, Node from, ArrayId target, Node to)) {
                Collections.addAll(arrays, source, target);
                countUses(from);
                countUses(to);
            } else if (statement instanceof Statement.Branch branch) {
                countUses(branch.header());
                countUses(branch.condition());
                countUses(branch.body());
            }
        }
    }

    private void countUses(Node node) {
        Value value = values.get(node);
        if (value == null) {
            value = new Value();
            values.put(node, value);
            if (node.op() == Op.LOAD) {
                arrays.add((ArrayId) node.payload());
            }
            for (Node operand : node.operands()) {
                countUses(operand);
            }
        }
        value.usesLeft++;
    }
}
