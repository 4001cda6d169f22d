package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is done to a file, it gives a model or a ReadException, and never fills the heap. */
class BadInputTest {
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "-1",
            "2",
            "7",
            "0.5",
            "65536",
            "2000000000",
            "99999999999",
            "1e38",
            "1e308",
            "1e-320",
            "1e999",
            "nan",
            "null",
            "[]",
            "");

    static Set<String> names() {
        return Samples.all().keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void survivesEveryTruncation(String name) {
        byte[] file = Samples.all().get(name);
        for (int length = 0; length < file.length; length++) {
            boolean accepted = accepts(name, Arrays.copyOf(file, length));
            assertThat(accepted && !name.startsWith("text"))
                    .as("accepted at %d bytes", length)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void survivesMutatedBytes(String name) {
        Random random = new Random(5);
        byte[] file = Samples.all().get(name);
        int accepted = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] mutant = file.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                mutant[random.nextInt(file.length)] =
                        random.nextBoolean() ? (byte) random.nextInt() : file[random.nextInt(file.length)];
            }
            accepted += accepts(name, mutant) ? 1 : 0;
        }
        assertThat(accepted).isBetween(1, 1999);
    }

    @ParameterizedTest
    @MethodSource("names")
    void survivesAnyNumberInPlaceOfAnother(String name) {
        String file = new String(Samples.all().get(name), ISO_8859_1);
        for (MatchResult number :
                Pattern.compile("[0-9][0-9.]*").matcher(file).results().toList()) {
            for (String other : NUMBERS) {
                accepts(
                        name,
                        (file.substring(0, number.start()) + other + file.substring(number.end()))
                                .getBytes(ISO_8859_1));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            text.obj|f -1 -2 -3|f 1 2 9|line 16: vertex 9 is out of range
            text.obj|v 3 0 0|v 3 x 0|line 3: expected a number, but found 'x'
            text.obj|v 3 0 0|v 3 nan 0|vertex 2: its position
            text.stl|endsolid one||the file ends before 'endsolid'
            text.ply|vertex 4|vertex 2000000000|the header counts 2000000000 of 'vertex'
            text.ply|property double|propertz double|line 6: 'propertz' is not a keyword
            text.ply|4 0 1 3 2|4 0 1 3 4|line 20: vertex 4 is out of range
            text.gltf|{"mesh":0,|{"children":[0],"mesh":0,|nodes[0]: its parents form a cycle
            text.gltf|"count":3,"type":"SCALAR"|"count":9000000,"type":"SCALAR"|accessors[1]: 9000000 elements need
            text.gltf|"scene":0|"extensionsRequired":["KHR_draco_mesh_compression"]|'KHR_draco_mesh_compression' is not supported
            """)
    void namesFilePlaceAndCause(String name, String good, String bad, String message) {
        String file = new String(Samples.all().get(name), ISO_8859_1).replace(good, bad == null ? "" : bad);
        assertThatExceptionOfType(ReadException.class)
                .isThrownBy(() -> Samples.read(name, file))
                .withMessageStartingWith(name + ": ")
                .withMessageContaining(message);
    }

    @Test
    void refusesAnImageLargerThanItsBytesCouldHold() {
        byte[] png = ByteBuffer.wrap(Samples.png(0))
                .putInt(16, 16000)
                .putInt(20, 16000)
                .array();
        assertThatExceptionOfType(ReadException.class)
                .isThrownBy(() -> Images.read(new ByteArrayInputStream(png), "a.png", Limits.DEFAULT))
                .withMessageContaining("could hold");
    }

    @Test
    void eachLimitIsEnforced() {
        Limits all = Limits.DEFAULT;
        for (Limits limits : List.of(
                all.withFileBytes(100),
                all.withTriangles(3),
                all.withInstances(3),
                all.withTexturePixels(1),
                all.withNesting(1))) {
            assertRefused("text.gltf", limits);
        }
        for (String name : List.of("text.obj", "text.ply", "big.ply")) {
            assertRefused(name, all.withTriangles(3));
        }
    }

    private static void assertRefused(String name, Limits limits) {
        assertThatExceptionOfType(ReadException.class)
                .isThrownBy(() -> Models.read(
                        Samples.all().get(name), name, Samples.RESOLVER, ReadOptions.DEFAULT.withLimits(limits)))
                .withMessageContaining("the limit of");
    }

    private static boolean accepts(String name, byte[] file) {
        try {
            Samples.read(name, file);
            return true;
        } catch (ReadException e) {
            assertThat(e.getCause() instanceof OutOfMemoryError)
                    .as(e.getMessage())
                    .isFalse();
            assertThat(e.getMessage()).doesNotContain("\n");
            return false;
        }
    }
}
