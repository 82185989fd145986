package dev.reeve.builtin.internal.deployment;

import static java.util.Objects.requireNonNullElse;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.apps.DeploymentCondition;
import io.fabric8.kubernetes.api.model.apps.DeploymentStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import tools.jackson.databind.node.ObjectNode;

/** A Deployment's counts and conditions. The progress deadline runs from the last update of {@code Progressing}. */
final class StatusPlanner {
    private static final String PROGRESSING = "Progressing";
    private static final String FAILURE = "ReplicaFailure";
    private static final String COMPLETE = "NewReplicaSetAvailable";
    private static final String TIMED_OUT = "ProgressDeadlineExceeded";
    private static final String PAUSED = "DeploymentPaused";

    private final Rollout rollout;
    private final ConditionList conditions;

    private StatusPlanner(Rollout rollout) {
        this.rollout = rollout;
        this.conditions = new ConditionList(rollout.stored().getConditions(), rollout.now());
    }

    /** The plan of a pass that changes no ReplicaSet. */
    static Plan report(Rollout rollout) {
        var planner = new StatusPlanner(rollout);
        planner.notePause();
        if (planner.conditions.get(PROGRESSING).isEmpty()) {
            rollout.current().ifPresent(planner::noteFound);
        }
        ObjectNode status = planner.patch(Map.of());
        Plan plan = Plan.of(planner.next());
        return status.isEmpty() ? plan : plan.withStatus(status);
    }

    /** The patch that starts a revision's deadline, given the sizes that the same plan sets. */
    static ObjectNode atNewRevision(Rollout rollout, Cohort current, Map<String, Integer> sizes) {
        var planner = new StatusPlanner(rollout);
        planner.notePause();
        if (!current.exists()) {
            planner.progress("NewReplicaSetCreated", "Created new replica set \"" + current.name() + "\"");
        } else if (Set.of("", COMPLETE, TIMED_OUT).contains(planner.conditions.reason(PROGRESSING))) {
            // After an undo, or a crash just after the create, the verdict is that of another revision.
            planner.noteFound(current);
        }
        return planner.patch(sizes);
    }

    /** The plan that follows the API server's refusal of a new ReplicaSet. */
    static Plan refused(Rollout rollout, String name, String cause) {
        var planner = new StatusPlanner(rollout);
        var warning =
                Notice.warning("ReplicaSetCreateError", "Failed to create new replica set \"" + name + "\": " + cause);
        Plan plan = Plan.of(new Next.Retry(warning.message())).withNotice(warning);
        if (!planner.hasDeadline()) {
            return plan;
        }
        planner.conditions.set(PROGRESSING, "False", warning.reason(), warning.message());
        return plan.withStatus(Trees.object().set("conditions", Trees.of(planner.conditions.toList())));
    }

    private ObjectNode patch(Map<String, Integer> sizes) {
        int available = total(Cohort::available);
        DeploymentStatus status = rollout.stored()
                .edit()
                .withObservedGeneration(rollout.deployment().getMetadata().getGeneration())
                .withReplicas(Stored.count(total(Cohort::pods)))
                .withUpdatedReplicas(
                        Stored.count(rollout.current().map(Cohort::pods).orElse(0)))
                .withReadyReplicas(Stored.count(total(Cohort::ready)))
                .withAvailableReplicas(Stored.count(available))
                .withUnavailableReplicas(
                        Stored.count(total(each -> sizes.getOrDefault(each.name(), each.size())) - available))
                .build();
        if (available >= rollout.budget().floor()) {
            conditions.set("Available", "True", "MinimumReplicasAvailable", "Deployment has minimum availability.");
        } else {
            conditions.set(
                    "Available",
                    "False",
                    "MinimumReplicasUnavailable",
                    "Deployment does not have minimum availability.");
        }
        if (isRollingOut()) {
            judgeProgress(status);
            passOnFailure();
        }
        status.setConditions(conditions.toList());
        return Trees.patch(rollout.stored(), status);
    }

