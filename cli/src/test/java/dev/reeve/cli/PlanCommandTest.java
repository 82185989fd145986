package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import tools.jackson.databind.json.JsonMapper;

/** The command as a process, against a sandbox whose manager has made one queue. */
class PlanCommandTest {
    private record Outcome(int status, String out, String err) {}

    @TempDir
    static Path folder;

    private static Reeve sandbox;

    @BeforeAll
    static void start() throws IOException {
        sandbox = new Reeve(folder, Map.of(), "sandbox");
        Config config = Config.fromKubeconfig(new File(sandbox.exports().get("KUBECONFIG")));
        try (KubernetesClient client =
                new KubernetesClientBuilder().withConfig(config).build()) {
            var queue = client.resource(queue("orders", "delaySeconds: '1'"));
            queue.create();
            await().atMost(Reeve.PATIENCE)
                    .until(() -> ((GenericKubernetesResource) queue.get()).get("status", "queueARN") != null);
        }
    }

    @AfterAll
    static void stop() {
        sandbox.close();
    }

    @Test
    void anEditIsShownAndNotMade() throws Exception {
        String file = file(queue("orders", "delaySeconds: '9'")
                + queue("new", "tags: {team: é}")
                + "---\n{apiVersion: v1, kind: Service}");

        Outcome edit = plan(Map.of("TERM", "xterm"), "-f", file);

        assertThat(edit.out()).as(edit.err()).isEqualTo("""
                ~ Queue default/orders will be updated
                    ~ spec.delaySeconds = "1" -> "9"
                      Calls: SetQueueAttributes

                + Queue default/new will be created
                    + spec.queueName = "new"
                    + spec.tags.team = "é"
                      Calls: CreateQueue

                Plan: 1 to create, 1 to update, 0 to delete.
                """);
        assertThat(edit.status()).isEqualTo(2);
        assertThat(edit.err())
                .contains("Skipped 1 document of other kinds: v1 Service.")
                .doesNotContain("\033");

        // With no region of its own, it takes the manager's. The second object is the sandbox's AddonCatalog.
        Outcome drift = plan(Map.of("AWS_REGION", ""), "-A");

        assertThat(drift.out()).as(drift.err()).isEqualTo("No changes: checked 2 objects.\n");
        assertThat(drift.status()).isZero();
    }

    @Test
    void aDeploymentShowsHowItsRolloutWouldStartAndNeedsNoAws() throws Exception {
        String manifest = """
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: web, namespace: default}
                spec:
                  replicas: 4
                  selector: {matchLabels: {app: web}}
                  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: 'web:%d'}]}}
                """;
        Config config = Config.fromKubeconfig(new File(sandbox.exports().get("KUBECONFIG")));
        try (KubernetesClient client =
                new KubernetesClientBuilder().withConfig(config).build()) {
            client.resource(manifest.formatted(1)).serverSideApply();
            await().atMost(Reeve.PATIENCE)
                    .until(() -> client.apps()
                            .deployments()
                            .inNamespace("default")
                            .withName("web")
                            .isReady());
        }
        var noAws = Map.of("AWS_REGION", "", "AWS_ACCESS_KEY_ID", "");

        Outcome same = plan(noAws, "-f", file(manifest.formatted(1).replace("default", "''")));
        Outcome edit = plan(noAws, "-f", file(manifest.formatted(2)));

        assertThat(same.out()).as(same.err()).isEqualTo("No changes: checked 1 object.\n");
        assertThat(edit.out())
                .as(edit.err())
                .contains("~ Deployment default/web", "\"web:1\" -> \"web:2\"", "first start revision 2 at size 1.");
        assertThat(edit.status()).isEqualTo(2);
    }

    @Test
    void aDeletionInJson() throws Exception {
        Outcome outcome = plan(Map.of(), "--delete", "-o", "json");

        assertThat(outcome.status()).as(outcome.err()).isEqualTo(2);
        assertThat(JsonMapper.shared().readTree(outcome.out()).path("changes").findValuesAsString("action"))
                .containsExactly("delete");
    }

    @Test
    void faultsNameTheirLinesAndCannotActOnTheTerminal() throws Exception {
        String file = file(queue("a", "delaySecond: '1'") + queue("b", "\"\\e[2J\": 1"));

        Outcome outcome = plan(Map.of(), "-f", file);

        assertThat(outcome.status()).isOne();
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err())
                .contains(
                        file + ", document 1, line 5: unknown field spec.delaySecond; did you mean delaySeconds?",
                        "document 2, line 10: unknown field spec.\\u001b[2J");
    }

    @Test
    void theProfileSuppliesTheRegion() throws Exception {
        String config = file("[profile other]\nregion = not_a_region\n");
        var environment = Map.of("AWS_REGION", "", "AWS_CONFIG_FILE", config, "AWS_PROFILE", "other");

        assertThat(plan(environment).err()).contains("'not_a_region' is not an AWS region");
        try (Reeve run = new Reeve(folder, environment, "run")) {
            run.awaitMessage("'not_a_region' is not an AWS region");
        }
    }

    @Test
    void everyFlagIsDocumented() throws IOException {
        String page = Files.readString(Path.of("../docs/plan.md"));

        assertThat(new CommandLine(new PlanCommand()).getCommandSpec().options())
                .allSatisfy(option -> assertThat(page).contains("`" + option.longestName() + "`"));
    }

    private static String queue(String name, String fields) {
        return """
                ---
                apiVersion: sqs.services.k8s.aws/v1alpha1
                kind: Queue
                metadata: {name: %s, namespace: default}
                spec: {queueName: %s, %s}
                """.formatted(name, name, fields);
    }

    private static String file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "input", ""), text)
                .toString();
    }

    private static Outcome plan(Map<String, String> variables, String... flags) throws Exception {
        Map<String, String> environment = new HashMap<>(sandbox.exports());
        environment.putAll(variables);
        String[] arguments = Stream.concat(Stream.of("plan"), Stream.of(flags)).toArray(String[]::new);
        try (Reeve reeve = new Reeve(folder, environment, arguments)) {
            return new Outcome(reeve.exitStatus(), reeve.out(), reeve.err());
        }
    }
}
