package dev.reeve.builtin.internal.disruption;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Shares;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Condition;
import io.fabric8.kubernetes.api.model.ConditionBuilder;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.policy.v1.PodDisruptionBudget;
import io.fabric8.kubernetes.api.model.policy.v1.PodDisruptionBudgetSpec;
import io.fabric8.kubernetes.api.model.policy.v1.PodDisruptionBudgetStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** Works out how many of a budget's Pods may be evicted. */
final class BudgetPlanner {
    static final Kind<PodDisruptionBudget> KIND = Kind.of(PodDisruptionBudget.class);

    /** How long after an eviction was granted its Pod is taken to be on its way out. */
    private static final Duration DELETION_LIMIT = Duration.ofMinutes(2);

    /** The same for a Pod that seems no older than the eviction. Times are whole seconds, so it may still be the one. */
    private static final Duration NAMESAKE_LIMIT = Duration.ofSeconds(5);

    private static final String CONDITION = "DisruptionAllowed";

    /** @param pods those that the budget selects */
    record Snapshot(PodDisruptionBudget budget, List<Pod> pods, Expected expected, Instant now) {}

    private final Snapshot snapshot;
    private final PodDisruptionBudgetStatus stored;
    private final List<Notice> notices = new ArrayList<>();

    private BudgetPlanner(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.stored = Objects.requireNonNullElseGet(snapshot.budget().getStatus(), PodDisruptionBudgetStatus::new);
        if (snapshot.pods().isEmpty()) {
            notices.add(Notice.normal("NoPods", "No matching pods found"));
        }
    }

    static Plan plan(Snapshot snapshot) {
        var planner = new BudgetPlanner(snapshot);
        return switch (snapshot.expected()) {
            case Expected.Known known -> planner.allow(known);
            case Expected.Unknown unknown -> planner.failSafe(unknown.reason());
        };
    }

    private Plan allow(Expected.Known expected) {
        if (!expected.unmanaged().isEmpty()) {
            notices.add(Notice.warning(
                    "UnmanagedPods",
                    "This budget is relative to the replicas of its Pods' controllers, so it misjudges Pods that have"
                            + " none; give minAvailable as a number, or stop selecting "
                            + String.join(", ", expected.unmanaged())));
        }
        Map<String, String> leaving = leaving();
        int healthy = (int) snapshot.pods().stream()
                .filter(pod -> !Owners.isDeleting(pod)
                        && Pods.isReady(pod)
                        && !leaving.containsKey(pod.getMetadata().getName()))
                .count();
        int needed = needed(snapshot.budget().getSpec(), expected.count());
        // Before the first Pod is known, any allowance would be a guess.
        int allowed = expected.count() == 0 ? 0 : Math.max(0, healthy - needed);
        var status = stored.edit()
                .withObservedGeneration(snapshot.budget().getMetadata().getGeneration())
                .withExpectedPods(expected.count())
                .withCurrentHealthy(healthy)
                .withDesiredHealthy(needed)
                .withDisruptionsAllowed(allowed)
                .withDisruptedPods(leaving)
                .build();
        Next next = snapshot.pods().stream()
                .filter(pod -> leaving.containsKey(pod.getMetadata().getName()))
                .map(this::deadline)
                .min(Instant::compareTo)
                .<Next>map(due -> new Next.Wait(Duration.between(snapshot.now(), due), "for evicted Pods to go"))
                .orElseGet(Next.Done::new);
        return write(status, allowed > 0 ? "SufficientPods" : "InsufficientPods", "", next);
    }

    private Plan failSafe(String reason) {
        notices.add(Notice.warning(
                "CalculateExpectedPodCountFailed", "Failed to calculate the number of expected pods: " + reason));
        return write(stored.edit().withDisruptionsAllowed(0).build(), "SyncFailed", reason, new Next.Retry(reason));
    }

    /** The evictions that have been granted and whose deletion the cache does not show yet, with their times. */
    private Map<String, String> leaving() {
        Map<String, String> leaving = new TreeMap<>();
        for (Pod pod : snapshot.pods()) {
            String name = pod.getMetadata().getName();
            String granted = stored.getDisruptedPods().get(name);
            if (granted == null || Owners.isDeleting(pod)) {
                continue;
            }
            if (deadline(pod).isAfter(snapshot.now())) {
                leaving.put(name, granted);
            } else if (!seemsNamesake(pod)) {
                notices.add(Notice.warning(
                        "NotDeleted", "Pod " + name + " is still there, though it was evicted at " + granted));
            }
        }
        return leaving;
    }

    /** Evictions are recorded by name, and a StatefulSet may have used the name again before this pass. */
    private boolean seemsNamesake(Pod pod) {
        return !Instant.parse(pod.getMetadata().getCreationTimestamp()).isBefore(grantedAt(pod));
    }

    private Instant deadline(Pod pod) {
        return grantedAt(pod).plus(seemsNamesake(pod) ? NAMESAKE_LIMIT : DELETION_LIMIT);
    }

    private Instant grantedAt(Pod pod) {
        return Instant.parse(stored.getDisruptedPods().get(pod.getMetadata().getName()));
    }

    private static int needed(PodDisruptionBudgetSpec spec, int expected) {
        if (spec.getMaxUnavailable() != null) {
            return Math.max(0, expected - (int) Shares.roundedUp(spec.getMaxUnavailable(), expected));
        }
        return spec.getMinAvailable() == null ? 0 : (int) Shares.roundedUp(spec.getMinAvailable(), expected);
    }

    private Plan write(PodDisruptionBudgetStatus status, String reason, String message, Next next) {
        String holds = status.getDisruptionsAllowed() > 0 ? "True" : "False";
        List<Condition> conditions = new ArrayList<>(stored.getConditions());
        Optional<Condition> old = conditions.stream()
                .filter(each -> each.getType().equals(CONDITION))
                .findFirst();
        Condition condition = new ConditionBuilder()
                .withType(CONDITION)
                .withStatus(holds)
                .withReason(reason)
                .withMessage(message)
                .withObservedGeneration(status.getObservedGeneration())
                .withLastTransitionTime(old.filter(each -> each.getStatus().equals(holds))
                        .map(Condition::getLastTransitionTime)
                        .orElseGet(() -> Stored.time(snapshot.now())))
                .build();
        old.ifPresentOrElse(
                each -> conditions.set(conditions.indexOf(each), condition), () -> conditions.add(condition));
        ObjectNode patch =
                Trees.patch(stored, status.edit().withConditions(conditions).build());
        List<Action> actions = patch.isEmpty()
                ? List.of()
                : List.of(Writes.status(
                        Target.of(KIND, snapshot.budget()),
                        patch,
                        "allow " + status.getDisruptionsAllowed() + " disruptions"));
        return new Plan(actions, Optional.empty(), notices, next);
    }
}
