package dev.reeve.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Stands between a manager and the real API server, to make the network slow or faulty at a chosen point. */
final class Relay implements AutoCloseable {
    /** Each as "METHOD path?query Accept". */
    final List<String> requests = new CopyOnWriteArrayList<>();

    /** The status with which to refuse a request, or 0 to pass it on. */
    volatile ToIntFunction<String> refusal = _ -> 0;

    /** Runs when the server has answered a request and the manager has not heard yet. */
    volatile Consumer<String> beforeAnswer = _ -> {};

    private final KubernetesClient upstream;
    private final HttpServer server;
    private final Set<Thread> watches = ConcurrentHashMap.newKeySet();
    private volatile CompletableFuture<Void> watchesFlow = CompletableFuture.completedFuture(null);

    Relay(Config config) {
        upstream = new KubernetesClientBuilder().withConfig(config).build();
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(Thread::startVirtualThread);
        server.createContext("/", this::relay);
        server.start();
    }

    Config config() {
        return new ConfigBuilder(Config.empty())
                .withMasterUrl("http://127.0.0.1:" + server.getAddress().getPort())
                .withHttp2Disable(true)
                .build();
    }

    void holdWatches() {
        if (watchesFlow.isDone()) {
            watchesFlow = new CompletableFuture<>();
        }
    }

    void releaseWatches() {
        watchesFlow.complete(null);
    }

    /** What the watches had not delivered is lost. */
    void dropWatches() {
        watches.forEach(Thread::interrupt);
    }

    long count(String pattern) {
        return requests.stream().filter(request -> request.matches(pattern)).count();
    }

    private void relay(HttpExchange exchange) throws IOException {
        String method = exchange.getRequestMethod();
        String accept = exchange.getRequestHeaders().getFirst("Accept");
        String line = method + " " + exchange.getRequestURI() + " " + accept;
        requests.add(line);
        try (exchange) {
            int refused = refusal.applyAsInt(line);
            if (refused != 0) {
                exchange.sendResponseHeaders(refused, -1);
                return;
            }
            var request = upstream.getHttpClient()
                    .newHttpRequestBuilder()
                    .uri(upstream.getMasterUrl()
                            + exchange.getRequestURI().toString().substring(1))
                    .setHeader("Accept", accept);
            if (!method.equals("GET")) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                request.method(method, exchange.getRequestHeaders().getFirst("Content-Type"), body);
            }
            var chunks = new LinkedBlockingQueue<List<ByteBuffer>>();
            var response = upstream.getHttpClient()
                    .consumeBytes(request.build(), (chunk, _) -> chunks.add(chunk))
                    .join();
            var _ = response.body().done().whenComplete((_, _) -> chunks.add(List.of()));
            boolean isWatch = line.contains("watch=true");
            try {
                if (isWatch) {
                    watches.add(Thread.currentThread());
                }
                beforeAnswer.accept(line);
                exchange.sendResponseHeaders(response.code(), 0);
                exchange.getResponseBody().flush();
                response.body().consume();
                for (var chunk = chunks.take(); !chunk.isEmpty(); chunk = chunks.take()) {
                    if (isWatch) {
                        watchesFlow.get();
                    }
                    for (ByteBuffer buffer : chunk) {
                        Channels.newChannel(exchange.getResponseBody()).write(buffer);
                    }
                    exchange.getResponseBody().flush();
                    response.body().consume();
                }
            } catch (InterruptedException | ExecutionException e) {
                // The watch is dropped.
            } finally {
                watches.remove(Thread.currentThread());
                response.body().cancel();
            }
        }
    }

    @Override
    public void close() {
        dropWatches();
        server.stop(0);
        upstream.close();
    }
}
