package dev.reeve.aws;

import static dev.reeve.aws.lab.Handle.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.fieldexport.FieldExportController;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Secret;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class FieldExportTest extends LabTest {
    @Test
    void followsItsSourceWhateverArrivesFirstAndTouchesOneKey() {
        World world = lab.world();
        Handle export = export(world, ".spec.delaySeconds", "{kind: configmap, name: app}");
        assertThat(export.awaitReason("Waiting")).contains("Queue " + world.namespace() + "/jobs", "does not exist");
        Handle queue = world.apply("Queue", "jobs", "{queueName: jobs, delaySeconds: '1'}");
        assertThat(export.awaitReason("TargetNotFound")).contains("ConfigMap " + world.namespace() + "/app");

        Handle target = new Handle(world, Kind.of(ConfigMap.class), "app").apply(World.yaml("{data: {other: kept}}"));
        export.awaitReady();
        queue.apply("{queueName: jobs, delaySeconds: '2'}");
        var wanted = Json.object("other", "kept", world.namespace() + ".export", "2");
        eventually(() -> assertThat(target.get().path("data")).isEqualTo(wanted));

        export.delete().awaitGone();
        assertThat(target.get().path("data")).isEqualTo(wanted);
    }

    @Test
    void writesASecretAndPutsBackAKeyThatWasChanged() {
        World world = lab.world();
        world.secret("app", Map.of("other", "kept"));
        world.apply("Queue", "jobs", "{queueName: jobs}");
        export(world, ".spec.queueName", "{kind: secret, name: app, key: NAME}").awaitReady();
        Handle secret = new Handle(world, Kind.of(Secret.class), "app");
        assertThat(secret.text("data.NAME")).asBase64Decoded().asString().isEqualTo("jobs");

        secret.patch(World.yaml("{stringData: {NAME: wrong}}"));

        eventually(() -> assertThat(secret.text("data.NAME"))
                .asBase64Decoded()
                .asString()
                .isEqualTo("jobs"));
    }

    @Test
    void ofTwoExportsToOneKeyTheOlderKeepsIt() {
        World world = lab.world();
        world.secret("app", Map.of());
        world.apply("Queue", "jobs", "{queueName: jobs}");
        Handle first = export(world, ".spec.queueName", "{kind: secret, name: app, key: NAME}")
                .awaitReady();
        JsonNode spec = first.get().path("spec");
        ((ObjectNode) spec.path("from")).put("path", ".status.queueURL");

        Handle second = new Handle(world, FieldExportController.KIND, "later").apply(spec, Json.object());

        assertThat(second.awaitCondition("ACK.Terminal")).contains("/export already writes this key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .status.none    | {kind: configmap, name: app}                     | ACK.Recoverable | spec.from.path gives nothing
            .status.[       | {kind: configmap, name: app}                     | ACK.Terminal    | spec.from.path cannot be run as jq
            .spec.queueName | {kind: configmap, name: app, key: a b}           | ACK.Terminal    | spec.to.key
            .spec.queueName | {kind: configmap, name: app, namespace: default} | ACK.Terminal    | --enable-cross-namespace
            .spec.queueName | {kind: configmap, name: app}                     | ACK.Recoverable | immutable
            """)
    void saysWhatIsWrong(String path, String to, String condition, String message) {
        World world = lab.world();
        new Handle(world, Kind.of(ConfigMap.class), "app").apply(World.yaml("{immutable: true}"));
        world.apply("Queue", "jobs", "{queueName: jobs}").awaitReady();

        Handle export = export(world, path, to);

        eventually(() -> assertThat(export.awaitCondition(condition)).contains(message));
    }

    private static Handle export(World world, String path, String to) {
        return new Handle(world, FieldExportController.KIND, "export")
                .apply("{from: {path: '%s', resource: {group: sqs.services.k8s.aws, kind: Queue, name: jobs}}, to: %s}"
                        .formatted(path, to));
    }
}
