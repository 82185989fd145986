package dev.reeve.directives.internal.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reeve.directives.internal.glossary.Glossary;
import dev.reeve.directives.internal.glossary.Samples;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LintTest {
    private static final Glossary GLOSSARY = Samples.glossary(Samples.dictionary("acme", """
            closedPrefixes: [acme.test],
            entries: [
              {key: acme.test/tier, kinds: [Deployment.apps, ConfigMap], format: {type: enum, values: [gold, silver]}},
              {key: acme.test/level, deprecated: {replacedBy: acme.test/tier}},
              {key: acme.test/limits, format: {type: json}},
              {key: acme.test/team, kinds: [Service, '*'], required: true},
              {key: acme.test/zone, kinds: [Ingress], required: true, default: {value: a, selector: {matchLabels: {a: b}}}},
              {key: open.test/replicas, format: {type: integer, minimum: 1}},
              {key: open.test/env}]"""));

    private static Lint lint(String yaml) {
        return Lint.of(GLOSSARY, Subjects.of(Samples.manifests(yaml)));
    }

    private static Lint ofConfigMap(String annotations) {
        return lint("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, annotations: {" + annotations + "}}}");
    }

    private static String checks(Lint lint) {
        return lint.findings().stream()
                .map(finding -> finding.check().toString())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            acme.test/tier: gold, acme.test/team: a, other.test/x: y1 | `` | No findings in 1 object.
            a: true | not-text | a is an unquoted boolean
            a: off | not-text | a is an unquoted boolean
            a: 1.10 | not-text | a is an unquoted number
            a: {"b": 1} | not-text | a is an unquoted mapping
            a: null | not-text | a has no value
            a: "true", b: '1', c: 2026-01-01, d: 1.2.3 | `` | No findings
            a b: c | invalid-key | the name must be 1 to 63
            a/b/c: d | invalid-key | the name must be
            a_b/c: d | invalid-key | the part before the slash
            /c: d | invalid-key | the part before the slash
            Other.Test/Key: d | `` | No findings
            acme.test/Tier: gold | wrong-case | write acme.test/tier
            OPEN.test/env: a | wrong-case | write open.test/env
            acme.test/teir: gold | near-miss | the nearest key is acme.test/tier
            acne.test/tier: gold | near-miss | the nearest key is acme.test/tier
            open.test/replcia: '1' | `` | No findings
            open.test/replica: '1' | near-miss | open.test/replicas
            opem.test/env: a | near-miss | open.test/env
            open.test/end: a | `` | No findings
            acme.test/colour: a | unknown-key | its prefix is closed
            reeve.dev/pause: 'true' | near-miss | reeve.dev/paused
            reeve.dev/whatever: a | unknown-key | its prefix is closed
            service.k8s.aws/region: a | near-miss | services.k8s.aws/region
            reeve.dev/restart: a | wrong-kind | is only for Deployment.apps, StatefulSet.apps, DaemonSet.apps
            acme.test/tier: Gold | bad-value | (the nearest is "gold")
            acme.test/limits: '{' | bad-value | must be JSON
            open.test/replicas: '0' | bad-value | at least 1
            acme.test/level: a | deprecated | use acme.test/tier
            """)
    void annotations(String annotations, String checks, String words) {
        Lint lint = ofConfigMap(annotations);

        assertThat(checks(lint)).isEqualTo(checks);
        assertThat(lint.text()).contains(words);
    }

    static Stream<Arguments> directiveValues() {
        String label = "a".repeat(63);
        String longest = (label + ".").repeat(3) + "a".repeat(61);
        String tooLong = "must be DNS names of at most 253 characters, and 63 between two dots";
        return Stream.of(
                arguments("reload", "true", "must be auto to follow all that the Pods use"),
                arguments("reload", " true ", "must be auto to follow all that the Pods use"),
                arguments("reload", "configmap/true", "No findings"),
                arguments("reload", "true-love, auto", "No findings"),
                arguments("hostname", label + ".test", "No findings"),
                arguments("hostname", longest + ".," + longest, "No findings"),
                arguments("hostname", "a.test,\\n" + label + "a.test", tooLong),
                arguments("hostname", longest + "a", tooLong),
                arguments("hostname", "*." + longest.substring(1), tooLong));
    }

    @ParameterizedTest
    @MethodSource("directiveValues")
    void refusesWhatADirectiveWould(String directive, String value, String words) {
        String kind = directive.equals("reload") ? "apps/v1, kind: Deployment" : "v1, kind: Service";
        Lint lint = lint("{apiVersion: %s, metadata: {name: a, annotations: {acme.test/team: a, reeve.dev/%s: \"%s\"}}}"
                .formatted(kind, directive, value));

        assertThat(lint.text()).contains(words);
    }

    @Test
    void jsonSpellsOutWhatATerminalWouldObey() {
        assertThat(ofConfigMap("\"a\\u009bb\": c").json()).contains("a\\u009bb").doesNotContain("\u009b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            v1 | Service | name: s | missing
            v1 | SERVICE | name: s | misspelt-kind
            apps/v1 | Ｄeployment. | name: s | misspelt-kind
            other.test/v1 | Statefulset | name: s | ``
            v1 | Service | annotations: null | missing
            v1 | Service | annotations: [a] | not-text
            v1 | Service | ownerReferences: [{controller: true}], annotations: {acme.test/teir: a} | ``
            v1 | Service | ownerReferences: [{controller: false}] | missing
            v1 | Service | deletionTimestamp: x | ``
            networking.k8s.io/v1 | Ingress | labels: {a: b} | ``
            networking.k8s.io/v1 | Ingress | labels: {a: c} | missing
            coordination.k8s.io/v1 | Lease | annotations: {acme.test/x: a} | ``
            other.test/v1 | Deployment | annotations: {acme.test/tier: gold} | wrong-kind
            s3.services.k8s.aws/v1alpha1 | Bucket | annotations: {services.k8s.aws/deletion-policy: Retain} | bad-value
            s3.services.k8s.aws/v1alpha1 | Bucket | annotations: {services.k8s.aws/read-only: 'True'} | ``
            v1 | Namespace | annotations: {services.k8s.aws/deletion-policy: retain} | wrong-kind
            v1 | Namespace | annotations: {ses.services.k8s.aws/deletion-policy: retain} | ``
            """)
    void objects(String apiVersion, String kind, String metadata, String checks) {
        assertThat(checks(lint("{apiVersion: %s, kind: %s, metadata: {%s}}".formatted(apiVersion, kind, metadata))))
                .isEqualTo(checks);
    }

    @Test
    void aFindingNamesTheLineTheObjectTheTemplateAndTheKey() {
        assertThat(lint("""
                apiVersion: v1
                kind: Service
                metadata:
                  name: web
                  namespace: shop
                ---
                apiVersion: batch/v1
                kind: CronJob
                metadata: {name: report}
                spec:
                  jobTemplate:
                    metadata:
                      annotations: {acme.test/level: a}
                    spec:
                      template:
                        metadata:
                          annotations:
                            prometheus.io/port: 8080
                ---
                apiVersion: apps/v1
                kind: StatefulSet
                metadata: {name: db}
                spec:
                  volumeClaimTemplates:
                    - metadata:
                        annotations: {acme.test/Team: a}
                """).text()).isEqualTo("""
                standard input:3: Service shop/web: acme.test/team is required; add it [missing]
                standard input:13: CronJob report, spec.jobTemplate: acme.test/level is deprecated; use acme.test/tier [deprecated]
                standard input:18: CronJob report, spec.jobTemplate.spec.template: prometheus.io/port is an unquoted number, and the API server takes only text; put it in quotes [not-text]
                standard input:26: StatefulSet db, spec.volumeClaimTemplates[0]: acme.test/Team has the wrong case; write acme.test/team [wrong-case]
                4 findings in 3 objects.
                """);
    }

    /** Made of parts, so that no scanner takes this file for a leak. */
    static Stream<Arguments> credentials() {
        return Stream.of(
                arguments("a", "id AKIA" + "EXAMPLE0".repeat(2)),
                arguments("a", "-----BEGIN RSA " + "PRIVATE KEY----- abc"),
                arguments("a", "eyJ" + "hbGciOiJub25lIn0.eyJ" + "zdWIiOiJ4In0."),
                arguments("a", "ghp_" + "x1".repeat(18)),
                arguments("a", "https://hooks.slack.com/" + "services/T0000/B0000/xxxx"),
                arguments("a", "postgres://app:" + "hunter2@db:5432/app"),
                arguments("a", "Bearer " + "a1".repeat(12)),
                arguments("a", "host=db password=" + "hunter2"),
                arguments("a", "{\"apiKey\": \"" + "hunter2\"}"),
                arguments("acme.test/tier", "xoxb-" + "1234567890-12"),
                arguments("other.test/db-password", "hunter2"),
                arguments("other.test/token", "aB3".repeat(8)));
    }

    @ParameterizedTest
    @MethodSource
    void credentials(String key, String value) {
        Lint lint = ofConfigMap(key + ": '" + value + "'");

        assertThat(checks(lint)).endsWith("credential");
        assertThat(lint.text() + lint.json()).doesNotContain(value.substring(value.length() - 7));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nginx.ingress.kubernetes.io/auth-secret | basic-auth-for-the-shop-2
            checksum/secret | 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
            vault.hashicorp.com/agent-inject-token | true
            vault.hashicorp.com/agent-inject-secret-password | secret/data/db
            a | postgres://app:${PASSWORD}@db/app
            a | https://example.com:8443/a@b
            a | Basic authentication-is-required
            a | arn:aws:iam::111122223333:role/app
            """)
    void namesAndReferencesAreNoCredentials(String key, String value) {
        assertThat(checks(ofConfigMap(key + ": '" + value + "'"))).isEmpty();
    }

    @Test
    void aKeyThatHoldsItsValueOrAnEscapeIsNotPrintedAsItIs() {
        Lint lint = ofConfigMap("'pin=4711': '', \"a\\e[2J\": ''");

        assertThat(lint.text()).contains("pin=... is no annotation key", "a\\u001b[2J");
        assertThat(lint.text() + lint.json()).doesNotContain("4711", "\u001b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            big | 127 | No findings
            big | 130 | big is the largest of annotations that take 131 KiB, which kubectl apply's copy takes over the limit
            big | 200 | 201 KiB, near the limit of 256 KiB; move the data
            big | 256 | 257 KiB, over the limit
            kubectl.kubernetes.io/last-applied-configuration | 130 | No findings
            kubectl.kubernetes.io/last-applied-configuration | 200 | apply with --server-side
            """)
    void sizesAreInBytes(String key, int kibibytes, String words) {
        assertThat(ofConfigMap("small: a, " + key + ": " + "é".repeat(kibibytes * 512))
                        .text())
                .contains(words);
    }

    @Test
    void aDictionaryFileWithAProblemIsRefusedByItsLine() {
        assertThatThrownBy(() -> DictionaryFiles.read(Samples.manifests("""
                apiVersion: reeve.dev/v1alpha1
                kind: AnnotationDictionary
                metadata: {name: d}
                spec:
                  entries:
                    - key: a
                      required: true
                """)))
                .hasMessage("standard input, document 1, line 6: spec.entries[0].kinds must name a kind, since the key"
                        + " is required or has a default.");
        assertThatThrownBy(() -> DictionaryFiles.read(Samples.manifests("{apiVersion: v1, kind: Pod}")))
                .hasMessageContaining("names no AnnotationDictionary");
    }
}
