package dev.reeve.builtin.internal.statefulset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.OwnerReference;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

class StatefulSetTest extends ClusterTest {
    private static final String CLAIMS = """
            volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
            """;

    @Override
    protected List<Controller<?>> controllers() {
        return StatefulSetControllers.all();
    }

    @Test
    @Execution(CONCURRENT)
    void anOrderedSetWaitsForEachPodAndGivesItAnIdentity() {
        String ns = newNamespace();
        StatefulSet set = set(ns, "manual", "replicas: 3, ordinals: {start: 5}, " + CLAIMS);
        eventually(() -> assertThat(now(set).getStatus().getReplicas()).isOne());
        String revision = now(set).getStatus().getUpdateRevision();
        assertThat(Trees.of(now(set).getStatus())).isEqualTo(Yaml.json("""
                {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 0,
                 collisionCount: 0, currentRevision: %s, updateRevision: %1$s}
                """.formatted(revision)));
        Pod pod = list(ns, Pod.class).getFirst();
        assertThat(pod.getMetadata().getLabels())
                .isEqualTo(Map.of(
                        "app", "db",
                        "controller-revision-hash", revision,
                        "statefulset.kubernetes.io/pod-name", "db-5",
                        "apps.kubernetes.io/pod-index", "5"));
        assertThat(pod.getSpec().getHostname() + "." + pod.getSpec().getSubdomain())
                .isEqualTo("db-5.peers");
        assertThat(Trees.of(pod.getSpec().getVolumes()))
                .isEqualTo(Yaml.json("[{name: data, persistentVolumeClaim: {claimName: data-db-5}}]"));
        assertThat(list(ns, PersistentVolumeClaim.class)
                        .getFirst()
                        .getMetadata()
                        .getLabels())
                .isEqualTo(Map.of("app", "db"));

        patchStatus(pod, "{phase: Running, conditions: [{type: Ready, status: 'True'}]}");
        eventually(() -> assertThat(pods(ns)).containsExactly("db-5 manual", "db-6 manual"));
        eventually(() -> assertThat(events(ns))
                .contains(
                        "SuccessfulCreate create Pod db-5 in StatefulSet db successful",
                        "SuccessfulCreate create Claim data-db-5 Pod db-5 in StatefulSet db success"));
    }

    @Test
    @Execution(CONCURRENT)
    void aPartitionHoldsEvenForALostPodAndHistoryIsTrimmedAfterwards() {
        String ns = newNamespace();
        StatefulSet set = set(
                ns,
                "ready:1",
                "replicas: 2, ordinals: {start: 1}, revisionHistoryLimit: 0, updateStrategy: {rollingUpdate: {partition: 1}}");
        eventually(() -> assertThat(now(set).getStatus().getReadyReplicas()).isEqualTo(2));
        patch(set, "spec: {template: {spec: {containers: [{name: main, image: 'ready:2'}]}}}");
        eventually(() -> assertThat(pods(ns)).containsExactly("db-1 ready:1", "db-2 ready:2"));

        Pod lost = patchStatus(list(ns, Pod.class).getFirst(), "{phase: Failed}");
        eventually(() -> assertThat(list(ns, Pod.class))
                .hasSize(2)
                .noneMatch(pod ->
                        pod.getMetadata().getUid().equals(lost.getMetadata().getUid())));
        assertThat(pods(ns)).containsExactly("db-1 ready:1", "db-2 ready:2");

        patch(set, "spec: {updateStrategy: {rollingUpdate: {partition: 0}}}");
        eventually(() -> {
            assertThat(pods(ns)).containsExactly("db-1 ready:2", "db-2 ready:2");
            assertThat(list(ns, ControllerRevision.class))
                    .extracting(each -> each.getMetadata().getName())
                    .containsExactly(now(set).getStatus().getCurrentRevision());
        });
    }

