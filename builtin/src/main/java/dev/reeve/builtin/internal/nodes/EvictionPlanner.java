package dev.reeve.builtin.internal.nodes;

import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodConditions;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Tolerations;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.PodConditionBuilder;
import io.fabric8.kubernetes.api.model.Taint;
import io.fabric8.kubernetes.api.model.Toleration;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Decides when a Pod's tolerations have run out. */
final class EvictionPlanner {
    /**
     * @param taints those of its Node that evict
     * @param earlier the {@link #countdowns} of the Pod's last pass
     * @param reprievedUntil before this, a failed Node may only not have been able to say that it has recovered
     */
    record Snapshot(Pod pod, List<Taint> taints, Map<String, Instant> earlier, Instant reprievedUntil, Instant now) {}

    private static final String REASON = "TaintManagerEviction";
    private static final String CAUSE = "DeletionByTaintManager";

    /** Over a century. The field takes any 64-bit number, which an {@link Instant} does not. */
    private static final long LONGEST_SECONDS = 1L << 32;

    private EvictionPlanner() {}

    /** Without those for a failure from which the Node has recovered, which are about to be lifted. */
    static List<Taint> taints(Node node) {
        return Nodes.taints(node).stream()
                .filter(taint -> taint.getEffect().equals(Health.NO_EXECUTE))
                .filter(taint -> !(Health.empties(taint) && Nodes.isReady(node)))
                .toList();
    }

    /** Since when the Pod has been seen under each taint that it does not tolerate for ever. */
    static Map<String, Instant> countdowns(Snapshot snapshot) {
        return snapshot.taints().stream()
                .filter(taint -> patience(snapshot.pod(), taint).isPresent())
                .collect(Collectors.toUnmodifiableMap(
                        EvictionPlanner::clock, taint -> since(snapshot, taint), (one, _) -> one));
    }

    static Plan plan(Snapshot snapshot) {
        Pod pod = snapshot.pod();
        Optional<PodCondition> mark = PodConditions.get(pod, PodConditions.DISRUPTION)
                .filter(each -> each.getStatus().equals("True"));
        if (Owners.isDeleting(pod) && mark.isPresent()) {
            return Plan.done();
        }
        Optional<Instant> deadline = snapshot.taints().stream()
                .flatMap(taint -> deadline(snapshot, taint).stream())
                .min(Comparator.naturalOrder());
        if (deadline.isEmpty()) {
            return snapshot.earlier().isEmpty()
                    ? Plan.done()
                    : Plan.done().withNotice(Notice.normal(REASON, "Cancelling deletion of Pod " + Key.of(pod)));
        }
        if (deadline.get().isAfter(snapshot.now())) {
            return Plan.of(new Next.Wait(
                    Duration.between(snapshot.now(), deadline.get()),
                    "the Pod may stay on its tainted Node until " + Stored.time(deadline.get())));
        }
        List<Action> actions = new ArrayList<>();
        if (mark.filter(each -> CAUSE.equals(each.getReason())).isEmpty()) {
            // First, since a Job's failure policy reads it as soon as the Pod is being deleted.
            var condition = new PodConditionBuilder()
                    .withType(PodConditions.DISRUPTION)
                    .withStatus("True")
                    .withObservedGeneration(pod.getMetadata().getGeneration())
                    .withReason(CAUSE)
                    .withMessage("Taint manager: deleting due to NoExecute taint");
            actions.add(PodConditions.set(pod, condition, snapshot.now(), "mark Pod " + Key.of(pod) + " as disrupted"));
        }
        if (!Owners.isDeleting(pod)) {
            // A toleration that was added in the meantime wins.
            actions.add(new Action.Delete(
                    Target.of(Pods.KIND, pod),
                    Writes.IF_UNCHANGED,
                    "evict Pod " + Key.of(pod) + " from its tainted Node"));
        }
        return Plan.of(new Next.Done(), actions)
                .withNotice(Notice.normal(REASON, "Marking for deletion Pod " + Key.of(pod)));
    }

    private static Optional<Instant> deadline(Snapshot snapshot, Taint taint) {
        return patience(snapshot.pod(), taint)
                .map(since(snapshot, taint)::plus)
                .map(end -> Health.empties(taint) && end.isBefore(snapshot.reprievedUntil())
                        ? snapshot.reprievedUntil()
                        : end);
    }

    private static Instant since(Snapshot snapshot, Taint taint) {
        return snapshot.earlier().getOrDefault(clock(taint), snapshot.now());
    }

    /** The two taints of a failed Node share one, or a Node that swung between them would keep its Pods for ever. */
    private static String clock(Taint taint) {
        return Health.empties(taint) ? Health.NOT_READY_TAINT : taint.getKey();
    }

    /** Empty for no limit. Of several tolerations that match, the first counts. */
    private static Optional<Duration> patience(Pod pod, Taint taint) {
        Optional<Toleration> toleration = pod.getSpec().getTolerations().stream()
                .filter(each -> Tolerations.tolerates(each, taint))
                .findFirst();
        if (toleration.isEmpty()) {
            return Optional.of(Duration.ZERO);
        }
        return toleration
                .map(Toleration::getTolerationSeconds)
                .map(seconds -> Duration.ofSeconds(Math.clamp(seconds, 0, LONGEST_SECONDS)));
    }
}
