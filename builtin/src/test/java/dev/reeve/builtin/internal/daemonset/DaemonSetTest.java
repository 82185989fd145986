package dev.reeve.builtin.internal.daemonset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** Each case has Nodes of its own, named and labelled after its namespace. */
class DaemonSetTest extends ClusterTest {
    @Override
    protected List<Controller<?>> controllers() {
        return DaemonSetControllers.all();
    }

    @AfterAll
    void removeNodes() {
        client.nodes().withLabel("daemons").delete();
    }

    @Test
    @Execution(CONCURRENT)
    void podsFollowLabelsAndTaints() {
        String ns = newNamespace();
        Node a = node(ns, "a", "[]");
        Node b = node(ns, "b", "[{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]");
        node(ns, "c", "[{key: special, effect: NoSchedule}]");
        DaemonSet set = set(ns, "ready", "");
        eventually(() -> assertThat(pods(ns)).containsExactly("a ready", "b ready"));

        patch(a, "spec: {taints: [{key: special, effect: NoSchedule}]}");
        afterNodeChange(set, () -> assertThat(Trees.of(now(set).getStatus())).isEqualTo(Yaml.json("""
                {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1,
                 numberReady: 1, numberAvailable: 1, numberMisscheduled: 1}
                """)));
        patch(a, "spec: {taints: [{key: special, effect: NoExecute}]}");
        afterNodeChange(set, () -> assertThat(pods(ns)).containsExactly("b ready"));
        node(ns, "d", "[]");
        client.resource(b).delete();
        afterNodeChange(set, () -> assertThat(pods(ns)).containsExactly("d ready"));
    }

    @Test
    @Execution(CONCURRENT)
    void aBadTemplateTakesOneNodeDownAndAGoodOneReplacesAll() {
        String ns = newNamespace();
        DaemonSet set = running(ns, "revisionHistoryLimit: 1");
        image(set, "unready");
        eventually(() -> assertThat(counts(set)).isEqualTo("generation 2: 1 updated, 2 available"));
        assertThat(images(ns)).containsExactly("ready:1", "ready:1", "unready");
        image(set, "ready:3");
        eventually(() -> {
            assertThat(counts(set)).isEqualTo("generation 3: 3 updated, 3 available");
            assertThat(list(ns, ControllerRevision.class)).hasSize(2);
        });
    }

    @Test
    @Execution(CONCURRENT)
    void aSurgeKeepsTheOldPodUntilTheNewOneIsAvailable() {
        String ns = newNamespace();
        DaemonSet set = running(ns, "updateStrategy: {rollingUpdate: {maxSurge: 34%, maxUnavailable: 0}}");
        image(set, "unready");
        eventually(() -> assertThat(images(ns)).containsExactly("ready:1", "ready:1", "ready:1", "unready", "unready"));
        image(set, "ready:3");
        eventually(() -> assertThat(pods(ns)).containsExactly("a ready:3", "b ready:3", "c ready:3"));
    }

    @Test
    @Execution(CONCURRENT)
    void onDeleteReplacesOnlyWhatHasFailedOrGone() {
        String ns = newNamespace();
        DaemonSet set = running(ns, "updateStrategy: {type: OnDelete}");
        image(set, "ready:2");
        eventually(() -> assertThat(counts(set)).isEqualTo("generation 2: null updated, 3 available"));
        patchStatus(list(ns, Pod.class).getFirst(), "{phase: Failed}");
        eventually(() -> assertThat(counts(set)).isEqualTo("generation 2: 1 updated, 3 available"));
        assertThat(images(ns)).containsExactly("ready:1", "ready:1", "ready:2");
        eventually(() -> assertThat(list(ns, Event.class))
                .extracting(Event::getReason)
                .contains("SuccessfulCreate", "FailedDaemonPod", "SuccessfulDelete"));
    }

    /** kube-controller-manager overlooks some changes of a Node until something else makes it look at the set. */
    private void afterNodeChange(DaemonSet set, Runnable assertion) {
        eventually(() -> {
            if (ON_PEER) {
                patch(set, "metadata: {labels: {nudge: '" + System.nanoTime() + "'}}");
            }
            assertion.run();
        });
    }

    private DaemonSet running(String namespace, String fields) {
        List.of("a", "b", "c").forEach(name -> node(namespace, name, "[]"));
        DaemonSet set = set(namespace, "ready:1", fields);
        eventually(() -> assertThat(counts(set)).isEqualTo("generation 1: 3 updated, 3 available"));
        return set;
    }

    private Node node(String namespace, String name, String taints) {
        Node node =
                apply("", Node.class, "metadata: {name: %s-%s, labels: {daemons: %1$s}}".formatted(namespace, name));
        // In place of the one with which the API server marks a new Node as not ready.
        return patch(node, "spec: {taints: " + taints + "}");
    }

    private DaemonSet set(String namespace, String image, String fields) {
        return apply(namespace, DaemonSet.class, """
                {metadata: {name: logs},
                 spec: {selector: {matchLabels: {app: logs}}, template: {metadata: {labels: {app: logs}},
                   spec: {nodeSelector: {daemons: %s}, containers: [{name: main, image: '%s'}]}}, %s}}
                """.formatted(namespace, image, fields));
    }

    private void image(DaemonSet set, String image) {
        patch(set, "spec: {template: {spec: {containers: [{name: main, image: '" + image + "'}]}}}");
    }

    private String counts(DaemonSet set) {
        var status = now(set).getStatus();
        return "generation %s: %s updated, %s available"
                .formatted(
                        status.getObservedGeneration(),
                        status.getUpdatedNumberScheduled(),
                        status.getNumberAvailable());
    }

    private List<String> pods(String namespace) {
        return list(namespace, Pod.class).stream()
                .map(pod -> DaemonPods.nodeOf(pod).replace(namespace + "-", "") + " "
                        + pod.getSpec().getContainers().getFirst().getImage())
                .sorted()
                .toList();
    }

    private List<String> images(String namespace) {
        return pods(namespace).stream()
                .map(pod -> pod.substring(pod.indexOf(' ') + 1))
                .sorted()
                .toList();
    }
}
