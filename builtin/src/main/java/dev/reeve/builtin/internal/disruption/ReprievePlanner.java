package dev.reeve.builtin.internal.disruption;

import dev.reeve.builtin.internal.common.PodConditions;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.PodConditionBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Withdraws the {@code DisruptionTarget} condition from a Pod whose deletion never came. Left there, it would make a
 * Job's failure policy blame a later failure on the disruption.
 */
final class ReprievePlanner {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    record Snapshot(Pod pod, Instant now) {}

    private ReprievePlanner() {}

    static Optional<PodCondition> mark(Pod pod) {
        // A kubelet ends a Pod without deleting it, and may take longer than this.
        return PodConditions.all(pod)
                .filter(condition -> condition.getType().equals(PodConditions.DISRUPTION)
                        && Objects.equals(condition.getStatus(), "True")
                        && !Objects.equals(condition.getReason(), "TerminationByKubelet"))
                .findFirst();
    }

    static Plan plan(Snapshot snapshot) {
        Pod pod = snapshot.pod();
        Optional<PodCondition> found = mark(pod);
        if (found.isEmpty() || !Pods.isActive(pod)) {
            return Plan.done();
        }
        PodCondition mark = found.get();
        Instant due = Optional.ofNullable(mark.getLastTransitionTime())
                .map(since -> Instant.parse(since).plus(PATIENCE))
                .orElse(snapshot.now());
        if (due.isAfter(snapshot.now())) {
            return Plan.of(new Next.Wait(Duration.between(snapshot.now(), due), "for the Pod to be deleted"));
        }
        PodCondition withdrawn = new PodConditionBuilder()
                .withType(mark.getType())
                .withStatus("False")
                .withObservedGeneration(pod.getMetadata().getGeneration())
                .withLastTransitionTime(Stored.time(snapshot.now()))
                .build();
        List<PodCondition> conditions = pod.getStatus().getConditions().stream()
                .map(each -> each.equals(mark) ? withdrawn : each)
                .toList();
        return Plan.of(
                new Next.Done(),
                Writes.status(
                        Target.of(Pods.KIND, pod),
                        Trees.object().set("conditions", Trees.of(conditions)),
                        "withdraw the mark of a disruption that never came"));
    }
}
