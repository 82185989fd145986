package dev.reeve.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

class RemovalsTest {
    /** A row has what was last applied client-side, the applier's fields, another manager's, the manifest and the patch. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                    |                                          |                              | {spec: {a: 1}}   | {spec: {a: 1}}
            {spec: {a: 1, b: 2}}    |                                          |                              | {spec: {a: 3}}   | {spec: {a: 3, b: null}}
            {spec: {m: {x: 1}}}     |                                          | {f:spec: {f:m: {f:y: {}}}}   | {spec: {}}       | {spec: {m: null}}
                                    | {f:spec: {f:a: {}, f:b: {}}}             |                              | {spec: {a: 3}}   | {spec: {a: 3, b: null}}
                                    | {f:spec: {f:a: {}, f:b: {}}}             | {f:spec: {f:b: {}}}          | {spec: {a: 3}}   | {spec: {a: 3}}
                                    | {f:spec: {f:m: {.: {}, f:x: {}}}}        | {f:spec: {f:m: {f:y: {}}}}   | {spec: {}}       | {spec: {m: {x: null}}}
            {spec: {a: 1}}          | {f:spec: {f:b: {}}}                      |                              | {spec: {}}       | {spec: {b: null}}
            """)
    void removesWhatTheLastApplySetAndNobodyElseOwns(
            String last, String applied, String others, String manifest, String patch) {
        assertThat(Removals.patchFor(stored(last, applied, others), yaml(manifest))
                        .without("metadata"))
                .isEqualTo(yaml(patch));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {metadata: {annotations: {mine: a}}} |                                             |
                                                 | {f:metadata: {f:annotations: {f:mine: {}}}} | {f:metadata: {f:annotations: {f:theirs: {}}}}
            """)
    void neverRemovesAControllersAnnotations(String last, String applied, String others) {
        assertThat(Removals.patchFor(stored(last, applied, others), yaml("{metadata: {name: a}}")))
                .isEqualTo(yaml("{metadata: {annotations: {mine: null}}}"));
    }

    private static JsonNode stored(String last, String applied, String others) {
        ObjectNode metadata = Json.object();
        if (last != null) {
            metadata.putObject("annotations")
                    .put(
                            "kubectl.kubernetes.io/last-applied-configuration",
                            yaml(last).toString());
        }
        if (applied != null) {
            metadata.withArrayProperty("managedFields")
                    .addObject()
                    .put("operation", "Apply")
                    .set("fieldsV1", yaml(applied));
        }
        if (others != null) {
            metadata.withArrayProperty("managedFields")
                    .addObject()
                    .put("operation", "Update")
                    .set("fieldsV1", yaml(others));
        }
        return Json.object().set("metadata", metadata);
    }

    private static ObjectNode yaml(String text) {
        return (ObjectNode) YAMLMapper.shared().readTree(text);
    }
}
