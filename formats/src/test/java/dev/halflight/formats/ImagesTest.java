package dev.halflight.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.halflight.frame.Frame;
import dev.halflight.frame.Output;
import dev.halflight.scene.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ImagesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1,1", "7,3", "333,777"})
    void pngIsLosslessAndTheSameOnAnyThreads(int width, int height) throws IOException {
        Frame frame = noise(width, height);
        byte[] png = encode(frame, Images.Format.PNG, Runnable::run);
        assertThat(encode(frame, Images.Format.PNG, ForkJoinPool.commonPool())).isEqualTo(png);
        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRGB(0, 0, width, height, null, 0, width))
                .isEqualTo(frame.pixels());
        assertThat(Images.toTexture(Images.toBufferedImage(frame)).argb(width - 1, height - 1))
                .isEqualTo(frame.argb(width - 1, height - 1));
    }

    /** The numbers are BufferedImage's types: 1 and 5 RGB, 6 RGBA, 10 and 11 grey of 8 and 16 bits, 13 palette. */
    @ParameterizedTest
    @CsvSource({
        "png,1", "png,6", "png,10", "png,11", "png,13", "bmp,5", "bmp,10", "tga,5", "tga,6", "tga,10", "jpeg,5",
        "jpeg,10"
    })
    void storedValuesAreKept(String format, int type) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, type);
        if (type == BufferedImage.TYPE_BYTE_GRAY || type == BufferedImage.TYPE_USHORT_GRAY) {
            image.getRaster().setSample(0, 0, 0, 0x6666);
        } else {
            image.setRGB(0, 0, 0xFF666666);
        }
        Path file = folder.resolve("no extension");
        assertThat(ImageIO.write(image, format, file.toFile())).isTrue();
        assertThat(Images.read(file).argb(0, 0)).isEqualTo(0xFF666666);
    }

    @ParameterizedTest
    @EnumSource
    void aTruncatedImageIsRefused(Images.Format format) throws IOException {
        byte[] file = encode(noise(64, 64), format, Runnable::run);
        assertThatExceptionOfType(ReadException.class)
                .isThrownBy(() -> decode(Arrays.copyOf(file, file.length / 2)))
                .withMessageContaining("damaged");
    }

    @Test
    void readsWebp() throws IOException {
        byte[] file = Base64.getDecoder().decode("UklGRh4AAABXRUJQVlA4TBEAAAAvAQAAAAdQs840s/+BiOh/AAA=");
        assertThat(decode(file).argb(1, 0)).isEqualTo(0xFF336699);
    }

    @Test
    void jpegIsLaidOverWhite() throws IOException {
        Images.write(Frame.wrap(new int[] {0x80000000}, 1, 1), folder.resolve("a.JPG"));
        assertThat(Images.read(folder.resolve("a.JPG")).argb(0, 0) & 255).isCloseTo(127, within(1));
    }

    @Test
    void outputsKeepTheirNumbers() throws IOException {
        Frame frame = Frame.of(1, 2, Output.values());
        frame.depths()[0] = 0.1f;
        frame.depths()[1] = Float.POSITIVE_INFINITY;
        frame.instanceIds()[1] = 70_000;
        Images.write(frame, Output.DEPTH, folder.resolve("a.pfm"));
        assertThat(littleEndian("a.pfm").getFloat("Pf\n1 2\n-1.0\n".length() + 4))
                .isEqualTo(0.1f);
        Images.write(frame, Output.INSTANCE_ID, folder.resolve("a.npy"));
        assertThat(Files.readString(folder.resolve("a.npy"), ISO_8859_1)).contains("'<i4'", "(2, 1)");
        assertThat(littleEndian("a.npy").getInt(128 + 4)).isEqualTo(70_000);
        Images.write(frame, Output.INSTANCE_ID, folder.resolve("a.png"));
        assertThat(Images.read(folder.resolve("a.png")).argb(0, 1)).isEqualTo(0xFF000000 + 70_001);
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.npy"), "old");
        assertThatIllegalStateException().isThrownBy(() -> Images.write(Frame.of(1, 1), Output.DEPTH, file));
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.npy");
    }

    private ByteBuffer littleEndian(String name) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Frame noise(int width, int height) {
        return Frame.wrap(new Random(3).ints((long) width * height).toArray(), width, height);
    }

    private static Texture decode(byte[] file) throws ReadException {
        return Images.read(new ByteArrayInputStream(file), "image", Limits.DEFAULT);
    }

    private static byte[] encode(Frame frame, Images.Format format, Executor executor) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Images.write(frame, file, format, executor);
        return file.toByteArray();
    }
}
