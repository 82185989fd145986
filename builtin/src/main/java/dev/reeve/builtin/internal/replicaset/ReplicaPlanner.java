package dev.reeve.builtin.internal.replicaset;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodEvents;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Adopts and releases Pods, then makes or deletes them until the count is right.
 *
 * <p>The slow start is the engine's, which sends equal creates in growing batches.
 */
final class ReplicaPlanner {
    /** The most Pods that are made or deleted before the spec is read again. */
    static final int BURST = 500;

    private static final String FAILURE = "ReplicaFailure";

    private ReplicaPlanner() {}

    static Plan plan(Replicas replicas) {
        List<Action> claims = replicas.pods().claims();
        if (!claims.isEmpty()) {
            return Plan.of(new Next.Again(), claims);
        }
        List<Action> actions = Owners.isDeleting(replicas.owner().object()) ? List.of() : corrections(replicas);
        return Plan.of(actions.isEmpty() ? rest(replicas) : new Next.Again(), actions)
                .withStatus(status(replicas, Optional.empty()));
    }

    /** Names the Pods in Events, which only the API server's answers allow, and reports a refusal. */
    static Plan review(Replicas replicas, Outcome outcome) {
        List<Action> actions = outcome.plan().actions();
        if (actions.getFirst() instanceof Action.Patch) {
            return outcome.usualSequel();
        }
        List<Notice> notices = new ArrayList<>();
        for (JsonNode result : outcome.results()) {
            notices.add(
                    actions.get(notices.size()) instanceof Action.Delete delete
                            ? PodEvents.deleted(delete)
                            : PodEvents.created(result));
        }
        // After any progress the counts are out of date, so a failure is left for the next pass to meet and report.
        if (!notices.isEmpty()) {
            return new Plan(List.of(), outcome.plan().status(), notices, new Next.Again());
        }
        if (!(outcome.failure().orElseThrow() instanceof KubernetesClientException refusal)) {
            return outcome.usualSequel();
        }
        String message = String.valueOf(refusal.getMessage());
        if (Writes.metTerminatingNamespace(message)) {
            return Plan.of(new Next.Stalled("the namespace is being deleted"))
                    .withStatus(status(replicas, Optional.empty()));
        }
        Notice warning = actions.getFirst() instanceof Action.Delete
                ? PodEvents.notDeleted(message)
                : PodEvents.notCreated(message);
        // The first refusal stands: each names another Pod, and would be another write.
        JsonNode condition = replicas.owner().conditions().stream()
                .filter(ReplicaPlanner::isFailure)
                .findFirst()
                .orElseGet(() -> Trees.object()
                        .put("type", FAILURE)
                        .put("status", "True")
                        .put("reason", warning.reason())
                        .put("message", message)
                        .put("lastTransitionTime", Stored.time(replicas.now())));
        return Plan.of(new Next.Retry(warning.message()))
                .withStatus(status(replicas, Optional.of(condition)))
                .withNotice(warning);
    }

    private static List<Action> corrections(Replicas replicas) {
        Replicator owner = replicas.owner();
        List<Pod> pods = replicas.pods().members();
        int missing = owner.replicas() - pods.size();
        if (missing == 0) {
            return List.of();
        }
        if (missing > 0) {
            Pod pod = Pods.fromTemplate(owner.template(), owner.kind(), owner.object());
            return Collections.nCopies(
                    Math.min(missing, BURST), new Action.Create(Pods.KIND, pod, "create a missing Pod"));
        }
        return pods.stream()
                .sorted(Victims.order(replicas.podsByNode(), replicas.now()))
                .limit(Math.min(-missing, BURST))
                .<Action>map(pod -> new Action.Delete(Target.of(Pods.KIND, pod), "delete a surplus Pod"))
                .toList();
    }

    private static Next rest(Replicas replicas) {
        return Pods.untilAvailable(
                        replicas.pods().members().stream(), replicas.owner().minReadySeconds(), replicas.now())
                .map(Next.class::cast)
                .orElseGet(Next.Done::new);
    }

    /** Names every field, since it may be merged over the held status of an earlier pass. */
    private static ObjectNode status(Replicas replicas, Optional<JsonNode> failure) {
        Replicator owner = replicas.owner();
        var labels = Optional.ofNullable(owner.template().getMetadata())
                .map(ObjectMeta::getLabels)
                .orElse(Map.of())
                .entrySet();
        ObjectNode status = Trees.object()
                .put("observedGeneration", owner.object().getMetadata().getGeneration())
                .put("replicas", replicas.pods().members().size());
        count(
                status,
                "fullyLabeledReplicas",
                replicas,
                pod -> pod.getMetadata().getLabels().entrySet().containsAll(labels));
        count(status, "readyReplicas", replicas, Pods::isReady);
        count(
                status,
                "availableReplicas",
                replicas,
                pod -> Pods.isAvailable(pod, owner.minReadySeconds(), replicas.now()));
        var conditions = status.putArray("conditions");
        owner.conditions().stream().filter(each -> !isFailure(each)).forEach(conditions::add);
        failure.ifPresent(conditions::add);
        if (conditions.isEmpty()) {
            status.putNull("conditions");
        }
        // As parsed from the server's answer, where a small number is an int and does not equal a long.
        return (ObjectNode) Trees.of(status);
    }

    /** The API server stores no zero, so one would always look like a change. */
    private static void count(ObjectNode status, String field, Replicas replicas, Predicate<Pod> test) {
        long count = replicas.pods().members().stream().filter(test).count();
        status.put(field, count == 0 ? null : Long.valueOf(count));
    }

    private static boolean isFailure(JsonNode condition) {
        return condition.path("type").asString("").equals(FAILURE);
    }
}
