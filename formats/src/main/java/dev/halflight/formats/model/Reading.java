package dev.halflight.formats.model;

import dev.halflight.formats.image.TextureLoader;
import dev.halflight.formats.input.Assets;
import dev.halflight.formats.input.Budget;
import dev.halflight.formats.input.Warnings;
import dev.halflight.scene.Camera;
import dev.halflight.scene.Instance;
import dev.halflight.scene.Light;
import java.util.List;
import java.util.Map;

/** What the reader of one file works with, and the lists that it fills. */
public record Reading(
        Assets assets,
        TextureLoader textures,
        Warnings warnings,
        NormalRule normals,
        Budget primitiveBudget,
        Budget instanceBudget,
        List<Instance> instances,
        List<Light> lights,
        List<Map.Entry<String, Camera>> cameras) {}
