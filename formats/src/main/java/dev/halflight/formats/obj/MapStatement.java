package dev.halflight.formats.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.halflight.formats.input.TextScanner;
import dev.halflight.scene.Sampler;
import dev.halflight.scene.Texture;
import dev.halflight.scene.TextureMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** What follows {@code map_Kd} and its kin: a file name, which may hold spaces, with options before or after it. */
final class MapStatement {
    private final float[] tiling = {1, 1, 1};
    private final float[] offset = {0, 0, 0};
    private final float[] bumpScale = {1};
    private final String file;
    private boolean clamp;

    MapStatement(String line) {
        // Each word keeps the blank that follows it, so that the name keeps its own.
        Deque<String> words = new ArrayDeque<>(List.of(line.split("(?<=\\s)(?=\\S)", -1)));
        StringBuilder name = new StringBuilder();
        while (!words.isEmpty() && (name.isEmpty() || !words.element().strip().equals("#"))) {
            String word = words.remove();
            switch (word.strip().toLowerCase(Locale.ROOT)) {
                case "-s" -> takeNumbers(words, tiling);
                case "-o" -> takeNumbers(words, offset);
                case "-bm" -> takeNumbers(words, bumpScale);
                case "-t", "-mm", "-boost", "-texres" -> takeNumbers(words, new float[3]);
                case "-clamp" ->
                    clamp = !words.isEmpty() && words.remove().strip().equalsIgnoreCase("on");
                case "-blendu", "-blendv", "-cc", "-imfchan", "-type", "-colorspace" -> words.poll();
                default -> name.append(word);
            }
        }
        file = name.toString().strip();
    }

    String file() {
        return file;
    }

    float bumpScale() {
        return bumpScale[0];
    }

    TextureMap apply(Texture texture) {
        Sampler.Wrap wrap = clamp ? Sampler.Wrap.CLAMP : Sampler.Wrap.REPEAT;
        return TextureMap.of(texture)
                .withSampler(Sampler.TRILINEAR.withWrap(wrap, wrap))
                .withTiling(tiling[0], tiling[1], offset[0], offset[1]);
    }

    private static void takeNumbers(Deque<String> words, float[] numbers) {
        for (int i = 0; i < numbers.length && !words.isEmpty() && isNumber(words.element()); i++) {
            double number = new TextScanner(words.remove().getBytes(UTF_8)).number();
            numbers[i] = (float) Math.clamp(number, -1e6, 1e6);
        }
    }

    private static boolean isNumber(String word) {
        return word.matches("[-+]?(\\d++[.,]?\\d*+|\\.\\d++)([eE][-+]?\\d++)?\\s*");
    }
}