    @Test
    @Execution(CONCURRENT)
    void aRollingUpdateThatNamesNoPartitionEnds() {
        String ns = newNamespace();
        StatefulSet set = set(ns, "ready:1", "replicas: 2, minReadySeconds: 1, updateStrategy: {type: RollingUpdate}");
        eventually(() -> assertThat(now(set).getStatus().getAvailableReplicas()).isEqualTo(2));
        patch(set, "spec: {minReadySeconds: 0, template: {spec: {containers: [{name: main, image: 'ready:2'}]}}}");
        eventually(() -> assertThat(pods(ns)).containsExactly("db-0 ready:2", "db-1 ready:2"));
    }

    @Test
    @Execution(CONCURRENT)
    void claimsGetTheOwnerThatTheRetentionPolicyCallsFor() {
        String ns = newNamespace();
        StatefulSet set = set(
                ns,
                "ready",
                "replicas: 2, podManagementPolicy: Parallel, "
                        + "persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}, " + CLAIMS);
        eventually(() -> assertThat(now(set).getStatus().getReadyReplicas()).isEqualTo(2));
        eventually(() -> assertThat(owners(ns, PersistentVolumeClaim.class)).containsExactly("db", "db"));
        patch(set, "spec: {replicas: 1}");
        eventually(() -> assertThat(pods(ns)).containsExactly("db-0 ready"));
        assertThat(owners(ns, PersistentVolumeClaim.class)).containsExactly("db", "db-1");
        patch(set, "spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain}}");
        eventually(() -> assertThat(owners(ns, PersistentVolumeClaim.class)).containsExactly("", "db-1"));
    }

    @Test
    @Execution(CONCURRENT)
    void aSetThatIsMadeAgainAdoptsItsPodsAndRevisions() {
        String ns = newNamespace();
        StatefulSet set = set(ns, "ready", "replicas: 1");
        eventually(() -> assertThat(now(set).getStatus().getReadyReplicas()).isOne());
        client.resource(set).delete();
        Pod pod = patch(list(ns, Pod.class).getFirst(), "metadata: {ownerReferences: null}");
        patch(list(ns, ControllerRevision.class).getFirst(), "metadata: {ownerReferences: null}");

        StatefulSet again = set(ns, "ready", "replicas: 1");
        eventually(() -> {
            assertThat(now(again).getStatus().getReadyReplicas()).isOne();
            assertThat(owners(ns, ControllerRevision.class)).containsExactly("db");
        });
        assertThat(now(pod).getMetadata().getUid()).isEqualTo(pod.getMetadata().getUid());
    }

    @Test
    @Execution(CONCURRENT)
    void aRefusedPodShowsInEventsAndTheStatusIsStillWritten() {
        String ns = newNamespace();
        StatefulSet set = apply(ns, StatefulSet.class, """
                metadata: {name: db}
                spec:
                  selector: {matchLabels: {app: db}}
                  template:
                    metadata: {labels: {app: db}}
                    spec: {priorityClassName: absent, containers: [{name: main, image: ready}]}
                """);
        eventually(() -> {
            assertThat(now(set).getStatus().getObservedGeneration()).isOne();
            assertThat(events(ns))
                    .anyMatch(event -> event.startsWith("FailedCreate create Pod db-0 in StatefulSet db failed error: ")
                            && event.contains("absent"));
        });
    }

    private StatefulSet set(String namespace, String image, String fields) {
        return apply(namespace, StatefulSet.class, """
                {metadata: {name: db},
                 spec: {serviceName: peers, selector: {matchLabels: {app: db}},
                   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: '%s'}]}}, %s}}
                """.formatted(image, fields));
    }

    private List<String> pods(String namespace) {
        return list(namespace, Pod.class).stream()
                .map(pod -> pod.getMetadata().getName() + " "
                        + pod.getSpec().getContainers().getFirst().getImage())
                .toList();
    }

    private List<String> owners(String namespace, Class<? extends HasMetadata> type) {
        return list(namespace, type).stream()
                .map(each -> String.join(
                        ",",
                        each.getMetadata().getOwnerReferences().stream()
                                .map(OwnerReference::getName)
                                .toList()))
                .toList();
    }

    private List<String> events(String namespace) {
        return list(namespace, Event.class).stream()
                .map(event -> event.getReason() + " " + event.getMessage())
                .toList();
    }
}
