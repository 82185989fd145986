package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.engine.Forecast;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manifest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class PlanPartsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the same object            | a.test/v1 | shop | shop    | 0
            another namespace          | a.test/v1 | blog | shop    | 1
            the default namespace      | a.test/v1 |      | default | 0
            not the default namespace  | a.test/v1 |      | shop    | 1
            another group              | b.test/v1 | shop | shop    | 1
            a kind without a namespace | a.test/v1 | shop | ''      | 0
            """)
    void aManifestIsSkippedUnlessAForecastIsOfThatVeryObject(
            String what, String apiVersion, String written, String foreseen, int skipped) {
        ObjectNode content = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", apiVersion)
                .put("kind", "Site");
        ObjectNode metadata = content.putObject("metadata").put("name", "web");
        if (written != null) {
            metadata.put("namespace", written);
        }
        var kind = Kind.generic("a.test", "v1", "Site", "sites", !foreseen.isEmpty());
        var forecast =
                new Forecast(Forecast.Step.NONE, kind, new Key(foreseen, "web"), List.of(), List.of(), "", List.of());
        var manifest = new Manifest(content, "site.yaml", Map.of());

        assertThat(PlanParts.skipped(List.of(manifest), List.of(forecast), "default"))
                .as(what)
                .isEqualTo(Collections.nCopies(skipped, apiVersion + " Site"));
    }
}
