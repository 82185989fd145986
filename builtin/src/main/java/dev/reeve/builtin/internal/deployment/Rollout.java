package dev.reeve.builtin.internal.deployment;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.DeploymentStatus;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A Deployment and its ReplicaSets at one moment.
 *
 * @param claims the adoptions and releases that are due
 * @param current the ReplicaSet that has the Deployment's template
 * @param old the others, oldest first
 * @param hasOldPods whether one of those has a Pod that has not ended, even a terminating one; only for {@code Recreate}
 * @param isNameTaken whether something else has the name that the missing current ReplicaSet would get
 */
record Rollout(
        Deployment deployment,
        List<Action> claims,
        Optional<Cohort> current,
        List<Cohort> old,
        boolean hasOldPods,
        boolean isNameTaken,
        Instant now) {
    static final Kind<Deployment> KIND = Kind.of(Deployment.class);

    Rollout {
        claims = List.copyOf(claims);
        old = List.copyOf(old);
    }

    /** Asks the two questions only when the answer matters, since each read is a subscription. */
    static Rollout of(
            Deployment deployment,
            Family<ReplicaSet> sets,
            Predicate<ReplicaSet> hasPods,
            BooleanSupplier isNameTaken,
            Instant now) {
        List<Cohort> old = new ArrayList<>(sets.members().stream()
                .map(Cohort::new)
                .sorted(Cohort.OLDEST_FIRST)
                .toList());
        // Of several with the same template the oldest wins, so that every manager picks the same one.
        Optional<Cohort> current = old.stream()
                .filter(each -> Templates.match(deployment, each.set()))
                .findFirst();
        current.ifPresent(found -> old.removeIf(each -> each.name().equals(found.name())));
        return new Rollout(
                deployment,
                sets.claims(),
                current,
                old,
                !Budget.isRolling(deployment) && old.stream().map(Cohort::set).anyMatch(hasPods),
                current.isEmpty() && isNameTaken.getAsBoolean(),
                now);
    }

    Rollout withCurrent(Cohort cohort) {
        return new Rollout(deployment, claims, Optional.of(cohort), old, hasOldPods, isNameTaken, now);
    }

    /** The current one first. */
    List<Cohort> all() {
        return Stream.concat(current.stream(), old.stream()).toList();
    }

    Budget budget() {
        return Budget.of(deployment);
    }

    boolean isPaused() {
        return Boolean.TRUE.equals(deployment.getSpec().getPaused());
    }

    DeploymentStatus stored() {
        return Optional.ofNullable(deployment.getStatus()).orElseGet(DeploymentStatus::new);
    }

    /** Whether every wanted Pod is up to date and available, and no other is left. */
    boolean isComplete() {
        int wanted = budget().wanted();
        return current.map(Cohort::pods).orElse(0) == wanted
                && all().stream().mapToInt(Cohort::pods).sum() == wanted
                && all().stream().mapToInt(Cohort::available).sum() == wanted;
    }
}
