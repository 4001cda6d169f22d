package dev.halflight.viewer.window;

import dev.halflight.viewer.options.EngineOptions.Kind;
import dev.halflight.viewer.options.LightingModel;
import dev.halflight.viewer.options.Look;
import java.util.List;
import java.util.function.Consumer;

/** The settings of the whole picture or, in a split view, of its two sides. */
final class Looks {
    /** The ways to start a split view. Either side can then be changed freely. */
    enum Split {
        OFF("off"),
        FREQUENCY("per vertex | per pixel"),
        DIFFUSE("Lambert | Half-Lambert"),
        REFERENCE("SIMD | reference"),
        SAME("two copies");

        final String label;

        Split(String label) {
            this.label = label;
        }
    }

    /** The sides that a change applies to. */
    enum Editing {
        LEFT,
        BOTH,
        RIGHT
    }

    Editing editing = Editing.BOTH;

    private Look whole;
    private List<Look> sides;
    private Split split = Split.OFF;

    Looks(Look start) {
        whole = start;
        sides = List.of(start);
    }

    /** Returns one look, or the left and the right. */
    List<Look> sides() {
        return sides;
    }

    /** Returns the index of the side that the controls show. */
    int shownSide() {
        return editing == Editing.RIGHT ? sides.size() - 1 : 0;
    }

    Look shown() {
        return sides.get(shownSide());
    }

    Split split() {
        return split;
    }

    void split(Split split) {
        this.split = split;
        editing = split == Split.SAME ? Editing.RIGHT : Editing.BOTH;
        sides = split == Split.OFF ? List.of(whole) : List.of(whole.copy(), whole.copy());
        Look left = sides.getFirst();
        Look right = sides.getLast();
        switch (split) {
            case OFF, SAME -> {}
            case FREQUENCY -> {
                left.surface.lightPerVertex(true);
                right.surface.lightPerVertex(false);
            }
            case DIFFUSE -> {
                left.surface.shading = LightingModel.LAMBERT;
                right.surface.shading = LightingModel.HALF_LAMBERT;
            }
            case REFERENCE -> {
                left.engine.kind = Kind.AUTO;
                right.engine.kind = Kind.REFERENCE;
            }
        }
    }

    /** Changes the sides being edited. What both sides get outlasts the split view. */
    void edit(Consumer<Look> change) {
        if (split == Split.OFF || editing != Editing.BOTH) {
            change.accept(shown());
        } else {
            editAll(change);
        }
    }

    void editAll(Consumer<Look> change) {
        change.accept(whole);
        if (split != Split.OFF) {
            sides.forEach(change);
        }
    }

    void reset(Look start) {
        whole = start;
        split(Split.OFF);
    }

    /** Names each side of a split view by the options in which it differs from the other. */
    List<String> captions() {
        if (split == Split.OFF) {
            return List.of();
        }
        List<String> left = sides.getFirst().arguments();
        List<String> right = sides.getLast().arguments();
        return List.of(caption(left, right), caption(right, left));
    }

    private static String caption(List<String> own, List<String> other) {
        List<String> only = own.stream().filter(each -> !other.contains(each)).toList();
        return only.isEmpty()
                ? "default"
                : String.join(", ", only).replace("--", "").replace('=', ' ');
    }
}
