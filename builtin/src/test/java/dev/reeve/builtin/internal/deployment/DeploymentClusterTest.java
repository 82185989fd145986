package dev.reeve.builtin.internal.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.reeve.builtin.internal.replicaset.ReplicaSetControllers;
import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

class DeploymentClusterTest extends ClusterTest {
    @Override
    protected List<Controller<?>> controllers() {
        return both();
    }

    static List<Controller<?>> both() {
        return Stream.concat(DeploymentControllers.all().stream(), ReplicaSetControllers.all().stream())
                .toList();
    }

    @Test
    @Execution(CONCURRENT)
    void rollsOutAndBackAndPrunesItsHistory() {
        Deployment web = deploy("replicas: 2");
        awaitComplete(web, "1: 2 of ready:1");
        String first = sets(web).getFirst().getMetadata().getName();
        assertThat(now(web).getMetadata().getGeneration()).isEqualTo(1);

        patch(web, "metadata: {annotations: {kubernetes.io/change-cause: two}}\n" + image("ready:2"));
        awaitComplete(web, "1: 0 of ready:1", "2: 2 of ready:2");
        patch(web, "metadata: {annotations: {deprecated.deployment.rollback.to: '0'}}");
        awaitComplete(web, "2: 0 of ready:2", "3: 2 of ready:1");
        assertThat(now(web).getMetadata().getAnnotations()).isEqualTo(Map.of(Annotations.REVISION, "3"));

        patch(web, "spec: {revisionHistoryLimit: 0}");
        awaitComplete(web, "3: 2 of ready:1");
        assertThat(sets(web).getFirst().getMetadata().getAnnotations())
                .isEqualTo(Map.of(
                        Annotations.REVISION,
                        "3",
                        Annotations.HISTORY,
                        "1",
                        Annotations.DESIRED,
                        "2",
                        Annotations.MAX,
                        "3"));
        eventually(() -> assertThat(list(web.getMetadata().getNamespace(), Event.class))
                .extracting(event -> event.getReason() + " " + event.getMessage())
                .contains(
                        "ScalingReplicaSet Scaled up replica set " + first + " from 0 to 2",
                        "DeploymentRollback Rolled back deployment \"web\" to revision 1"));
    }

    @Test
    @Execution(CONCURRENT)
    void stallsInsideItsBudgetAndScalesInProportion() {
        Deployment web = deploy("replicas: 4, progressDeadlineSeconds: 1");
        awaitComplete(web, "1: 4 of ready:1");

        patch(web, image("unready"));
        awaitSizes(web, "1: 3 of ready:1", "2: 2 of unready");
        awaitConditions(web, "Available True MinimumReplicasAvailable", "Progressing False ProgressDeadlineExceeded");
        patch(web, "spec: {replicas: 8}");
        awaitSizes(web, "1: 6 of ready:1", "2: 4 of unready");
    }

    @Test
    @Execution(CONCURRENT)
    void onlyScalesWhilePaused() {
        Deployment web = deploy("replicas: 1");
        awaitComplete(web, "1: 1 of ready:1");

        patch(web, "spec: {paused: true, replicas: 2, template: {metadata: {labels: {extra: x}}}}");
        awaitConditions(web, "Available True MinimumReplicasAvailable", "Progressing Unknown DeploymentPaused");
        awaitSizes(web, "1: 2 of ready:1");
        patch(web, "spec: {paused: false}");
        awaitComplete(web, "1: 0 of ready:1", "2: 2 of ready:1");
    }

    @Test
    @Execution(CONCURRENT)
    void recreatesOnlyWhenTheOldPodsAreGone() {
        Deployment web = deploy("replicas: 1, strategy: {type: Recreate}");
        awaitComplete(web, "1: 1 of ready:1");
        Pod slow = list(web.getMetadata().getNamespace(), Pod.class).getFirst();
        patch(slow, "metadata: {finalizers: [example.com/hold]}");

        patch(web, image("ready:2"));
        eventually(() -> assertThat(now(web).getStatus())
                .extracting("observedGeneration", "replicas")
                .containsExactly(2L, null));
        awaitSizes(web, "1: 0 of ready:1");
        patch(slow, "metadata: {finalizers: null}");
        awaitComplete(web, "1: 0 of ready:1", "2: 1 of ready:2");
    }

    @Test
    @Execution(CONCURRENT)
    void findsAnotherNameAfterACollision() {
        Deployment web = deploy("replicas: 0");
        awaitComplete(web, "1: 0 of ready:1");

        patch(sets(web).getFirst(), image("ready:other"));
        awaitComplete(web, "1: 0 of ready:other", "2: 0 of ready:1");
        assertThat(now(web).getStatus().getCollisionCount()).isEqualTo(1);
    }

    @Test
    @Execution(CONCURRENT)
    void showsWhyItsPodsAreRefused() {
        Deployment web = deploy("replicas: 1");
        awaitComplete(web, "1: 1 of ready:1");

        patch(web, "spec: {template: {spec: {priorityClassName: missing}}}");
        awaitConditions(
                web,
                "Available True MinimumReplicasAvailable",
                "Progressing True NewReplicaSetCreated",
                "ReplicaFailure True FailedCreate");
    }

    private Deployment deploy(String spec) {
        return apply(newNamespace(), Deployment.class, """
                metadata: {name: web}
                spec:
                  {%s, selector: {matchLabels: {app: web}},
                   template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: 'ready:1'}]}}}
                """.formatted(spec));
    }

    private static String image(String image) {
        return "spec: {template: {spec: {containers: [{name: c, image: '" + image + "'}]}}}";
    }

    private List<ReplicaSet> sets(HasMetadata deployment) {
        return list(deployment.getMetadata().getNamespace(), ReplicaSet.class);
    }

    private void awaitSizes(Deployment deployment, String... sizes) {
        eventually(() -> assertThat(sets(deployment))
                .extracting(
                        set -> new Cohort(set).revision() + ": " + set.getSpec().getReplicas() + " of "
                                + set.getSpec()
                                        .getTemplate()
                                        .getSpec()
                                        .getContainers()
                                        .getFirst()
                                        .getImage())
                .containsExactlyInAnyOrder(sizes));
    }

    private void awaitConditions(Deployment deployment, String... conditions) {
        eventually(() -> assertThat(now(deployment).getStatus().getConditions())
                .extracting(each -> each.getType() + " " + each.getStatus() + " " + each.getReason())
                .containsExactlyInAnyOrder(conditions));
    }

    private void awaitComplete(Deployment deployment, String... sizes) {
        awaitSizes(deployment, sizes);
        eventually(() -> assertComplete(now(deployment)));
        awaitConditions(
                deployment, "Available True MinimumReplicasAvailable", "Progressing True NewReplicaSetAvailable");
    }

    /** What {@code kubectl rollout status} waits for. */
    static void assertComplete(Deployment deployment) {
        int wanted = deployment.getSpec().getReplicas();
        assertThat(deployment.getStatus().getObservedGeneration())
                .isEqualTo(deployment.getMetadata().getGeneration());
        assertThat(deployment.getStatus())
                .extracting("replicas", "updatedReplicas", "readyReplicas", "availableReplicas")
                .containsOnly(wanted == 0 ? null : wanted);
    }
}
