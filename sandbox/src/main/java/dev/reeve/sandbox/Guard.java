package dev.reeve.sandbox;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** The server in front of moto: it passes on one call at a time, and none that moto would turn into damage. */
final class Guard implements AutoCloseable {
    /** Headers about one connection, which each side sets for itself. */
    private static final Set<String> PER_CONNECTION =
            Set.of("connection", "content-length", "expect", "host", "http2-settings", "transfer-encoding", "upgrade");

    private static final int BACKLOG = 256;

    /** moto is not thread-safe. The lock also keeps a guard's look and the call that follows it together. */
    private final Lock oneAtATime = new ReentrantLock(true);

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final HttpServer server;
    private final HttpClient moto;

    Guard(int motoPort) {
        try {
            server = HttpServer.create(new InetSocketAddress(Loopback.ADDRESS, 0), BACKLOG);
        } catch (IOException e) {
            throw new SandboxException("The AWS emulator cannot listen on loopback: " + e.getMessage() + ".", e);
        }
        // Addressed as a proxy, moto sees the guard's port, and so puts that one in queue URLs.
        moto = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(ProxySelector.of(new InetSocketAddress(Loopback.ADDRESS, motoPort)))
                .build();
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    URI endpoint() {
        return URI.create("http://" + Loopback.HOST + ":" + server.getAddress().getPort());
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Answer answer = answer(new Call(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI(),
                    HttpHeaders.of(exchange.getRequestHeaders(), (name, _) -> isEndToEnd(name)),
                    exchange.getRequestBody().readAllBytes()));
            boolean head = exchange.getRequestMethod().equals("HEAD");
            answer.headers().forEach((name, values) -> {
                // The length in an answer to HEAD is that of the object.
                if (isEndToEnd(name) || (head && name.equalsIgnoreCase("content-length"))) {
                    exchange.getResponseHeaders().put(name, values);
                }
            });
            if (head || answer.body().length == 0) {
                exchange.sendResponseHeaders(answer.status(), -1);
            } else {
                exchange.sendResponseHeaders(answer.status(), answer.body().length);
                exchange.getResponseBody().write(answer.body());
            }
        }
    }

    private Answer answer(Call call) {
        oneAtATime.lock();
        try {
            return switch (call.service()) {
                case "s3", "s3express" -> S3Guard.answer(call, this::forward);
                case "rds" -> RdsGuard.answer(call, this::forward);
                case "sns" ->
                    call.form().getOrDefault("Action", "").equals("GetDataProtectionPolicy")
                            ? Answer.nothing("GetDataProtectionPolicy")
                            : forward(call);
                default -> forward(call);
            };
        } catch (IllegalArgumentException e) {
            return Answer.s3Error(400, "InvalidRequest", "The request is malformed: " + e.getMessage());
        } catch (UncheckedIOException e) {
            return Answer.s3Error(503, "ServiceUnavailable", "The AWS emulator gave no answer; restart the sandbox.");
        } finally {
            oneAtATime.unlock();
        }
    }

    private Answer forward(Call call) {
        String query = call.uri().getRawQuery() == null ? "" : "?" + call.uri().getRawQuery();
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(endpoint() + call.uri().getRawPath() + query))
                .method(call.method(), BodyPublishers.ofByteArray(call.body()));
        call.headers().map().forEach((name, values) -> values.forEach(value -> request.header(name, value)));
        try {
            HttpResponse<byte[]> response = moto.send(request.build(), BodyHandlers.ofByteArray());
            return new Answer(response.statusCode(), response.headers().map(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UncheckedIOException(new IOException(e));
        }
    }

    private static boolean isEndToEnd(String header) {
        return !PER_CONNECTION.contains(header.toLowerCase(Locale.ROOT));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        moto.shutdownNow();
    }
}
