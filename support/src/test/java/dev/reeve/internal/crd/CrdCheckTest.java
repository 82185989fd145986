package dev.reeve.internal.crd;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

class CrdCheckTest {
    /** The schemas are those of {@code spec}, whose one field is {@code f}. The object {@code b} has an empty spec. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a description is harmless | f: {type: string} | f: {type: string, description: d} | x |
            so is a new field with a default | f: {type: string} | f: {type: string}, g: {type: integer, default: 1} | x |
            so is a wider type | f: {type: integer} | f: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]} | 1 |
            so are wider bounds | f: {type: integer, minimum: 1, maximum: 2} | f: {type: integer, minimum: 0, maximum: 3.0} | 1 |
            so is a longer enum | f: {type: string, enum: [x]} | f: {type: string, enum: [x, y]} | x |
            a removed field | f: {type: string} | g: {type: string} | x | BREAKING field-removed [n/a]
            one that nobody uses | f: {type: string}, g: {type: string} | f: {type: string} | x | NOTE field-removed []
            one in a list | f: {type: array, items: {type: object, properties: {g: {type: string}}}} | f: {type: array, items: {type: object}} | [{g: x}, {g: y}] | BREAKING field-removed [n/a]
            a new type | f: {type: string} | f: {type: integer} | x | BREAKING field-retyped [n/a]
            in a map | f: {type: object, additionalProperties: {type: number}} | f: {type: object, additionalProperties: {type: integer}} | {k: 1.5} | BREAKING field-retyped [n/a]
            no more null | f: {type: string, nullable: true} | f: {type: string} | null | BREAKING field-retyped [n/a]
            a higher minimum | f: {type: integer, minimum: 0} | f: {type: integer, minimum: 2} | 1 | BREAKING bound-tightened [n/a]
            that is met | f: {type: integer, minimum: 0} | f: {type: integer, minimum: 2} | 2 | NOTE bound-tightened []
            or excluded | f: {type: integer, minimum: 2} | f: {type: integer, minimum: 2, exclusiveMinimum: true} | 2 | BREAKING bound-tightened [n/a]
            a length is in characters | f: {type: string} | f: {type: string, maxLength: 1} | 😀 | NOTE bound-tightened []
            a shorter enum | f: {type: string, enum: [x, y]} | f: {type: string, enum: [y]} | x | BREAKING enum-narrowed [n/a]
            a pattern is searched for | f: {type: string} | f: {type: string, pattern: 'b+'} | abc | NOTE pattern-changed []
            as RE2 reads it | f: {type: string} | f: {type: string, pattern: '^[[:digit:]]+$'} | 'd' | BREAKING pattern-changed [n/a]
            a list that becomes a set | f: {type: array, items: {type: string}} | f: {type: array, items: {type: string}, x-kubernetes-list-type: set} | [x, x] | BREAKING constraint-changed [n/a]
            a new oneOf | f: {type: object, properties: {g: {type: string}}} | f: {type: object, properties: {g: {type: string}}, oneOf: [{required: [g]}]} | {} | BREAKING constraint-changed [n/a]
            a default reaches those without a value | f: {type: string} | f: {type: string, default: y} | x | UNCHECKED default-changed [n/b]
            a CEL rule is never passed | f: {type: string} | f: {type: string, x-kubernetes-validations: [{rule: 'true'}]} | x | UNCHECKED cel-rule-added [n/a]
            nor is a format | f: {type: string} | f: {type: string, format: uuid} | x | UNCHECKED format-changed [n/a]
            a format that is never validated is harmless | f: {type: string} | f: {type: string, format: password} | x |
            also for the text in an int-or-string | f: {x-kubernetes-int-or-string: true} | f: {x-kubernetes-int-or-string: true, format: int32} | 25% |
            an open object that closes | f: {type: object, x-kubernetes-preserve-unknown-fields: true} | f: {type: object} | {k: 1, l: 2} | BREAKING field-removed [n/a]
            or gets a schema | f: {type: object, x-kubernetes-preserve-unknown-fields: true} | f: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {k: {type: string}}} | {k: 1} | BREAKING constraint-changed [n/a]
            or a CEL rule deep down | f: {type: object, x-kubernetes-preserve-unknown-fields: true} | f: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {k: {type: array, items: {type: string, x-kubernetes-validations: [{rule: 'false'}]}}}} | {k: [x]} | UNCHECKED cel-rule-added [n/a]
            the rule of a new field concerns no object | f: {type: string} | f: {type: string}, g: {type: string, default: x, x-kubernetes-validations: [{rule: 'true'}]} | x |
            a pattern that is no RE2 is not passed | f: {type: string} | f: {type: string, pattern: '(?!a)'} | x | UNCHECKED pattern-changed [n/a]
            an old fault is not the upgrade's | f: {type: integer, minimum: 2} | f: {type: integer, minimum: 2, description: d} | 1 |
            unless its rule tightens | f: {type: integer, minimum: 2} | f: {type: integer, minimum: 3} | 1 | BREAKING bound-tightened [n/a]
            """)
    void schemas(String sentence, String before, String after, String value, String expected) {
        List<Hazard> hazards = CrdCheck.upgrade(
                crd("", version("v1", true, before)), crd("", version("v1", true, after)), _ -> objects(value));

        assertThat(describe(hazards)).as(sentence).isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void aRequiredFieldHurtsThoseThatLackItUnlessItHasADefault() {
        JsonNode live = crd("", version("v1", true, "f: {type: string}"));

        assertThat(CrdCheck.upgrade(
                        live,
                        crd("", version("v1", true, "f: {type: string}}, required: [f], x: {")),
                        _ -> objects("x")))
                .containsExactly(new Hazard(
                        Hazard.Level.BREAKING, "field-required", "in v1, spec.f is now required", List.of("n/b")));
        assertThat(describe(CrdCheck.upgrade(
                        live,
                        crd(
                                "",
                                version(
                                        "v1",
                                        true,
                                        "f: {type: string}, g: {type: string, default: y}}, required: [g], x: {")),
                        _ -> objects("x"))))
                .isEmpty();
    }

    /** The live CRD has v1, which is stored, and v2. A star marks the storage version, and a minus one without the field. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            nothing changes | | v1* v2 | |
            a stored version goes | | v2* | BREAKING stored-version-dropped [n/a, n/b] |
            one that is written goes | | v1* | UNCHECKED version-unserved [n/a] |
            a new storage version prunes | | v1 v2 v3*- | BREAKING field-removed [n/a] | NOTE rollback-blocked []
            unless a webhook converts | conversion: {strategy: Webhook}, | v1 v2 v3*- | UNCHECKED conversion-webhook-added [n/a, n/b] | NOTE rollback-blocked []
            the scope changes | scope: Cluster, | v1* v2 | BREAKING scope-changed [n/a, n/b] | NOTE rollback-blocked []
            """)
    void versions(String sentence, String spec, String names, String expected, String back) {
        JsonNode live = crd("", version("v1", true, "f: {type: string}"), version("v2", false, "f: {type: string}"));
        JsonNode next = crd(
                spec == null ? "" : spec,
                Stream.of(names.split(" ", -1))
                        .map(name -> version(
                                name.substring(0, 2),
                                name.contains("*"),
                                name.contains("-") ? "" : "f: {type: string}"))
                        .toArray(String[]::new));

        assertThat(describe(CrdCheck.upgrade(live, next, _ -> objects("x"))))
                .as(sentence)
                .isEqualTo(expected == null ? "" : expected);
        assertThat(describe(CrdCheck.rollback(live, next))).isEqualTo(back == null ? "" : back);
    }

    @Test
    void storageThatMovesToAnExistingVersionPrunesToo() {
        assertThat(describe(CrdCheck.upgrade(
                        crd("", version("v1", true, "f: {type: string}"), version("v2", false, "")),
                        crd("", version("v1", false, "f: {type: string}"), version("v2", true, "")),
                        _ -> objects("x"))))
                .isEqualTo("BREAKING field-removed [n/a]");
    }

    @Test
    void aCrdThatStartsToPruneLosesWhatItsSchemaNeverNamed() {
        assertThat(describe(CrdCheck.upgrade(
                        crd("preserveUnknownFields: true,", version("v1", true, "")),
                        crd("preserveUnknownFields: false,", version("v1", true, "")),
                        _ -> objects("x"))))
                .isEqualTo("BREAKING field-removed [n/a]");
    }

    @Test
    void aSubresourceThatGoesIsTold() {
        String plain = version("v1", true, "");

        assertThat(describe(CrdCheck.upgrade(
                        crd("", plain.replace("served", "subresources: {scale: {}}, served")),
                        crd("", plain),
                        _ -> objects("x"))))
                .isEqualTo("UNCHECKED subresource-removed [n/a, n/b]");
    }

    @Test
    void aNewFieldIsLostInARollback() {
        assertThat(CrdCheck.rollback(
                        crd("", version("v1", true, "")), crd("", version("v1", true, "f: {type: string}"))))
                .extracting(Hazard::sentence)
                .containsExactly("after a rollback, spec.f is removed, and its data with it");
    }

    @Test
    void anUnchangedCrdListsNothing() {
        JsonNode crd = crd("", version("v1", true, "f: {type: string}"));

        assertThat(CrdCheck.upgrade(crd, crd, _ -> {
                    throw new AssertionError("listed");
                }))
                .isEmpty();
    }

    private static JsonNode crd(String spec, String... versions) {
        return yaml(
                "{spec: {%s %s group: g.io, names: {kind: W, plural: ws}, versions: [%s]}, status: {storedVersions: [v1]}}"
                        .formatted(
                                spec, spec.contains("scope") ? "" : "scope: Namespaced,", String.join(", ", versions)));
    }

    private static String version(String name, boolean isStorage, String properties) {
        return """
                {name: %s, served: true, storage: %s, schema: {openAPIV3Schema:
                  {type: object, properties: {metadata: {type: object}, spec: {type: object, properties: {%s}}}}}}""".formatted(name, isStorage, properties);
    }

    private static List<JsonNode> objects(String value) {
        return List.of(
                yaml("{kind: W, metadata: {namespace: 'n', name: a, managedFields: [{apiVersion: g.io/v2}]}, spec: {f: "
                        + value + "}}"),
                yaml("{kind: W, metadata: {namespace: 'n', name: b}, spec: {}}"));
    }

    private static JsonNode yaml(String text) {
        return YAMLMapper.shared().readTree(text);
    }

    private static String describe(List<Hazard> hazards) {
        return hazards.stream()
                .map(hazard -> hazard.level() + " " + hazard.code() + " " + hazard.objects())
                .collect(joining("; "));
    }
}