    /** Resuming starts the deadline afresh, but pausing does not hide that it was missed. */
    private void notePause() {
        String reason = conditions.reason(PROGRESSING);
        if (!hasDeadline() || reason.equals(TIMED_OUT) || Owners.isDeleting(rollout.deployment())) {
            return;
        }
        if (rollout.isPaused()) {
            conditions.set(PROGRESSING, "Unknown", PAUSED, "Deployment is paused");
        } else if (reason.equals(PAUSED)) {
            conditions.set(PROGRESSING, "Unknown", "DeploymentResumed", "Deployment is resumed");
        }
    }

    private void noteFound(Cohort current) {
        progress("FoundNewReplicaSet", "Found new replica set \"" + current.name() + "\"");
    }

    private void progress(String reason, String message) {
        if (hasDeadline() && isRollingOut()) {
            conditions.renew(PROGRESSING, "True", reason, message);
        }
    }

    private void judgeProgress(DeploymentStatus status) {
        if (!hasDeadline()) {
            conditions.remove(PROGRESSING);
            return;
        }
        // Scaling, or losing a Pod, does not reopen a rollout that has ended.
        if (conditions.reason(PROGRESSING).equals(COMPLETE) && outdated(status) == 0) {
            return;
        }
        String subject = rollout.current()
                .map(current -> "ReplicaSet \"" + current.name() + "\"")
                .orElse("Deployment \"" + rollout.deployment().getMetadata().getName() + "\"");
        if (rollout.isComplete()) {
            conditions.set(PROGRESSING, "True", COMPLETE, subject + " has successfully progressed.");
        } else if (outdated(status) < outdated(rollout.stored())
                || hasRisen(status, DeploymentStatus::getUpdatedReplicas)
                || hasRisen(status, DeploymentStatus::getReadyReplicas)
                || hasRisen(status, DeploymentStatus::getAvailableReplicas)) {
            progress("ReplicaSetUpdated", subject + " is progressing.");
        } else if (timeLeft().filter(left -> !left.isPositive()).isPresent()) {
            conditions.set(PROGRESSING, "False", TIMED_OUT, subject + " has timed out progressing.");
        }
    }

    private void passOnFailure() {
        rollout.all().stream()
                .flatMap(each -> each.status().getConditions().stream())
                .filter(condition -> condition.getType().equals(FAILURE))
                .findFirst()
                .ifPresentOrElse(
                        failure ->
                                conditions.set(FAILURE, failure.getStatus(), failure.getReason(), failure.getMessage()),
                        () -> conditions.remove(FAILURE));
    }

    private Next next() {
        return timeLeft()
                .filter(_ -> isRollingOut())
                .<Next>map(left -> new Next.Wait(left, "the rollout is under way"))
                .orElseGet(Next.Done::new);
    }

    /** A second more than the deadline, since the stored time was rounded down. Empty if no deadline is running. */
    private Optional<Duration> timeLeft() {
        if (!hasDeadline() || Set.of(COMPLETE, TIMED_OUT).contains(conditions.reason(PROGRESSING))) {
            return Optional.empty();
        }
        return conditions
                .get(PROGRESSING)
                .map(DeploymentCondition::getLastUpdateTime)
                .map(since ->
                        Duration.between(rollout.now(), Instant.parse(since).plusSeconds(deadlineSeconds() + 1L)));
    }

    private boolean isRollingOut() {
        return !rollout.isPaused() && !Owners.isDeleting(rollout.deployment());
    }

    /** The API's way to say "none" is the largest value. */
    private boolean hasDeadline() {
        return deadlineSeconds() != Integer.MAX_VALUE;
    }

    private int deadlineSeconds() {
        return requireNonNullElse(rollout.deployment().getSpec().getProgressDeadlineSeconds(), Integer.MAX_VALUE);
    }

    private boolean hasRisen(DeploymentStatus status, Function<DeploymentStatus, Integer> count) {
        return requireNonNullElse(count.apply(status), 0) > requireNonNullElse(count.apply(rollout.stored()), 0);
    }

    private int total(ToIntFunction<Cohort> count) {
        return rollout.all().stream().mapToInt(count).sum();
    }

    private static int outdated(DeploymentStatus status) {
        return requireNonNullElse(status.getReplicas(), 0) - requireNonNullElse(status.getUpdatedReplicas(), 0);
    }
}
