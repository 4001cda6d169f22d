package dev.halflight.viewer.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.halflight.frame.Frame;
import dev.halflight.viewer.Fixtures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    private static final String HEAD_ON = "--size 33x33 --eye 0,0,4 --target=0,0,0 --fov 40 --backend scalar";

    @TempDir
    Path folder;

    private Path square;
    private Path out;

    @BeforeEach
    void writeModel() throws IOException {
        square = Fixtures.write(folder.resolve("square.obj"), Fixtures.SQUARE);
        out = folder.resolve("out.png");
    }

    /** The light is 60 degrees from the normal, so n.l is 0.5 and n.h is the root of 0.75; the albedo is 0.8. */
    @ParameterizedTest
    @CsvSource({
        "--shading lambert --ambient 0, 102",
        "--shading lambert --ambient 0.25, 153",
        "--shading half-lambert --ambient 0, 153",
        "--shading phong --ambient 0 --specular 0.8 --gloss 2, 153",
        "--shading blinn-phong --ambient 0 --specular 0.8 --gloss 2, 255",
        "--shading unlit, 204",
        "--shading unlit --color #404040, 64",
        "--shading unlit --color-space linear, 231",
        "--shading unlit --far 3 --background 0.2, 51",
        "--shading unlit --near 5 --background #0a0a0a, 10",
    })
    void optionsReachTheEquation(String options, int grey) throws IOException {
        Frame picture = render("--materials plain --color-space gamma --light-dir -1.7320508,0,1 " + options);
        assertThat(picture.argb(16, 16)).isEqualTo(0xFF000000 | (0x010101 * grey));
    }

    @Test
    void plainDropsVertexColours() throws IOException {
        Fixtures.write(square, Fixtures.PYRAMID);
        assertThat(render("--materials plain --shading unlit --color-space gamma")
                        .argb(16, 16))
                .isEqualTo(0xFFCCCCCC);
    }

    @Test
    void cullsOnlyWhenAskedAndKeepsTheBackgroundTransparent() throws IOException {
        String behind = "--background transparent --eye 0,0,-4";
        assertThat(render(behind).argb(16, 16) >>> 24).isEqualTo(255);
        assertThat(render(behind + " --cull back").pixels()).containsOnly(0);
    }

    @Test
    void aTextureReplacesTheAlbedoAndIsNeverOverwritten() throws IOException {
        Path texture = Fixtures.solidPng(folder.resolve("paint.png"), 0xFF8000);
        assertThat(render("--shading unlit --color-space gamma --texture", texture)
                        .argb(16, 16))
                .isEqualTo(0xFFFF8000);
        assertThat(Run.of("render", square, "--texture", texture, "-o", texture).status())
                .isOne();
        assertThat(Fixtures.readPicture(texture).width()).isOne();
    }

    @Test
    void neverWritesOverAModelsOwnTextureUnderAnyName() throws IOException {
        Path texture = Fixtures.solidPng(folder.resolve("paint.png"), 0xFF8000);
        Fixtures.write(folder.resolve("m.mtl"), "newmtl m\nmap_Kd paint.png\n");
        Fixtures.write(square, "mtllib m.mtl\nusemtl m\n" + Fixtures.SQUARE);
        Run run = Run.of("render", square, "-o", folder.resolve("./paint.png"));
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("paint.png", "input");
        assertThat(Fixtures.readPicture(texture).width()).isOne();
    }

    @Test
    void aBadModelGivesOneLineAndLeavesTheOutput() throws IOException {
        Fixtures.write(out, "earlier");
        for (Path bad :
                new Path[] {Fixtures.write(folder.resolve("bad.obj"), "f 1 2 3\n"), folder.resolve("none.obj")}) {
            Run run = Run.of("render", bad, "-o", out);
            assertThat(run.status()).isOne();
            assertThat(run.err()).hasLineCount(1).contains(bad.getFileName().toString());
            assertThat(run.out()).isEmpty();
            assertThat(out).hasContent("earlier");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--size 0x5",
                "--size 99999x99999",
                "--size big",
                "--eye 1,2",
                "--eye NaN,0,0",
                "--fov 180",
                "--eye 1,1,1 --target 1,1,1",
                "--near 0",
                "--near 2 --far 1",
                "--light-dir 0,0,0",
                "--gloss 0.5",
                "--msaa 2",
                "--threads 0",
                "--lanes 3",
                "--shading gouraud",
                "--ambient -1",
                "--background #12",
                "--shadows maybe",
                "--elevation 100",
                "--pick 5000,0",
                "--camera 0 --ortho",
                "--no-such-option"
            })
    void wrongUsageExitsWithTwo(String options) {
        Run run = Run.of("render", square, "-o", out, options);
        assertThat(run.status()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains("--help").doesNotContain("Exception");
        assertThat(out).doesNotExist();
    }

    @Test
    void writesDepthNormalAndIdAndPicks() throws IOException {
        Run run = Run.of("render", square, "-o", out, HEAD_ON, "--outputs depth,normal,id --pick 16,16");
        JsonNode pick = new ObjectMapper().readTree(run.out());
        assertThat(pick.get("instance").intValue()).isZero();
        assertThat(pick.get("depth").doubleValue()).isBetween(3.9999, 4.0001);
        assertThat(Fixtures.readPicture(folder.resolve("out.id.png")).pixels()).containsOnly(0xFF000000, 0xFF000001);
        assertThat(Fixtures.readPicture(folder.resolve("out.normal.png")).argb(16, 16))
                .isEqualTo(0xFF8080FF);
        byte[] pfm = Files.readAllBytes(folder.resolve("out.depth.pfm"));
        assertThat(new String(pfm, US_ASCII)).startsWith("Pf\n33 33\n-1");
        float middle = ByteBuffer.wrap(pfm).order(ByteOrder.LITTLE_ENDIAN).getFloat(pfm.length - 4 * (33 * 16 + 17));
        assertThat(middle).isBetween(3.9999f, 4.0001f);
    }

    @Test
    void theShowcaseNeedsNoModelAndAJpegNoOption() throws IOException {
        Path jpeg = folder.resolve("showcase.JPG");
        assertThat(Run.of("render --size 161x91 --backend scalar -o", jpeg).err())
                .isEmpty();
        assertThat(Files.readAllBytes(jpeg)).startsWith(0xFF, 0xD8);
        assertThat(Arrays.stream(Fixtures.readPicture(jpeg).pixels()).distinct())
                .hasSizeGreaterThan(500);
    }

    @Test
    void infoAndBenchPrintOneJsonObject() throws IOException {
        JsonNode info =
                new ObjectMapper().readTree(Run.of("info --json", square).out());
        assertThat(info.get("triangles").intValue()).isEqualTo(2);
        assertThat(info.at("/bounds/min").toString()).isEqualTo("[-1.0,-1.0,0.0]");

        Frame rendered = render("--threads 1");
        Path last = folder.resolve("last.png");
        JsonNode bench = new ObjectMapper()
                .readTree(Run.of("bench --frames 3 --threads 1", HEAD_ON, square, "-o", last)
                        .out());
        assertThat(bench.fieldNames())
                .toIterable()
                .contains("median_ms", "p95_ms", "first_frame_ms", "bytes_per_frame", "lanes", "threads");
        assertThat(bench.get("threads").intValue()).isOne();
        assertThat(Fixtures.readPicture(last).pixels()).isEqualTo(rendered.pixels());
    }

    private Frame render(Object... options) throws IOException {
        Object[] words = Stream.concat(Stream.of("render", square, "-o", out, HEAD_ON), Stream.of(options))
                .toArray();
        assertThat(Run.of(words)).isEqualTo(new Run(0, "", ""));
        return Fixtures.readPicture(out);
    }
}
