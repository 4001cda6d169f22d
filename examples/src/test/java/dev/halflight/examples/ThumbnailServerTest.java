package dev.halflight.examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ThumbnailServerTest {
    @AutoClose
    private final ThumbnailServer server = new ThumbnailServer(0);

    @AutoClose
    private final HttpClient client = HttpClient.newHttpClient();

    private final String crystal = Files.readString(Path.of("crystal.obj"));

    ThumbnailServerTest() throws Exception {}

    @Test
    void requestsAtOnceGetTheSameThumbnail() throws Exception {
        var replies = Stream.generate(() -> client.sendAsync(post(crystal), BodyHandlers.ofByteArray()))
                .limit(6)
                .toList();
        byte[] png = replies.getFirst().get().body();
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        assertEquals(0, image.getRGB(0, 0) >>> 24);
        assertEquals(255, image.getRGB(128, 128) >>> 24);
        for (var reply : replies) {
            assertArrayEquals(png, reply.get().body());
        }
    }

    @Test
    void aBadUploadIsExplainedAndTheServerCarriesOn() throws Exception {
        var refusal = client.send(post("v 0 0 0\nf 1 2 3\n"), BodyHandlers.ofString());
        assertEquals(400, refusal.statusCode());
        assertTrue(refusal.body().startsWith("model.obj: line 2"), refusal.body());
        assertEquals(200, client.send(post(crystal), BodyHandlers.discarding()).statusCode());
    }

    private HttpRequest post(String obj) {
        return HttpRequest.newBuilder(server.address().resolve("model.obj"))
                .POST(BodyPublishers.ofString(obj))
                .build();
    }
}
