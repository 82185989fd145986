package dev.reeve.engine;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.NamespaceBuilder;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.LoggerFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Gives each test a namespace and a user of its own on the shared control plane, and a kind to work on. */
@ExtendWith(ControlPlaneExtension.class)
abstract class Lab {
    static final Kind<GenericKubernetesResource> WIDGET = kind("Widget");
    static final Kind<ConfigMap> CONFIG_MAP = Kind.of(ConfigMap.class);

    private static final JsonMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();
    private static final AtomicInteger NAMES = new AtomicInteger();
    private static boolean hasWidgets;

    final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    ControlPlane plane;
    KubernetesClient client;
    String namespace;

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private final List<ILoggingEvent> logged = new CopyOnWriteArrayList<>();

    @BeforeEach
    void enter(ControlPlane plane) {
        this.plane = plane;
        client = plane.client();
        namespace = newNamespace();
        if (!hasWidgets) {
            install(WIDGET);
            hasWidgets = true;
        }
        var appender = new AppenderBase<ILoggingEvent>() {
            @Override
            protected void append(ILoggingEvent event) {
                logged.add(event);
            }
        };
        appender.start();
        var logger = (Logger) LoggerFactory.getLogger("dev.reeve.engine");
        logger.addAppender(appender);
        closeLater(() -> logger.detachAppender(appender));
    }

