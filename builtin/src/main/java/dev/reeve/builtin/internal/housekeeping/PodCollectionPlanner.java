package dev.reeve.builtin.internal.housekeeping;

import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodConditions;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.PodConditionBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;

/** Decides which Pods are removed without a kubelet's leave. */
final class PodCollectionPlanner {
    record Snapshot(Pod pod, Placement placement, Instant now) {}

    sealed interface Placement {}

    record Unscheduled() implements Placement {}

    record OnNode(Node node) implements Placement {}

    /** Once no quarantine is left, the API server has confirmed the absence. */
    record NodeMissing(Duration quarantineLeft) implements Placement {}

    private static final Action.Manner AT_ONCE = new Action.Manner("Background", true, false);
    private static final Comparator<Pod> EVICTED_THEN_OLDEST = Comparator.comparing(
                    (Pod pod) -> !"Evicted".equals(pod.getStatus().getReason()))
            .thenComparing(pod -> pod.getMetadata().getCreationTimestamp());

    private PodCollectionPlanner() {}

    static Plan stranded(Snapshot snapshot) {
        Pod pod = snapshot.pod();
        if (Pods.isFinished(pod)
                && Objects.equals(pod.getMetadata().getDeletionGracePeriodSeconds(), 0L)
                && !pod.getFinalizers().isEmpty()) {
            // Only finalizers hold it.
            return Plan.done();
        }
        return switch (snapshot.placement()) {
            case Unscheduled _ ->
                Owners.isDeleting(pod)
                        ? collect(pod, Trees.object(), "it was deleted before it had a Node")
                        : Plan.done();
            case OnNode(Node node) ->
                Owners.isDeleting(pod) && !Nodes.isReady(node) && Nodes.isOutOfService(node)
                        ? collect(pod, Trees.object(), "its Node is out of service")
                        : Plan.done();
            case NodeMissing(Duration left) ->
                left.isPositive()
                        ? Plan.of(new Next.Wait(
                                left, "Node " + pod.getSpec().getNodeName() + " is missing, and may yet register"))
                        : collect(pod, disrupted(pod, snapshot.now()), "its Node is gone");
        };
    }

    static Plan surplus(List<Pod> finished, int threshold) {
        if (finished.size() <= threshold) {
            return Plan.done();
        }
        return Plan.of(
                new Next.Done(),
                finished.stream()
                        .sorted(EVICTED_THEN_OLDEST)
                        .limit(finished.size() - threshold)
                        .map(pod -> delete(pod, "more than " + threshold + " Pods have finished"))
                        .toList());
    }

    /** The Pod is failed first, since a Job that holds it by a finalizer waits for a final phase. */
    private static Plan collect(Pod pod, ObjectNode status, String cause) {
        if (Pods.isFinished(pod)) {
            return Plan.of(new Next.Done(), delete(pod, cause));
        }
        ObjectNode patch = Trees.object();
        patch.set(
                "status",
                status.put("phase", "Failed")
                        .put("observedGeneration", pod.getMetadata().getGeneration()));
        String why = "mark Pod " + Key.of(pod) + " as failed, as " + cause;
        return Plan.of(
                new Next.Done(),
                new Action.PatchPart(Target.of(Pods.KIND, pod), "status", patch, why),
                delete(pod, cause));
    }

    /** The condition by which a Job's failure policy tells a lost Node from a fault of the Pod. */
    private static ObjectNode disrupted(Pod pod, Instant now) {
        List<PodCondition> conditions = new ArrayList<>(pod.getStatus().getConditions());
        String since = conditions.stream()
                .filter(each -> each.getType().equals(PodConditions.DISRUPTION)
                        && each.getStatus().equals("True"))
                .findFirst()
                .map(PodCondition::getLastTransitionTime)
                .orElseGet(() -> Stored.time(now));
        conditions.removeIf(each -> each.getType().equals(PodConditions.DISRUPTION));
        conditions.add(new PodConditionBuilder()
                .withType(PodConditions.DISRUPTION)
                .withStatus("True")
                .withReason("DeletionByPodGC")
                .withMessage("PodGC: node no longer exists")
                .withObservedGeneration(pod.getMetadata().getGeneration())
                .withLastTransitionTime(since)
                .build());
        return Trees.object().set("conditions", Trees.of(conditions));
    }

    private static Action delete(Pod pod, String cause) {
        return new Action.Delete(Target.of(Pods.KIND, pod), AT_ONCE, "delete Pod " + Key.of(pod) + ", as " + cause);
    }
}
