package dev.reeve.builtin.internal.job;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Stored;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobStatus;
import io.fabric8.kubernetes.api.model.batch.v1.UncountedTerminatedPods;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The count of a Job's ended Pods. A Pod and its Job cannot be written at once, so a count takes three writes:
 *
 * <ol>
 *   <li>the Pod's UID enters {@code status.uncountedTerminatedPods};
 *   <li>the Pod loses its tracking finalizer, and may vanish;
 *   <li>the UID leaves the list as the counter goes up.
 * </ol>
 *
 * So a Pod is news just while it has the finalizer and is not listed. The success of an index needs no list, since to
 * add it to {@code completedIndexes} twice does no harm.
 */
final class Ledger {
    private final Job job;
    private final JobStatus stored;
    private final UncountedTerminatedPods listed;
    private final Set<String> listedUids = new HashSet<>();
    private final List<Pod> tracked;
    private final List<Pod> newSuccesses;
    private final List<Pod> newFailures;
    private final IndexSet completedIndexes;
    private final IndexSet failedIndexes;
    private final Map<Integer, Pod> awaitingRetry = new TreeMap<>();

    Ledger(Job job, List<Pod> pods) {
        this.job = job;
        stored = Jobs.status(job);
        listed = requireNonNullElse(stored.getUncountedTerminatedPods(), new UncountedTerminatedPods());
        listedUids.addAll(listed.getSucceeded());
        listedUids.addAll(listed.getFailed());
        tracked = pods.stream().filter(Tracking::isOn).toList();
        newSuccesses = tracked.stream()
                .filter(pod -> isNews(pod) && JobPods.hasSucceeded(pod))
                .toList();
        newFailures = tracked.stream()
                .filter(pod -> isNews(pod) && JobPods.hasFailed(job, pod))
                .toList();

        // The API server refuses an index that is in both sets, so the first outcome stands.
        int completions = requireNonNullElse(job.getSpec().getCompletions(), 0);
        IndexSet failedBefore = IndexSet.parse(stored.getFailedIndexes(), completions);
        IndexSet completed = IndexSet.parse(stored.getCompletedIndexes(), completions)
                .with(JobPods.indexes(job, newSuccesses.stream()).filter(index -> !failedBefore.contains(index)));
        completedIndexes = completed;
        failedIndexes = failedBefore.with(JobPods.indexes(
                        job, newFailures.stream().filter(pod -> FailurePolicy.failsIndex(job, pod)))
                .filter(index -> !completed.contains(index)));

        if (Jobs.hasLimitPerIndex(job)) {
            IndexSet taken = completed
                    .with(failedIndexes)
                    .with(JobPods.indexes(job, pods.stream().filter(Pods::isActive)));
            var later = BinaryOperator.maxBy(
                    Comparator.comparingInt(JobPods::attempt).thenComparing(Backoff::endOf));
            for (Pod pod : newFailures) {
                JobPods.index(job, pod)
                        .filter(index -> !taken.contains(index))
                        .ifPresent(index -> awaitingRetry.merge(index, pod, later));
            }
        }
    }

    /** All successes, whichever of the three writes they have reached. */
    int succeeded() {
        return Jobs.isIndexed(job)
                ? completedIndexes.size()
                : orZero(stored.getSucceeded()) + listed.getSucceeded().size() + newSuccesses.size();
    }

    /** All failures that count, whichever of the three writes they have reached. */
    int failed() {
        return orZero(stored.getFailed())
                + listed.getFailed().size()
                + (int) newFailures.stream().filter(this::isChargeable).count();
    }

    List<Pod> tracked() {
        return tracked;
    }

    List<Pod> newFailures() {
        return newFailures;
    }

    IndexSet completedIndexes() {
        return completedIndexes;
    }

    IndexSet failedIndexes() {
        return failedIndexes;
    }

    /** By index, the failed Pods that stay tracked until they are replaced, as they alone know the index's failures. */
    Map<Integer, Pod> awaitingRetry() {
        return awaitingRetry;
    }

    /** The tracked Pods that have nothing more to tell. */
    Stream<Pod> ended() {
        Set<String> kept = uids(awaitingRetry.values().stream());
        return tracked.stream()
                .filter(pod -> !isNews(pod) || JobPods.hasSucceeded(pod) || JobPods.hasFailed(job, pod))
                .filter(pod -> !kept.contains(uid(pod)));
    }

    /**
     * The stored status, with the outcomes of these Pods in it.
     *
     * @param isFailing whether the Job fails, so that a Pod that has not ended counts as a failure
     * @param areReleased whether they have lost their finalizers by the time that this is written
     */
    JobStatus entering(List<Pod> pods, boolean isFailing, boolean areReleased) {
        Set<String> held = new HashSet<>(uids(tracked.stream()));
        if (areReleased) {
            held.removeAll(uids(pods.stream()));
        }
        List<String> successes = Stream.concat(
                        listed.getSucceeded().stream(),
                        pods.stream()
                                .filter(pod -> isNews(pod) && JobPods.hasSucceeded(pod) && !Jobs.isIndexed(job))
                                .map(Ledger::uid))
                .toList();
        List<String> failures = Stream.concat(
                        listed.getFailed().stream(),
                        pods.stream()
                                .filter(pod -> isNews(pod) && !JobPods.hasSucceeded(pod) && isChargeable(pod))
                                .filter(pod -> isFailing || JobPods.hasFailed(job, pod))
                                .map(Ledger::uid))
                .toList();
        var uncounted = new UncountedTerminatedPods(
                failures.stream().filter(held::contains).toList(),
                successes.stream().filter(held::contains).toList());
        int succeeded = Jobs.isIndexed(job)
                ? completedIndexes.size()
                : orZero(stored.getSucceeded())
                        + successes.size()
                        - uncounted.getSucceeded().size();
        return stored.edit()
                .withUncountedTerminatedPods(uncounted)
                .withSucceeded(Stored.count(succeeded))
                .withFailed(Stored.count(orZero(stored.getFailed())
                        + failures.size()
                        - uncounted.getFailed().size()))
                .withCompletedIndexes(completedIndexes.size() == 0 ? null : completedIndexes.toString())
                .withFailedIndexes(Jobs.hasLimitPerIndex(job) ? failedIndexes.toString() : null)
                .build();
    }

    private boolean isNews(Pod pod) {
        return !listedUids.contains(uid(pod));
    }

    private boolean isChargeable(Pod pod) {
        return !FailurePolicy.ignores(job, pod)
                && (!Jobs.isIndexed(job) || JobPods.index(job, pod).isPresent());
    }

    private static int orZero(@Nullable Integer count) {
        return count == null ? 0 : count;
    }

    static Set<String> uids(Stream<Pod> pods) {
        return pods.map(Ledger::uid).collect(toSet());
    }

    static String uid(Pod pod) {
        return pod.getMetadata().getUid();
    }
}
