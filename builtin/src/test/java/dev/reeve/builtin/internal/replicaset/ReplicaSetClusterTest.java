package dev.reeve.builtin.internal.replicaset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.ReplicationController;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

class ReplicaSetClusterTest extends ClusterTest {
    private static final String SPEC = "{containers: [{name: c, image: ready}]}";
    private static final String TEMPLATE = "{metadata: {labels: {app: web, tier: front}}, spec: " + SPEC + "}";

    @Override
    protected List<Controller<?>> controllers() {
        return ReplicaSetControllers.all();
    }

    @Test
    @Execution(CONCURRENT)
    void adoptsReleasesAndDeletesTheCheapestPod() {
        String namespace = newNamespace();
        // A set whose cache lacks this Pod as yet makes one too many and deletes it again; that must not be this one.
        Pod stray = apply(
                namespace,
                Pod.class,
                "{metadata: {name: stray, labels: {app: web}, annotations: {controller.kubernetes.io/pod-deletion-cost: '1'}}, spec: "
                        + SPEC + "}");
        eventually(() -> assertThat(now(stray).getStatus().getPhase()).isEqualTo("Running"));
        ReplicaSet set = replicaSet(namespace);
        eventually(
                () -> assertThat(Trees.of(now(set).getStatus()))
                        .isEqualTo(
                                Yaml.json(
                                        "{observedGeneration: 1, replicas: 3, fullyLabeledReplicas: 2, readyReplicas: 3, availableReplicas: 3}")));
        assertThat(now(stray).getMetadata().getOwnerReferences())
                .extracting("name")
                .containsExactly("web");

        patch(stray, "metadata: {labels: {app: other}}");
        eventually(() -> assertThat(now(set).getStatus())
                .extracting("fullyLabeledReplicas", "readyReplicas")
                .containsOnly(3));
        assertThat(now(stray).getMetadata().getOwnerReferences()).isEmpty();

        Pod dear = list(namespace, Pod.class).getLast();
        patch(dear, "metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: '9'}, labels: {tier: back}}");
        eventually(
                () -> assertThat(now(set).getStatus().getFullyLabeledReplicas()).isEqualTo(2));
        patch(set, "spec: {replicas: 1}");
        eventually(() -> assertThat(list(namespace, Pod.class))
                .extracting("metadata.name")
                .containsExactly("stray", dear.getMetadata().getName()));
        eventually(() -> assertThat(events(namespace))
                .contains("SuccessfulCreate Created pod: " + dear.getMetadata().getName())
                .filteredOn(event -> event.startsWith("SuccessfulDelete Deleted pod: web-"))
                .hasSizeBetween(2, 3));
    }

    @Test
    @Execution(CONCURRENT)
    void reportsARefusalUntilItEnds() {
        String namespace = newNamespace();
        ReplicaSet set = replicaSet(namespace, TEMPLATE.replace("spec: {", "spec: {priorityClassName: missing, "));
        eventually(() -> assertThat(now(set).getStatus().getConditions())
                .singleElement()
                .satisfies(condition -> {
                    assertThat(condition)
                            .extracting("type", "status", "reason")
                            .containsExactly("ReplicaFailure", "True", "FailedCreate");
                    assertThat(condition.getMessage()).contains("no PriorityClass with name missing");
                }));
        eventually(() ->
                assertThat(events(namespace)).anyMatch(event -> event.startsWith("FailedCreate Error creating: ")));

        patch(set, "spec: {template: {spec: {priorityClassName: null}}}");
        eventually(() -> assertThat(now(set).getStatus())
                .extracting("readyReplicas", "conditions")
                .containsExactly(3, List.of()));
    }

    @Test
    @Execution(CONCURRENT)
    void aReplicationControllerReplacesAFailedPodAndWaitsForMinReadySeconds() {
        String namespace = newNamespace();
        var controller = apply(
                namespace,
                ReplicationController.class,
                "{metadata: {name: web}, spec: {replicas: 2, minReadySeconds: 1, template: " + TEMPLATE + "}}");
        eventually(
                () -> assertThat(now(controller).getStatus().getReadyReplicas()).isEqualTo(2));

        patchStatus(list(namespace, Pod.class).getFirst(), "phase: Failed");
        eventually(() -> assertThat(list(namespace, Pod.class))
                .extracting("status.phase")
                .containsExactlyInAnyOrder("Failed", "Running", "Running"));
        eventually(() -> assertThat(now(controller).getStatus())
                .extracting("replicas", "availableReplicas")
                .containsOnly(2));
        assertThat(list(namespace, Pod.class))
                .allSatisfy(pod -> assertThat(pod.getMetadata().getOwnerReferences())
                        .extracting("kind")
                        .containsExactly("ReplicationController"));
    }

    private ReplicaSet replicaSet(String namespace) {
        return replicaSet(namespace, TEMPLATE);
    }

    private ReplicaSet replicaSet(String namespace, String template) {
        return apply(
                namespace,
                ReplicaSet.class,
                "{metadata: {name: web}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: " + template
                        + "}}");
    }

    private List<String> events(String namespace) {
        return list(namespace, Event.class).stream()
                .map(event -> event.getReason() + " " + event.getMessage())
                .toList();
    }
}
