package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "maps/old paint.png",
                ".\\Maps\\\\Old Paint.PNG",
                "\"maps/old paint.png\"",
                "maps/old%20paint.png",
                "C:\\Users\\me\\maps\\old paint.png",
                "file:///home/me/maps/old%20paint.png",
                "../maps/old paint.png"
            })
    void findsATextureUnderAnySpelling(String reference) throws IOException {
        Path texture = texture("model/maps/old paint.png");
        texture("model/backup/old paint.png");
        Model model = Models.read(model(reference));
        assertThat(model.warnings()).isEmpty();
        assertThat(model.materials().getFirst().albedoMap()).isNotNull();
        assertThat(model.files()).hasSize(3).contains(texture.toRealPath());
    }

    @Test
    void readsOutsideItsFolderOnlyUnderTheAssetRoot() throws IOException {
        Path outside = texture("outside.png");
        Files.createSymbolicLink(Files.createDirectories(root.resolve("model")).resolve("link.png"), outside);
        for (String reference : List.of("../outside.png", outside.toString(), "link.png")) {
            Path file = model(reference);
            Model model = Models.read(file);
            assertThat(model.materials().getFirst().albedoMap()).isNull();
            assertThat(model.warnings()).singleElement().asString().contains(reference, "--asset-root");
            assertThatExceptionOfType(ReadException.class)
                    .isThrownBy(() -> Models.read(file, ReadOptions.DEFAULT.withStrict(true)))
                    .withMessageContaining(reference);
            assertThat(Models.read(file, ReadOptions.DEFAULT.withAssetRoot(root))
                            .materials()
                            .getFirst()
                            .albedoMap())
                    .isNotNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../a.mtl", "/srv/a.mtl", "x/../../a.mtl", "D:a.mtl", "scheme://name/a.mtl"})
    void aResolverIsOnlyAskedForPlainNames(String reference) throws IOException {
        List<String> asked = new ArrayList<>();
        Resolver resolver = path -> {
            asked.add(path);
            return null;
        };
        Models.read(
                ("mtllib " + reference + "\nv 0 0 0\np 1").getBytes(UTF_8), "upload", resolver, ReadOptions.DEFAULT);
        assertThat(asked).containsExactly("a.mtl");
    }

    private Path texture(String name) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.write(root.resolve(name), Samples.png(-1));
    }

    private Path model(String texture) throws IOException {
        Files.writeString(root.resolve("model/a.mtl"), "newmtl m\nmap_Kd " + texture);
        return Files.writeString(root.resolve("model/a.obj"), "mtllib a.mtl\nusemtl m\nv 0 0 0\nf 1 1 1");
    }
}
