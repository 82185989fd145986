package dev.reeve.builtin.internal.revisions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.daemonset.DaemonSetControllers;
import dev.reeve.builtin.internal.statefulset.StatefulSetControllers;
import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.engine.Controller;
import dev.reeve.sandbox.Programs;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Each program takes over sets that the other rolled out, leaves them as they are, and undoes their rollouts. */
class HandOverTest extends ClusterTest {
    private static final String SET = """
            metadata: {name: %1$s, annotations: {kubernetes.io/change-cause: 'to %2$s'}}
            spec:
              selector: {matchLabels: {app: %1$s}}
              template:
                metadata: {labels: {app: %1$s, Z: z}, annotations: {note: "é \\U0001F600 \\u2028 \\u001b \\b / \\" \\\\", empty: ''}}
                spec:
                  nodeSelector: {pool: hand-over}
                  securityContext: {runAsUser: 1000680000, runAsNonRoot: false}
                  terminationGracePeriodSeconds: 0
                  volumes:
                    - {name: scratch, emptyDir: {}}
                    - {name: small, emptyDir: {sizeLimit: 1e3}}
                    - {name: nothing, projected: {}}
                    - {name: settings, configMap: {name: settings}}
                  initContainers: [{name: first, image: bare}]
                  containers:
                    - name: main
                      image: ready:%2$s
                      args: [sh, -c, "a < b && c > d\\n", '']
                      env: [{name: URL, value: 'a=1&b=<2>'}, {name: NONE}, {name: IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}]
                      resources: {requests: {cpu: 0.5, memory: 1.5Gi}, limits: {cpu: 2}}
                      ports: [{name: http, containerPort: 80}]
                      readinessProbe: {httpGet: {port: http, httpHeaders: [{name: Empty, value: ''}]}}
                      livenessProbe: {grpc: {port: 81}}
                      volumeMounts: [{name: scratch, mountPath: /scratch}]
            """;

    private int touches;

    @Override
    protected List<Controller<?>> controllers() {
        return Stream.concat(StatefulSetControllers.all().stream(), DaemonSetControllers.all().stream())
                .toList();
    }

    @Test
    void revisionsAndPodsOutlastTheChangeOfManager() throws Exception {
        Node node = apply("", Node.class, "metadata: {name: hand-over, labels: {pool: hand-over}}");
        try {
            patch(node, "spec: {taints: null}");
            String ours = newNamespace();
            String theirs = newNamespace();
            rollOutTwice(ours);

            whileDown(() -> withPeer(() -> {
                rollOutTwice(theirs);
                assertThat(statefulRevisionNames(ours)).isEqualTo(statefulRevisionNames(theirs));
                assertThat(podSpecs(ours)).isEqualTo(podSpecs(theirs));
                isLeftAlone(ours);
                undo(ours, "v1", 3);
            }));

            isLeftAlone(theirs);
            isLeftAlone(ours);
            undo(theirs, "v1", 3);
            undo(ours, "v2", 4);
        } finally {
            client.resource(node).delete();
        }
    }

    private void rollOutTwice(String namespace) {
        for (String version : List.of("v1", "v2")) {
            apply(namespace, StatefulSet.class, SET.formatted("db", version));
            apply(namespace, DaemonSet.class, SET.formatted("logs", version));
            settlesOn(namespace, version);
        }
    }

    private void isLeftAlone(String namespace) {
        Map<String, String> before = versions(namespace);
        // The new generation shows when the manager has looked.
        touches++;
        sets(namespace).forEach(set -> patch(set, "spec: {revisionHistoryLimit: " + (20 + touches) + "}"));
        eventually(() -> sets(namespace).forEach(set -> assertObserved(Trees.of(set))));
        assertThat(versions(namespace)).isEqualTo(before);
    }

    private void undo(String namespace, String version, long number) {
        var before = list(namespace, ControllerRevision.class).stream()
                .map(revision -> revision.getMetadata().getUid())
                .toList();
        assertThat(kubectl("rollout", "undo", "-n", namespace, "statefulset/db", "daemonset/logs"))
                .contains("db rolled back", "logs rolled back");
        settlesOn(namespace, version);
        var after = list(namespace, ControllerRevision.class);
        assertThat(after).extracting(each -> each.getMetadata().getUid()).isEqualTo(before);
        assertThat(after)
                .filteredOn(revision -> revision.getRevision() == number)
                .extracting(revision -> revision.getMetadata().getAnnotations().get("kubernetes.io/change-cause"))
                .containsExactly("to " + version, "to " + version);
    }

    private void settlesOn(String namespace, String version) {
        eventually(() -> {
            assertThat(list(namespace, Pod.class))
                    .extracting(pod -> pod.getSpec().getContainers().getFirst().getImage() + " "
                            + pod.getStatus().getPhase())
                    .containsExactly("ready:" + version + " Running", "ready:" + version + " Running");
            sets(namespace).map(Trees::of).forEach(set -> {
                assertObserved(set);
                JsonNode status = set.path("status");
                assertThat(status.path("currentRevision")).isEqualTo(status.path("updateRevision"));
                assertThat(status.path("readyReplicas").asInt(0)
                                + status.path("numberReady").asInt(0))
                        .isOne();
            });
        });
    }

    private static void assertObserved(JsonNode set) {
        assertThat(set.at("/status/observedGeneration")).isEqualTo(set.at("/metadata/generation"));
    }

    private Stream<HasMetadata> sets(String namespace) {
        return Stream.concat(list(namespace, StatefulSet.class).stream(), list(namespace, DaemonSet.class).stream());
    }

    private Map<String, String> versions(String namespace) {
        return Stream.concat(list(namespace, Pod.class).stream(), list(namespace, ControllerRevision.class).stream())
                .map(each -> ((HasMetadata) each).getMetadata())
                .collect(Collectors.toMap(each -> each.getName(), each -> each.getResourceVersion()));
    }

    private List<String> statefulRevisionNames(String namespace) {
        return list(namespace, ControllerRevision.class).stream()
                .map(revision -> revision.getMetadata().getName())
                .filter(name -> name.startsWith("db-"))
                .toList();
    }

    private List<JsonNode> podSpecs(String namespace) {
        return list(namespace, Pod.class).stream()
                .map(pod -> Trees.of(pod.getSpec()))
                .toList();
    }

    private void withPeer(Runnable action) {
        try (var _ = startPeer()) {
            action.run();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private String kubectl(String... arguments) {
        var command = new ProcessBuilder(
                Programs.find("kubectl").toString(),
                "--kubeconfig=" + cluster.kubeconfig(),
                "--cache-dir=" + cluster.kubeconfig().resolveSibling("kubectl-cache"));
        command.command().addAll(List.of(arguments));
        try (var output = command.redirectErrorStream(true).start().getInputStream()) {
            return new String(output.readAllBytes(), UTF_8);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