    @AfterEach
    void leave() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }

    <T extends AutoCloseable> T closeLater(T resource) {
        opened.push(resource);
        return resource;
    }

    String newNamespace() {
        String name = "lab-" + NAMES.incrementAndGet();
        client.resource(new NamespaceBuilder()
                        .withNewMetadata()
                        .withName(name)
                        .endMetadata()
                        .build())
                .create();
        return name;
    }

    static Kind<GenericKubernetesResource> kind(String name) {
        return Kind.generic("test.reeve.dev", "v1", name, name.toLowerCase(Locale.ROOT) + "s", true);
    }

    void install(Kind<?> kind) {
        send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", """
                {apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: {name: '%1$s.%2$s'},
                 spec: {group: '%2$s', scope: 'Namespaced', names: {plural: '%1$s', kind: '%3$s'}, versions: [{
                   name: 'v1', served: true, storage: true, subresources: {status: {}},
                   schema: {openAPIV3Schema: {type: 'object', properties: {
                     spec: {type: 'object', 'x-kubernetes-preserve-unknown-fields': true},
                     status: {type: 'object', 'x-kubernetes-preserve-unknown-fields': true,
                              properties: {count: {type: 'integer'}}}}}}}]}}
                """.formatted(
                        kind.plural(), kind.group(), kind.name()));
        eventually(() -> assertThat(send("GET", path(kind, namespace), null).has("items"))
                .isTrue());
    }

    Manager.Builder builder(Config config, Controller<?> controller) {
        return Manager.builder(config).controller(controller).scope(new Scope(Set.of(namespace), ""));
    }

    /** The manager's user is named after the namespace. */
    Manager.Builder builder(Controller<?> controller) {
        return builder(plane.configFor(namespace), controller).meters(meters);
    }

    Manager start(Controller<?> controller) {
        return start(builder(controller));
    }

    Manager start(Manager.Builder builder) {
        Manager manager = closeLater(builder.start());
        until(manager::isReady);
        return manager;
    }

    Relay startBehindRelay(Controller<?> controller) {
        Relay relay = closeLater(new Relay(plane.configFor(namespace)));
        start(builder(relay.config(), controller).meters(meters));
        return relay;
    }

    static ObjectNode json(String text) {
        return (ObjectNode) LENIENT.readTree(text);
    }

    static JsonNode tree(Object object) {
        return LENIENT.valueToTree(object);
    }

    static Target target(GenericKubernetesResource widget) {
        return Target.of(WIDGET, widget);
    }

    Key key(String name) {
        return new Key(namespace, name);
    }

    JsonNode create(String name) {
        return create(WIDGET, key(name), "{}");
    }

    JsonNode create(String name, String fields) {
        return create(WIDGET, key(name), fields);
    }

    JsonNode create(Kind<?> kind, Key key, String fields) {
        ObjectNode object = json(fields).put("apiVersion", kind.apiVersion()).put("kind", kind.name());
        object.withObjectProperty("metadata").put("name", key.name());
        JsonNode stored = send("POST", path(kind, key.namespace()), object.toString());
        assertThat(stored.path("kind").asString()).as(stored.toString()).isEqualTo(kind.name());
        return stored;
    }

    ConfigMap configMap(String name) {
        return new ConfigMapBuilder()
                .withNewMetadata()
                .withNamespace(namespace)
                .withName(name)
                .endMetadata()
                .build();
    }

    JsonNode read(String name) {
        return send("GET", path(WIDGET, namespace) + "/" + name, null);
    }

    JsonNode status(String name) {
        return read(name).path("status");
    }

    /** The name may end in {@code /status}. */
    JsonNode patch(String name, String patch) {
        return patch(WIDGET, name, patch);
    }

    JsonNode patch(Kind<?> kind, String name, String patch) {
        return send("PATCH", path(kind, namespace) + "/" + name, patch);
    }

    JsonNode delete(Kind<?> kind, String name) {
        return send("DELETE", path(kind, namespace) + "/" + name, null);
    }

    /** Lets the manager's user do this in the namespace. */
    void grant(String group, String resources, String verbs) {
        String name = "role-" + NAMES.incrementAndGet();
        String rbac = "rbac.authorization.k8s.io";
        create(
                Kind.generic(rbac, "v1", "Role", "roles", true),
                key(name),
                "{rules: [{apiGroups: ['%s'], resources: ['%s'], verbs: ['%s']}]}"
                        .formatted(group, resources.replace(",", "','"), verbs.replace(",", "','")));
        create(
                Kind.generic(rbac, "v1", "RoleBinding", "rolebindings", true),
                key(name),
                "{roleRef: {kind: 'Role', name: '%s'}, subjects: [{kind: 'User', name: '%s'}]}"
                        .formatted(name, namespace));
    }

    JsonNode send(String method, String path, String body) {
        var http = client.getHttpClient();
        var request = http.newHttpRequestBuilder().uri(client.getMasterUrl().toString() + path.substring(1));
        if (!method.equals("GET")) {
            String type = method.equals("PATCH") ? "application/merge-patch+json" : "application/json";
            request.method(method, type, json(body == null ? "{}" : body).toString());
        }
        String answer = http.sendAsync(request.build(), String.class).join().body();
        return answer.startsWith("{") ? json(answer) : json("{}");
    }

    static String path(Kind<?> kind, String namespace) {
        return (kind.group().isEmpty() ? "/api/" : "/apis/") + kind.apiVersion() + "/namespaces/" + namespace + "/"
                + kind.plural();
    }

    /** Each as "Type Reason: message". */
    List<String> events() {
        return client.v1().events().inNamespace(namespace).list().getItems().stream()
                .map(event -> event.getType() + " " + event.getReason() + ": " + event.getMessage())
                .toList();
    }

    /** The manager's write requests, refused ones too, each as "verb resource/subresource". */
    List<String> writes() {
        return plane.writes().stream()
                .filter(write -> write.user().equals(namespace))
                .map(write -> write.verb() + " " + write.resource()
                        + (write.subresource().isEmpty() ? "" : "/" + write.subresource()))
                .toList();
    }

    List<String> logs(Level level) {
        return logged.stream()
                .filter(event -> event.getLevel().equals(level))
                .map(event -> event.getFormattedMessage()
                        + (event.getKeyValuePairs() == null ? "" : " " + event.getKeyValuePairs()))
                .toList();
    }

    double gauge(String name) {
        return meters.get(name).gauge().value();
    }

    /**
     * Returns once the manager has handled every change to a Widget so far. The watch delivers in order, so a new
     * Widget's pass marks the point.
     */
    void settle(Script script) {
        String marker = Script.MARKER + NAMES.incrementAndGet();
        create(marker);
        until(() -> script.hasSeenMarker(marker));
        until(() -> {
            long worked = meters.get("workqueue.work.duration").timer().count();
            return gauge("workqueue.depth") == 0
                    && meters.get("workqueue.adds").counter().count() == worked;
        });
    }

    static void until(Callable<Boolean> condition) {
        patiently().until(condition);
    }

    static void eventually(ThrowingRunnable assertion) {
        patiently().untilAsserted(assertion);
    }

    private static ConditionFactory patiently() {
        return Awaitility.await()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(Duration.ofSeconds(60));
    }
}
