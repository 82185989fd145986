package dev.reeve.builtin.internal.job;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNullElse;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodConditions;
import io.fabric8.kubernetes.api.model.ContainerState;
import io.fabric8.kubernetes.api.model.ContainerStateTerminated;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The pause after a failure: 10 s, doubling up to 10 minutes. It is read from the Pods, so it outlasts a restart. */
final class Backoff {
    private Backoff() {}

    /** When the Job may make Pods again, by its failures since the last success. */
    static Instant ofJob(Job job, List<Pod> pods) {
        Instant lastSuccess = pods.stream()
                .filter(JobPods::hasSucceeded)
                .map(Backoff::endOf)
                .max(naturalOrder())
                .orElse(Instant.MIN);
        // Once it is untracked, a deleted Pod cannot be told from one that the Job itself stopped.
        List<Instant> failures = pods.stream()
                .filter(pod -> JobPods.hasFailed(job, pod) && !Owners.isDeleting(pod))
                .map(Backoff::endOf)
                .filter(lastSuccess::isBefore)
                .sorted()
                .toList();
        return failures.isEmpty() ? Instant.MIN : after(failures.getLast(), failures.size());
    }

    /** When the index of this failed Pod may be tried again. */
    static Instant ofIndex(Pod failed) {
        return after(endOf(failed), JobPods.attempt(failed));
    }

    /** A Pod has no time of its end, so this takes the best sign of it that there is. */
    static Instant endOf(Pod pod) {
        var metadata = pod.getMetadata();
        return lastExit(pod)
                .or(() -> PodConditions.all(pod)
                        .filter(each -> each.getType().equals("Ready")
                                && each.getStatus().equals("False"))
                        .findFirst()
                        .map(PodCondition::getLastTransitionTime)
                        .map(Instant::parse))
                .or(() -> Optional.ofNullable(metadata.getDeletionTimestamp())
                        .map(due -> Instant.parse(due)
                                .minusSeconds(requireNonNullElse(metadata.getDeletionGracePeriodSeconds(), 0L))))
                .orElseGet(() -> Instant.parse(metadata.getCreationTimestamp()));
    }

    /** Empty unless every container has exited. */
    private static Optional<Instant> lastExit(Pod pod) {
        List<Optional<Instant>> exits = JobPods.containers(pod)
                .map(container -> Optional.ofNullable(container.getState())
                        .map(ContainerState::getTerminated)
                        .map(ContainerStateTerminated::getFinishedAt)
                        .map(Instant::parse))
                .toList();
        return exits.contains(Optional.empty())
                ? Optional.empty()
                : exits.stream().flatMap(Optional::stream).max(naturalOrder());
    }

    private static Instant after(Instant failure, int inARow) {
        return failure.plusSeconds(Math.min(10L << Math.clamp(inARow - 1L, 0, 6), 600));
    }
}
