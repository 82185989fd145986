package dev.reeve.cli.chaos;

import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** The API server as the campaign itself uses it: past the faults, and waiting out the outages. */
final class Cluster {
    static final String NAMESPACE = "chaos";

    private final KubernetesClient client;

    Cluster(KubernetesClient client) {
        this.client = client;
    }

    static String name(JsonNode object) {
        return object.at("/metadata/name").asString("");
    }

    static String kind(JsonNode object) {
        return object.path("kind").asString("");
    }

    /** Such as {@code Queue/orders}. */
    static String title(JsonNode object) {
        return kind(object) + "/" + name(object);
    }

    static String collection(String apiVersion, String kind) {
        boolean isClusterScoped = kind.equals("Namespace") || kind.startsWith("Addon");
        String lower = kind.toLowerCase(Locale.ROOT);
        String plural = lower.endsWith("s") ? lower : lower.replaceFirst("y$", "ie") + "s";
        return (apiVersion.contains("/") ? "/apis/" : "/api/")
                + apiVersion
                + (isClusterScoped ? "/" : "/namespaces/" + NAMESPACE + "/")
                + plural;
    }

    static String path(JsonNode object) {
        return collection(object.path("apiVersion").asString(), kind(object)) + "/" + name(object);
    }

    void apply(JsonNode manifest) {
        String path = path(manifest) + "?fieldManager=chaos&force=true";
        if (send("PATCH", path, "application/apply-patch+yaml", manifest::toString)
                .isMissingNode()) {
            throw new IllegalStateException("The API server does not serve " + path);
        }
    }

    /** Missing if there is no such object. */
    JsonNode get(String path) {
        return send("GET", path, "", () -> "");
    }

    List<JsonNode> list(String path) {
        return get(path).required("items").valueStream().toList();
    }

    /**
     * Gives the object as it was when its deletion began, if it has a finalizer. Without the version, the API server
     * would overlook a finalizer that arrives during the call; docs/reliability.md has that limit.
     */
    JsonNode delete(String path) {
        return send(
                "DELETE",
                path,
                "application/json",
                () -> "{\"propagationPolicy\": \"Background\", \"preconditions\": {\"resourceVersion\": \"%s\"}}"
                        .formatted(get(path).at("/metadata/resourceVersion").asString("0")));
    }

    void patch(String path, String patch) {
        send("PATCH", path, "application/merge-patch+json", () -> patch);
    }

    /** Gives an object a new version, as another writer would. */
    void touch(String path) {
        annotate(path, "example.com/touched");
    }

    /** Starts the pass that the next resync would. */
    void resync(JsonNode object) {
        annotate(path(object), "reeve.dev/reconcile");
    }

    private void annotate(String path, String key) {
        patch(path, "{\"metadata\": {\"annotations\": {\"%s\": \"%s\"}}}".formatted(key, UUID.randomUUID()));
    }

    /** @param body is asked at each attempt */
    private JsonNode send(String method, String path, String type, Supplier<String> body) {
        Instant deadline = Instant.now().plus(Waiting.PATIENCE);
        while (true) {
            var request = client.getHttpClient()
                    .newHttpRequestBuilder()
                    .uri(client.getMasterUrl() + path.substring(1))
                    .timeout(1, TimeUnit.MINUTES);
            if (!type.isEmpty()) {
                request.method(method, type, body.get());
            }
            String trouble;
            try {
                HttpResponse<String> response = client.getHttpClient()
                        .sendAsync(request.build(), String.class)
                        .join();
                if (response.isSuccessful()) {
                    return JsonMapper.shared().readTree(response.body());
                }
                if (response.code() == 404) {
                    return MissingNode.getInstance();
                }
                trouble = response.body();
                if (response.code() == 400 || response.code() == 422) {
                    deadline = Instant.MIN;
                }
            } catch (CompletionException e) {
                trouble = e.getMessage();
            }
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException(method + " " + path + " failed: " + trouble);
            }
            Waiting.pause(Duration.ofMillis(200));
        }
    }
}
