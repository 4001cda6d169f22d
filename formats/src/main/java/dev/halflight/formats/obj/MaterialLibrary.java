package dev.halflight.formats.obj;

import dev.halflight.formats.input.Assets;
import dev.halflight.formats.input.Assets.Asset;
import dev.halflight.formats.input.BadInput;
import dev.halflight.formats.input.TextScanner;
import dev.halflight.formats.model.Defaults;
import dev.halflight.formats.model.Reading;
import dev.halflight.scene.Material;
import dev.halflight.scene.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The materials of an OBJ file's MTL libraries, numbered by first use. Number 0 is for faces that name none. */
final class MaterialLibrary {
    private final String modelName;
    private final Reading reading;
    private final TextureAlpha alpha;
    private final Set<Asset> loaded = new HashSet<>();
    private final Map<String, MtlMaterial> defined = new HashMap<>();
    private final Map<String, MtlMaterial> definedInAnyCase = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>(List.of(""));
    private boolean libraryIsMissing;

    MaterialLibrary(String modelName, Reading reading) {
        this.modelName = modelName;
        this.reading = reading;
        alpha = new TextureAlpha(reading.textures());
    }

    /** Follows an mtllib statement: one name that may hold spaces, or several with theirs escaped. */
    void load(String line) {
        if (line.isEmpty() || tryLoad(line)) {
            return;
        }
        List<String> missing = new ArrayList<>();
        String[] parts = line.split("(?i)(?<=\\.mtl\"?)\\s+", -1);
        for (String part : parts) {
            if (!tryLoad(part.replace("\\ ", " "))) {
                missing.add(part);
            }
        }
        // People rename a model and its library together, which leaves the old name inside.
        if (missing.size() < parts.length || !tryLoadNamesake()) {
            libraryIsMissing |= !missing.isEmpty();
            missing.forEach(name -> reading.warnings().missing(reading.assets().notFound("material library", name)));
        }
    }

    /** Follows a usemtl statement. The material's images start decoding while the rest of the model is read. */
    int use(String rawName) {
        return numbers.computeIfAbsent(rawName, _ -> {
            MtlMaterial material = definition(rawName);
            if (material != null) {
                material.startImages();
            }
            names.add(rawName);
            return names.size() - 1;
        });
    }

    Material get(int number, Mesh mesh) {
        if (number > 0 && loaded.isEmpty()) {
            tryLoadNamesake();
        }
        MtlMaterial material = number == 0 ? null : definition(names.get(number));
        if (material != null) {
            return material.build(alpha, mesh.colors() != null);
        }
        String name = TextScanner.decode(names.get(number));
        // Blender writes these two for a face without a material.
        if (number > 0 && !libraryIsMissing && !name.equals("None") && !name.equals("(null)")) {
            reading.warnings().add("material " + BadInput.quote(name) + " is not defined");
        }
        return Defaults.materialFor(mesh);
    }

    private @Nullable MtlMaterial definition(String rawName) {
        return defined.getOrDefault(rawName, definedInAnyCase.get(rawName.toLowerCase(Locale.ROOT)));
    }

    private boolean tryLoadNamesake() {
        int dot = modelName.lastIndexOf('.');
        return dot > 0 && tryLoad(modelName.substring(0, dot) + ".mtl");
    }

    private boolean tryLoad(String name) {
        Asset file = reading.assets().find("", name);
        if (file != null && loaded.add(file)) {
            TextScanner text = new TextScanner(Assets.read(file, name));
            try {
                parse(text, file.folder());
            } catch (BadInput e) {
                throw e.inside(BadInput.quote(name));
            }
        }
        return file != null;
    }

    private void parse(TextScanner text, String folder) {
        MtlMaterial material = null;
        for (; text.nextWord(); text.skipLine()) {
            String keyword = text.keyword();
            if (keyword.equals("newmtl")) {
                String rawName = text.rawLine();
                material = new MtlMaterial(TextScanner.decode(rawName), folder, reading);
                defined.putIfAbsent(rawName, material);
                definedInAnyCase.putIfAbsent(rawName.toLowerCase(Locale.ROOT), material);
            } else if (material != null) {
                material.statement(keyword, text);
            }
        }
    }
}
