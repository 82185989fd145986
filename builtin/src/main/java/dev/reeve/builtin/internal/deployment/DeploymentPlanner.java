package dev.reeve.builtin.internal.deployment;

import static java.util.Objects.requireNonNullElse;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Chooses a rollout's next step, and turns it into writes. The status is left to a pass that has none to make. */
final class DeploymentPlanner {
    private DeploymentPlanner() {}

    static Plan plan(Rollout rollout) {
        if (!rollout.claims().isEmpty()) {
            return Plan.of(new Next.Again(), rollout.claims());
        }
        if (Owners.isDeleting(rollout.deployment())) {
            return StatusPlanner.report(rollout);
        }
        if (!rollout.isPaused() && RollbackPlanner.isAsked(rollout)) {
            return RollbackPlanner.plan(rollout);
        }
        if (rollout.isPaused() || SizePlanner.isRescaled(rollout)) {
            return step(rollout, SizePlanner.rescale(rollout));
        }
        boolean isRolling = Budget.isRolling(rollout.deployment());
        if (!isRolling && (rollout.hasOldPods() || !rollout.old().stream().allMatch(Cohort::isEmpty))) {
            return step(rollout, SizePlanner.emptyOld(rollout));
        }
        if (rollout.isNameTaken()) {
            ObjectNode patch = Trees.object();
            patch.putObject("status").put("collisionCount", Templates.collisions(rollout.deployment()) + 1);
            return Plan.of(
                    new Next.Again(),
                    toStatus(rollout, patch, "count a collision, to get another name for the ReplicaSet"));
        }
        Cohort current = rollout.current().orElseGet(() -> new Cohort(Templates.newSet(rollout.deployment())));
        Rollout whole = rollout.withCurrent(current);
        return step(whole, isRolling ? SizePlanner.roll(whole, current) : SizePlanner.fill(whole, current));
    }

    static Plan review(Rollout rollout, Outcome outcome) {
        if (outcome.results().isEmpty()
                && outcome.plan().actions().getFirst() instanceof Action.Create create
                && outcome.failure().orElseThrow() instanceof KubernetesClientException refusal) {
            String cause = String.valueOf(refusal.getMessage());
            return Writes.metTerminatingNamespace(cause)
                    ? Plan.of(new Next.Stalled("the namespace is being deleted"))
                    : StatusPlanner.refused(
                            rollout, create.object().getMetadata().getName(), cause);
        }
        return outcome.usualSequel();
    }

    private static Plan step(Rollout rollout, Map<String, Integer> sizes) {
        List<Action> actions = new ArrayList<>();
        List<Notice> notices = new ArrayList<>();
        for (Cohort each : rollout.all()) {
            Optional<Integer> size = Optional.ofNullable(sizes.get(each.name()));
            write(rollout, each, size).ifPresent(actions::add);
            size.filter(to -> to != each.size())
                    .map(to -> "Scaled %s replica set %s from %s to %s"
                            .formatted(to > each.size() ? "up" : "down", each.name(), each.size(), to))
                    .ifPresent(message -> notices.add(Notice.normal("ScalingReplicaSet", message)));
        }
        rollout.current()
                .flatMap(current -> recordRevision(rollout, current, sizes))
                .ifPresent(actions::add);
        if (actions.isEmpty() && (rollout.isPaused() || rollout.isComplete())) {
            actions.addAll(pruning(rollout));
        }
        return actions.isEmpty()
                ? StatusPlanner.report(rollout)
                : new Plan(actions, Optional.empty(), notices, new Next.Again());
    }

    /** All that one ReplicaSet lacks, in one write. */
    private static Optional<Action> write(Rollout rollout, Cohort cohort, Optional<Integer> size) {
        boolean isCurrent = rollout.current()
                .filter(each -> each.name().equals(cohort.name()))
                .isPresent();
        Map<String, String> annotations = new HashMap<>();
        if (isCurrent) {
            annotations.putAll(Annotations.ofCurrent(rollout, cohort));
        }
        if (size.isPresent() || !cohort.exists()) {
            annotations.putAll(Annotations.ofSize(rollout.budget()));
        }
        int replicas = size.orElse(cohort.size());
        if (!cohort.exists()) {
            ReplicaSet set = cohort.set()
                    .edit()
                    .editMetadata()
                    .addToAnnotations(annotations)
                    .endMetadata()
                    .editSpec()
                    .withReplicas(replicas)
                    .endSpec()
                    .build();
            return Optional.of(new Action.Create(
                    Cohort.KIND,
                    set,
                    "start revision %s at size %s".formatted(Annotations.revision(rollout, cohort), replicas)));
        }

        ObjectNode patch = Trees.object();
        annotations
                .entrySet()
                .removeAll(cohort.set().getMetadata().getAnnotations().entrySet());
        if (!annotations.isEmpty()) {
            annotations.forEach(patch.putObject("metadata").putObject("annotations")::put);
        }
        int minReadySeconds = requireNonNullElse(rollout.deployment().getSpec().getMinReadySeconds(), 0);
        if (isCurrent
                && minReadySeconds != requireNonNullElse(cohort.set().getSpec().getMinReadySeconds(), 0)) {
            patch.withObjectProperty("spec").put("minReadySeconds", minReadySeconds);
        }
        String why = "bring ReplicaSet " + cohort.name() + " in line with its Deployment";
        if (replicas != cohort.size()) {
            patch.withObjectProperty("spec").put("replicas", replicas);
            why = "scale ReplicaSet %s from %s to %s".formatted(cohort.name(), cohort.size(), replicas);
        }
        return patch.isEmpty()
                ? Optional.empty()
                : Optional.of(new Action.Patch(Target.of(Cohort.KIND, cohort.set()), patch, why));
    }

    /** Through the status endpoint, since elsewhere a changed annotation gives a Deployment a new generation. */
    private static Optional<Action> recordRevision(Rollout rollout, Cohort current, Map<String, Integer> sizes) {
        long revision = Annotations.revision(rollout, current);
        if (current.exists()
                && Annotations.number(rollout.deployment(), Annotations.REVISION)
                                .orElse(0)
                        == revision) {
            return Optional.empty();
        }
        ObjectNode patch = Trees.object();
        patch.putObject("metadata").putObject("annotations").put(Annotations.REVISION, Long.toString(revision));
        patch.set("status", StatusPlanner.atNewRevision(rollout, current, sizes));
        return Optional.of(toStatus(rollout, patch, "record revision " + revision));
    }

    /** Deletes the lowest revisions beyond the limit, if they are empty. */
    private static List<Action> pruning(Rollout rollout) {
        Deployment deployment = rollout.deployment();
        List<Cohort> history = rollout.old().stream()
                .filter(each -> !Owners.isDeleting(each.set()))
                .sorted(Comparator.comparingLong(Cohort::revision))
                .toList();
        int limit = requireNonNullElse(deployment.getSpec().getRevisionHistoryLimit(), Integer.MAX_VALUE);
        return history.stream()
                .limit(Math.max(history.size() - limit, 0))
                .filter(Cohort::isEmpty)
                .<Action>map(each -> new Action.Delete(
                        Target.of(Cohort.KIND, each.set()),
                        Writes.IF_UNCHANGED,
                        "drop revision " + each.revision() + " from the history"))
                .toList();
    }

    private static Action toStatus(Rollout rollout, ObjectNode patch, String why) {
        return new Action.PatchPart(Target.of(Rollout.KIND, rollout.deployment()), "status", patch, why);
    }
}
