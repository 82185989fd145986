package dev.reeve.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ManifestTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"name": "web", "namespace": "shop"} | true  | shop/web
            {"name": "web"}                      | true  | given/web
            {"name": "web", "namespace": null}   | true  | given/web
            {"name": "web", "namespace": ""}     | true  | given/web
            {"name": "web", "namespace": "shop"} | false | web
            {}                                   | true  | given/
            """)
    void itsKeyIsTheOneThatKubectlWouldUse(String metadata, boolean namespaced, String key) {
        ObjectNode content = JsonMapper.shared().readValue("{\"metadata\": " + metadata + "}", ObjectNode.class);
        var kind = Kind.generic("a.test", "v1", "Site", "sites", namespaced);

        assertThat(new Manifest(content, "site.yaml", Map.of()).key(kind, "given"))
                .hasToString(key);
    }
}
