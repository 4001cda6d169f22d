package dev.halflight.viewer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.halflight.viewer.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
    private static final String SMALL = "render --size 16 --backend scalar";

    @TempDir
    Path folder;

    @Test
    void mirrorsAFolderAndCarriesOnPastABadFile() throws IOException {
        Path in = folder.resolve("in");
        Fixtures.write(in.resolve("a.obj"), Fixtures.SQUARE);
        Fixtures.write(in.resolve("bad.obj"), "f 1 2 3\n");
        Fixtures.write(in.resolve("deep/a.OBJ"), Fixtures.SQUARE);
        Fixtures.write(in.resolve("._a.obj"), "resource fork");
        Fixtures.write(in.resolve("notes.txt"), "not a model");
        Run run = Run.of(SMALL, in, "-o", folder.resolve("out"));
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("bad.obj", "2 of 3 pictures", "1 failed");
        assertThat(filesIn(folder.resolve("out"))).containsExactly("a.png", "deep/a.png");
    }

    @Test
    void namesNeverCollideAndASecondRunReplacesTheFirst() throws IOException {
        Path first = Fixtures.write(folder.resolve("x/a.obj"), Fixtures.SQUARE);
        Path second = Fixtures.write(folder.resolve("y/A.obj"), Fixtures.PYRAMID);
        Path third = Fixtures.write(folder.resolve("z/a.obj"), Fixtures.PYRAMID);
        Path out = folder.resolve("out");
        for (int side = 8; side <= 9; side++) {
            assertThat(Run.of(SMALL, first, second, third, "--size " + side, "-o", out)
                            .status())
                    .isZero();
            assertThat(filesIn(out)).containsExactly("A.obj.png", "a.obj-2.png", "a.png");
            assertThat(Fixtures.readPicture(out.resolve("a.png")).width()).isEqualTo(side);
        }
    }

    @Test
    void sparesTheTextureOfAModelThatIsReadLater() throws IOException {
        Fixtures.write(folder.resolve("a.obj"), Fixtures.SQUARE);
        Fixtures.solidPng(folder.resolve("a.png"), 0xFF0000);
        Fixtures.write(folder.resolve("z.mtl"), "newmtl m\nmap_Kd a.png\n");
        Fixtures.write(folder.resolve("z.obj"), "mtllib z.mtl\nusemtl m\n" + Fixtures.SQUARE);
        assertThat(Run.of(SMALL, "--threads 1", folder, "-o", folder).status()).isZero();
        assertThat(filesIn(folder)).containsExactly("a.obj", "a.obj.png", "a.png", "z.mtl", "z.obj", "z.png");
        assertThat(Fixtures.readPicture(folder.resolve("a.png")).pixels()).containsExactly(0xFFFF0000);
    }

    @Test
    void refusesOneFileForManyModelsAndAFolderWithNone() throws IOException {
        assertThat(Run.of(SMALL, folder, "-o", folder.resolve("out")).status()).isOne();
        Path model = Fixtures.write(folder.resolve("a.obj"), Fixtures.SQUARE);
        assertThat(Run.of(SMALL, model, model, "-o", folder.resolve("out.png")).status())
                .isEqualTo(2);
        assertThat(filesIn(folder)).containsExactly("a.obj");
    }

    private static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
