package dev.reeve.builtin.internal.deployment;

import static java.util.Objects.requireNonNullElse;

import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.api.model.apps.ReplicaSetStatus;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;

/** One of a Deployment's ReplicaSets, as the numbers that a rollout works with. */
record Cohort(ReplicaSet set) {
    static final Kind<ReplicaSet> KIND = Kind.of(ReplicaSet.class);

    // The API server writes all timestamps in UTC and to the second, so they sort as text.
    static final Comparator<Cohort> OLDEST_FIRST = Comparator.comparing((Cohort cohort) ->
                    requireNonNullElse(cohort.set.getMetadata().getCreationTimestamp(), ""))
            .thenComparing(Cohort::name);

    String name() {
        return set.getMetadata().getName();
    }

    /** False for one that a plan is about to create. */
    boolean exists() {
        return set.getMetadata().getUid() != null;
    }

    /** How many Pods it asks for. */
    int size() {
        return set.getSpec().getReplicas();
    }

    /** How many active Pods it reports. */
    int pods() {
        return requireNonNullElse(status().getReplicas(), 0);
    }

    int ready() {
        return requireNonNullElse(status().getReadyReplicas(), 0);
    }

    int available() {
        return requireNonNullElse(status().getAvailableReplicas(), 0);
    }

    /** Whether the status may still describe an earlier size. One that was never resized has had no other. */
    boolean isLagging() {
        return requireNonNullElse(set.getMetadata().getGeneration(), 1L)
                > requireNonNullElse(status().getObservedGeneration(), 1L);
    }

    /** Whether it has no active Pod and will make none. */
    boolean isEmpty() {
        return size() == 0 && pods() == 0 && !isLagging();
    }

    long revision() {
        return number(Annotations.REVISION).orElse(0);
    }

    OptionalLong number(String annotation) {
        return Annotations.number(set, annotation);
    }

    ReplicaSetStatus status() {
        return Optional.ofNullable(set.getStatus()).orElseGet(ReplicaSetStatus::new);
    }
}
