package dev.reeve.addons.internal.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.reeve.addons.internal.api.AddonCatalog;
import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.values.Configuration;
import dev.reeve.addons.internal.values.Mask;
import dev.reeve.addons.internal.values.Values;
import dev.reeve.sandbox.ChartRepository;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class RepositoryTest {
    private static final String SCHEMA = """
            {"$schema": "http://json-schema.org/schema#", "additionalProperties": false, "required": ["replicas"],
             "properties": {"replicas": {"type": "integer"}, "hosts": {"items": {"type": "string"}},
                            "cache": {}, "global": {}}}""";
    private static final ChartRepository CHARTS = ChartRepository.start("ann", "hunter2");

    @BeforeAll
    static void publish() {
        for (String version : List.of("1.9.0", "1.10.0+build", "2.0.0-rc.1")) {
            CHARTS.add(Map.of(
                    "Chart.yaml",
                    "name: web\nversion: %s\ndependencies: [{name: redis, alias: cache, condition: cache.enabled}]"
                            .formatted(version),
                    "values.yaml",
                    "replicas: 1",
                    "values.schema.json",
                    SCHEMA,
                    "crds/web.yaml",
                    "web's",
                    "charts/redis/Chart.yaml",
                    "{name: redis, version: 1.0.0}",
                    "charts/redis/values.yaml",
                    "{enabled: false, port: 6379}",
                    "charts/redis/values.schema.json",
                    "{\"properties\": {\"port\": {\"maximum\": 65535}}}",
                    "charts/redis/crds/redis.yaml",
                    "redis's"));
        }
    }

    @AfterAll
    static void stop() {
        CHARTS.close();
    }

    private static Repository open(Object location, String password) {
        var catalog = AddonCatalog.of(Values.parse(
                "spec: {repository: '%s', plainHTTP: true, secretRef: {name: login}, addons: [{name: web}]}"
                        .formatted(location)));
        Base64.Encoder base64 = Base64.getEncoder();
        Secret login = new SecretBuilder()
                .addToData("username", base64.encodeToString("ann\n".getBytes(UTF_8)))
                .addToData("password", base64.encodeToString(password.getBytes(UTF_8)))
                .build();
        return Repository.of(catalog, _ -> Optional.of(login));
    }

    private static Chart pull(String version) {
        try (Repository repository = open(CHARTS.url(), "hunter2")) {
            return repository.pull("web", version);
        }
    }

    @Test
    void listsTheNewestFirst() {
        try (Repository repository = open(CHARTS.url(), "hunter2")) {
            List<String> versions = repository.list().getFirst().versions();
            assertThat(versions).containsExactly("2.0.0-rc.1", "1.10.0+build", "1.9.0");
            assertThat(Versions.after("v1.9.0", versions)).containsExactly("1.10.0+build");
        }
    }

    @Test
    void saysWhatIsWrong() {
        assertThatThrownBy(() -> pull("3.0.0")).hasMessageContaining("no version 3.0.0", "1.10.0+build, 1.9.0");
        try (Repository repository = open(CHARTS.url(), "wrong")) {
            assertThatThrownBy(repository::list).hasMessageEndingWith("401; check the catalog's credentials.");
        }
        assertThatThrownBy(() -> new Downloads(Map.of("ca.crt", "text"))).hasMessageContaining("is no certificate");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                    | ''
            {replicas: 2.0}                       | ''
            {replicas: two}                       | config.replicas: string found, integer expected.
            {replicas: null}                      | config.replicas is required.
            {replicaz: 2}                         | config.replicaz is not a key that the chart knows.
            {hosts: [a, 1]}                       | config.hosts[1]: integer found, string expected.
            {cache: {port: 70000}}                | ''
            {cache: {port: 70000, enabled: true}} | config.cache.port: must have a maximum value of 65535.
            """)
    void theSchemaNamesTheKey(String config, String faults) {
        ObjectNode values = Values.parse(config);
        assertThat(String.join(" ", pull("v1.9.0").check(new Configuration(values, values, Mask.NONE))))
                .isEqualTo(faults);
    }

    @Test
    void aSubchartThatIsOffBringsNoCrds() {
        assertThat(pull("1.9.0").crdFiles(Trees.object())).containsExactly("web's");
        assertThat(pull("1.9.0").crdFiles(Values.parse("cache: {enabled: true}")))
                .containsExactly("web's", "redis's");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<html>Not found</html>", "entries: {web: [", "[1, 2]"})
    void whatIsNoIndexIsRefused(String text) {
        assertThat(RepositoryIndex.read(text.getBytes(UTF_8))).isEmpty();
    }

    @Test
    void readsARegistryWithTokensPagesAndAStoreThatGetsNoCredentials() throws IOException {
        byte[] archive = pull("1.10.0+build").archive();
        String digest = "sha256:" + DigestUtils.sha256Hex(archive);
        HttpServer store = serve(exchange ->
                answer(exchange, exchange.getRequestHeaders().containsKey("Authorization") ? 400 : 200, archive));
        HttpServer registry = serve(exchange -> {
            String authorization = String.valueOf(exchange.getRequestHeaders().getFirst("Authorization"));
            String uri = exchange.getRequestURI().toString();
            var headers = exchange.getResponseHeaders();
            if (uri.equals("/token?scope=pull") && authorization.equals("Basic YW5uOmh1bnRlcjI=")) {
                answer(exchange, "{\"token\": \"t\"}");
            } else if (!authorization.equals("Bearer t")) {
                String realm = "http://127.0.0.1:" + exchange.getLocalAddress().getPort() + "/token";
                headers.add("WWW-Authenticate", "Bearer realm=\"" + realm + "\",scope=\"pull\"");
                answer(exchange, 401, new byte[0]);
            } else if (uri.equals("/v2/charts/web/tags/list")) {
                headers.add("Link", "</v2/charts/web/tags/list?last=latest>; rel=\"next\"");
                answer(exchange, "{\"tags\": [\"1.9.0\", \"latest\"]}");
            } else if (uri.endsWith("?last=latest")) {
                answer(exchange, "{\"tags\": [\"1.10.0_build\"]}");
            } else if (uri.equals("/v2/charts/web/manifests/1.10.0_build")) {
                answer(exchange, """
                        {"layers": [{"mediaType": "application/vnd.cncf.helm.chart.content.v1.tar+gzip",
                                     "digest": "%s"}]}""".formatted(digest));
            } else {
                headers.add("Location", "http://127.0.0.1:" + store.getAddress().getPort() + "/blob");
                answer(exchange, uri.endsWith(digest) ? 307 : 404, new byte[0]);
            }
        });
        try (Repository repository =
                open("oci://127.0.0.1:" + registry.getAddress().getPort() + "/charts", "hunter2")) {
            assertThat(repository.list().getFirst().versions()).containsExactly("1.10.0+build", "1.9.0");
            assertThat(repository.pull("web", "1.10.0+build").schema()).contains(SCHEMA);
            archive[20] ^= 1;
            assertThatThrownBy(() -> repository.pull("web", "1.10.0+build")).hasMessageContaining("its digest");
        } finally {
            registry.stop(0);
            store.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | WWW-Authenticate | Bearer realm="http://127.0.0.1/a b"
            200 | Link             | </v2/%zz>; rel="next"
            """)
    void aRegistryThatSendsAMalformedAddressIsUnreachable(int status, String header, String value) throws IOException {
        HttpServer registry = serve(exchange -> {
            exchange.getResponseHeaders().add(header, value);
            answer(exchange, status, "{}".getBytes(UTF_8));
        });
        try (Repository repository =
                open("oci://127.0.0.1:" + registry.getAddress().getPort(), "hunter2")) {
            assertThatThrownBy(repository::list)
                    .hasMessageContaining("an address that is no URL")
                    .isInstanceOfSatisfying(
                            Refusal.class,
                            refusal -> assertThat(refusal.readiness().reason()).isEqualTo(Reason.CATALOG_UNREACHABLE));
        } finally {
            registry.stop(0);
        }
    }

    private static HttpServer serve(com.sun.net.httpserver.HttpHandler handler) throws IOException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", handler);
        server.start();
        return server;
    }

    private static void answer(HttpExchange exchange, String json) throws IOException {
        answer(exchange, 200, json.getBytes(UTF_8));
    }

    private static void answer(HttpExchange exchange, int status, byte[] body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
