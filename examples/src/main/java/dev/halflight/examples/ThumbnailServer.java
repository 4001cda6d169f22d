package dev.halflight.examples;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.halflight.Renderer;
import dev.halflight.formats.Images;
import dev.halflight.formats.Limits;
import dev.halflight.formats.Model;
import dev.halflight.formats.Models;
import dev.halflight.formats.ReadException;
import dev.halflight.formats.ReadOptions;
import dev.halflight.formats.Resolver;
import dev.halflight.frame.Frame;
import dev.halflight.scene.Camera;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Answers a posted model with a PNG: {@code curl --data-binary @duck.glb localhost:8080/duck.glb -o duck.png}. */
final class ThumbnailServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int SIZE = 256;

    private static final ReadOptions UPLOADS = ReadOptions.DEFAULT.withLimits(Limits.DEFAULT
            .withFileBytes(50_000_000)
            .withTriangles(2_000_000)
            .withInstances(10_000)
            .withTexturePixels(32_000_000));

    /** Requests run side by side, so each draws on its own thread. Such a renderer has no threads to close. */
    private static final ThreadLocal<Renderer> RENDERER =
            ThreadLocal.withInitial(() -> Renderer.builder().threads(1).build());

    private final ExecutorService workers =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    private final HttpServer server;

    /** Starts serving; port 0 takes any that is free. */
    ThumbnailServer(int port) throws IOException {
        server = HttpServer.create(new InetSocketAddress(LOOPBACK, port), 0, "/", ThumbnailServer::answer);
        server.setExecutor(workers);
        server.start();
    }

    static void main() throws IOException {
        IO.println("Post a model to " + new ThumbnailServer(8080).address());
    }

    URI address() {
        return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (!exchange.getRequestMethod().equals("POST")) {
                exchange.getResponseHeaders().set("Allow", "POST");
                exchange.sendResponseHeaders(405, -1);
                return;
            }
            try {
                String name = exchange.getRequestURI().getPath().substring(1);
                Frame thumbnail = draw(Models.read(exchange.getRequestBody(), name, Resolver.NONE, UPLOADS));
                startReply(exchange, 200, "image/png");
                Images.write(thumbnail, exchange.getResponseBody(), Images.Format.PNG);
            } catch (ReadException badUpload) {
                startReply(exchange, 400, "text/plain; charset=utf-8");
                exchange.getResponseBody().write(badUpload.getMessage().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static Frame draw(Model model) {
        Camera camera = model.camera(1);
        return RENDERER.get().render(model.scene(camera), camera, SIZE, SIZE);
    }

    private static void startReply(HttpExchange exchange, int status, String type) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, 0);
    }

    @Override
    public void close() {
        server.stop(0);
        workers.close();
    }
}
