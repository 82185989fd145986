package dev.reeve.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP servers for probes and metrics. Both may share one address. */
final class Endpoints implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Endpoints.class);

    private record Answer(int code, String type, String text) {}

    private final Map<InetSocketAddress, HttpServer> servers = new HashMap<>();

    /** Returns the address that was bound. */
    InetSocketAddress serveMetrics(InetSocketAddress address, PrometheusMeterRegistry registry) {
        HttpServer server = server(address, "metrics");
        route(server, "/metrics", () -> new Answer(200, "text/plain; version=0.0.4", registry.scrape()));
        return server.getAddress();
    }

    /** Returns the address that was bound. */
    InetSocketAddress serveHealth(InetSocketAddress address, Supplier<List<String>> whyNotReady) {
        HttpServer server = server(address, "health probes");
        route(server, "/healthz", () -> verdict(List.of()));
        route(server, "/readyz", () -> verdict(whyNotReady.get()));
        return server.getAddress();
    }

    private static Answer verdict(List<String> problems) {
        return problems.isEmpty()
                ? new Answer(200, "text/plain", "ok")
                : new Answer(503, "text/plain", String.join("\n", problems) + "\n");
    }

    private HttpServer server(InetSocketAddress address, String purpose) {
        HttpServer server = servers.get(address);
        if (server == null) {
            try {
                server = HttpServer.create(address, 0);
            } catch (IOException e) {
                throw new IllegalStateException(
                        "Cannot serve " + purpose + " on " + spell(address) + " (" + e.getMessage()
                                + "); choose another address, or port 0 for any free port.",
                        e);
            }
            server.setExecutor(Thread::startVirtualThread);
            server.start();
            servers.put(server.getAddress(), server);
        }
        log.info("Serving {} on {}", purpose, spell(server.getAddress()));
        return server;
    }

    private static void route(HttpServer server, String path, Supplier<Answer> answer) {
        server.createContext(path, exchange -> {
            try (exchange) {
                send(exchange, answer.get());
            }
        });
    }

    private static void send(HttpExchange exchange, Answer answer) throws IOException {
        byte[] body = answer.text().getBytes(UTF_8);
        boolean isHead = exchange.getRequestMethod().equals("HEAD");
        exchange.getResponseHeaders().set("Content-Type", answer.type() + "; charset=utf-8");
        exchange.sendResponseHeaders(answer.code(), isHead ? -1 : body.length);
        if (!isHead) {
            exchange.getResponseBody().write(body);
        }
    }

    private static String spell(InetSocketAddress address) {
        return address.getHostString() + ":" + address.getPort();
    }

    @Override
    public void close() {
        servers.values().forEach(server -> server.stop(0));
    }
}
