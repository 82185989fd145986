package dev.reeve.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.RequestConfigBuilder;
import io.fabric8.kubernetes.client.http.AsyncBody;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.jdkhttp.JdkHttpClientFactory;
import io.fabric8.kubernetes.client.jdkhttp.JdkHttpClientImpl;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Blocking JSON requests and streams over one HTTP/2 connection, with fabric8's TLS and authentication. */
final class Connection implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Connection.class);

    static final String JSON = "application/json";

    private static final int ATTEMPTS_WHEN_THROTTLED = 4;

    private final Config config;
    private final String server;
    private volatile HttpClient http;
    private boolean isClosed;

    /**
     * @param path with its query
     * @param permission what RBAC must grant, for the message when it does not
     */
    record Request(
            String method,
            String path,
            String accept,
            @Nullable JsonNode body,
            String permission) {}

    Connection(Config config) {
        this.config = config;
        server = config.getMasterUrl().replaceAll("/+$", "");
        http = open(config);
    }

    private static HttpClient open(Config config) {
        // fabric8 would resend a create whose answer was lost. Only a new observation can tell whether that is safe.
        var once = new RequestConfigBuilder(config.getRequestConfig())
                .withRequestRetryBackoffLimit(0)
                .build();
        return new VirtualThreadClients().newBuilder(config).tag(once).build();
    }

    /**
     * Replaces the connection whenever it falls silent. A peer that vanishes without a word, as behind a load balancer,
     * would otherwise hold every watch and request until TCP gives up, and the JDK's client sends no HTTP/2 pings.
     */
    void keepAlive(Duration period, Duration timeout) throws InterruptedException {
        while (true) {
            Thread.sleep(period);
            var answer = http.sendAsync(
                    build(new Request("GET", "/version", JSON, null, "")).build(), byte[].class);
            try {
                answer.get(timeout.toMillis(), MILLISECONDS);
            } catch (ExecutionException e) {
                log.debug("The API server at {} refused a probe", server, e);
            } catch (TimeoutException e) {
                log.warn(
                        "The API server at {} has been silent for {} s; connecting again", server, timeout.toSeconds());
                reopen();
            }
        }
    }

    private synchronized void reopen() {
        if (!isClosed) {
            HttpClient silent = http;
            http = open(config);
            silent.close();
        }
    }

    JsonNode send(Request request, Duration timeout) {
        for (int attempt = 1; ; attempt++) {
            HttpResponse<byte[]> response =
                    await(() -> http.sendAsync(build(request).build(), byte[].class), timeout);
            if (response.isSuccessful()) {
                return parse(response.body());
            }
            // Priority and fairness turns a request away before it has any effect, and asks for a second's pause.
            if (response.code() != 429 || attempt == ATTEMPTS_WHEN_THROTTLED) {
                throw refusal(request, response.code(), Objects.requireNonNullElse(response.body(), new byte[0]));
            }
            try {
                Thread.sleep(Duration.ofSeconds(1));
            } catch (InterruptedException e) {
                throw interrupted();
            }
        }
    }

    /** Hands over each line of the answer until the server ends it or {@code lifetime} has passed. */
    void stream(Request request, Duration timeout, Duration lifetime, Runnable opened, Consumer<JsonNode> lines) {
        var chunks = new LinkedBlockingQueue<Optional<List<ByteBuffer>>>();
        HttpResponse<AsyncBody> response = await(
                () -> http.consumeBytes(
                        build(request).forStreaming().build(), (chunk, _) -> chunks.add(Optional.of(chunk))),
                timeout);
        AsyncBody body = response.body();
        var _ = body.done().whenComplete((_, _) -> chunks.add(Optional.empty()));
        long deadline = System.nanoTime() + (response.isSuccessful() ? lifetime : timeout).toNanos();
        var line = new ByteArrayOutputStream();
        try {
            if (response.isSuccessful()) {
                opened.run();
            }
            while (true) {
                body.consume();
                var chunk = chunks.poll(deadline - System.nanoTime(), NANOSECONDS);
                if (chunk == null || chunk.isEmpty()) {
                    break;
                }
                for (ByteBuffer buffer : chunk.get()) {
                    while (buffer.hasRemaining()) {
                        byte next = buffer.get();
                        line.write(next);
                        if (next == '\n' && response.isSuccessful()) {
                            lines.accept(parse(line.toByteArray()));
                            line = new ByteArrayOutputStream();
                        }
                    }
                }
            }
        } catch (InterruptedException e) {
            throw interrupted();
        } finally {
            body.cancel();
        }
        if (!response.isSuccessful()) {
            throw refusal(request, response.code(), line.toByteArray());
        }
    }

    private HttpRequest.Builder build(Request request) {
        var builder = http.newHttpRequestBuilder().uri(server + request.path()).setHeader("Accept", request.accept());
        JsonNode body = request.body();
        String type = request.method().equals("PATCH") ? "application/merge-patch+json" : JSON;
        return body == null ? builder : builder.method(request.method(), type, body.toString());
    }

    private <T> T await(Supplier<CompletableFuture<T>> sending, Duration timeout) {
        CompletableFuture<T> answer;
        try {
            answer = sending.get();
        } catch (RuntimeException e) {
            // The client has just been closed, or the credentials could not be read.
            throw unreachable(Descriptions.fault(e));
        }
        try {
            return answer.get(timeout.toMillis(), MILLISECONDS);
        } catch (InterruptedException e) {
            answer.cancel(true);
            throw interrupted();
        } catch (TimeoutException e) {
            answer.cancel(true);
            throw unreachable("no answer in " + timeout.toSeconds() + " s");
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw unreachable(Objects.requireNonNullElse(
                    cause.getMessage(), cause.getClass().getSimpleName()));
        }
    }

    private JsonNode parse(byte[] body) {
        try {
            return Json.parse(body);
        } catch (JacksonException e) {
            throw unreachable("its answer is not JSON");
        }
    }

    private ApiException refusal(Request request, int code, byte[] body) {
        String said;
        try {
            said = Json.parse(body).path("message").asString("");
        } catch (JacksonException e) {
            said = new String(body, UTF_8).strip();
        }
        String message = said.isEmpty() ? "the API server answered " + code : said;
        if (code == 401) {
            message = "the API server at " + server + " rejected the credentials";
        } else if (code == 403 && said.contains(" cannot ")) {
            // Quotas and admission also answer 403; only the authorizer says that a user "cannot".
            message += "; grant the RBAC permission to " + request.permission();
        }
        return new ApiException(code, message);
    }

    private ApiException unreachable(String cause) {
        return new ApiException(0, "the API server at " + server + " cannot be reached (" + cause + ")");
    }

    private static ApiException interrupted() {
        Thread.currentThread().interrupt();
        return new ApiException(0, "the manager is stopping");
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        http.close();
    }

    /** Clients that keep no pool of threads, and whose selector thread ends with them and not at some later GC. */
    private static final class VirtualThreadClients extends JdkHttpClientFactory {
        private java.net.http.@Nullable HttpClient built;

        @Override
        protected java.net.http.HttpClient.Builder createNewHttpClientBuilder() {
            var builder = java.net.http.HttpClient.newBuilder().executor(Thread::startVirtualThread);
            // fabric8 does not give out the JDK's client, so it is caught as it is built.
            return (java.net.http.HttpClient.Builder) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {java.net.http.HttpClient.Builder.class},
                    (proxy, method, arguments) -> {
                        if (method.invoke(builder, arguments) instanceof java.net.http.HttpClient client) {
                            built = client;
                            return client;
                        }
                        return proxy;
                    });
        }

        @Override
        protected void closeHttpClient(JdkHttpClientImpl client) {
            if (built != null) {
                built.shutdownNow();
            }
        }
    }
}
